/* viewer_draw.c: the stage from top to bottom: heading, panes, why, the page's text, key hints. */
#include "ui/viewer/mouse.h"
#include "ui/viewer/question.h"
#include "ui/viewer/viewer.h"
#include "ui/viewer/why.h"
#include "ui/widgets.h"

enum { WHY_LINES = 2, LEAST_PANE_LINES = 9, WIDEST_TEXT = 120, PROJECTED_PANES = 2 };
static const struct size FULL = {80, 24}; /* below this, text comes a few lines at a time */

void viewer_title(const struct viewer *viewer, struct buf *out)
{
    const struct setup *setup = &viewer->lesson_run->setup;
    const char *problem = setup->problem->recording
                              ? setup->problem->recording
                              : message(FORMAT("%s.name", setup->problem->id));
    if (viewer->lesson_run->lesson->is_practice)
        SAY(out, "games.practice-title", "right", NUM(viewer->asking.score.right), "asked",
            NUM(viewer->asking.score.asked), "problem", problem, "algorithm",
            setup_algorithm_name(setup), "seed",
            FORMAT("%llu", (unsigned long long)viewer->lesson_run->lesson->seed));
    else if (viewer_is_lesson(viewer))
        buf_add(out, prose_text(&viewer->lesson_run->lesson->title));
    else
        buf_printf(out, "%s · %s", problem, setup_algorithm_name(setup));
}

static void draw_heading(const struct viewer *viewer, struct area row)
{
    const struct lesson_run *lesson_run = viewer->lesson_run;
    const struct player *player = viewer_player(viewer);
    const struct input *input = &lesson_run_page(lesson_run)->board->input;
    const struct timeline *timeline = (viewer->ghost ? player : lesson_run->player)->timeline;
    uint64_t first = timeline_origin(timeline)->tally.steps,
             last = timeline_lead(timeline)->tally.steps;
    /* Near the end of a run, its length would answer a question. */
    const char *total =
        viewer->asking.state == ASKING
            ? "?"
            : FORMAT("%s%s", NUM(last - first), timeline_complete(timeline) ? "" : "+");
    int x = draw_right(row, row.width, 0, BOLD,
                       SAID("ui.step", "step",
                            player == viewer->preview ? "?" : NUM(player->now->tally.steps - first),
                            "total", total));
    if (viewer->playing)
        x = draw_right(row, x - 2, 0, INK_GOOD,
                       FORMAT("▶ %s", viewer_speed_text(viewer, (char[FORMAT_SIZE]){0})));
    if (viewer_is_lesson(viewer))
        x = draw_right(row, x - 3, 0, INK_DIM,
                       SAID("ui.page", "page", NUM(lesson_run->page + 1), "total",
                            NUM(lesson_run->lesson->page_count)));
    if (bookmark_here(viewer))
        x = draw_right(row, x - 2, 0, INK_WARN | BOLD, FORMAT("★%d", bookmark_here(viewer)));
    if (input->count > 1)
        x = draw_right(row, x - 3, 0, INK_DIM,
                       SAID("ui.case", "case", NUM(lesson_run->instance - input->instances + 1),
                            "total", NUM(input->count)));
    struct buf title = {0};
    if (viewer->ghost)
        SAY(&title, "ui.ghost-title", "rule",
            setup_rule_message(&lesson_run->setup, viewer->ghost_rule, "name"));
    else
        viewer_title(viewer, &title);
    draw_fitted(row, 0, 0, x - 2, viewer->ghost ? INK_WARN | BOLD : INK_TITLE | BOLD,
                buf_text(&title));
    buf_free(&title);
}

static void place_pane(struct viewer *viewer, struct view *view, int index, struct area area)
{
    mouse_pane(viewer, index, area);
    draw_pane(view, viewer->panes[index], area, index == viewer->focus);
}

static void draw_panes(struct viewer *viewer, struct view *view, struct area area)
{
    view->screen = (struct size){area.width, area.height};
    if (viewer->zoomed) {
        place_pane(viewer, view, viewer->focus, area);
        return;
    }
    struct wants wants[MAX_PANES];
    struct view opening;
    struct player *player = viewer->lesson_run->player;
    int count = MIN(viewer->pane_count, view->large ? PROJECTED_PANES : MAX_PANES),
        shown[MAX_PANES] = {0};
    view_open(&opening, viewer, player, timeline_origin(player->timeline));
    opening.screen = view->screen;
    for (int i = 0; i < count; i++) {
        /* A pane that is left out takes the last place while it has the focus. */
        shown[i] = i == count - 1 ? MAX(i, viewer->focus) : i;
        wants[i] = viewer->panes[shown[i]]->wants(&opening);
    }
    view_close(&opening);
    viewer->panes_shown = layout_panes(&viewer->layout, wants, count, view->screen, viewer->frames);
    for (int i = 0; i < viewer->panes_shown; i++) {
        struct rect *frame = &viewer->frames[i];
        place_pane(viewer, view, shown[i],
                   area_part(area, frame->x, frame->y, frame->width, frame->height));
        frame->y += area.y;
    }
}

static void add_hints(const struct viewer *viewer, struct buf *out)
{
    const struct lesson_run *lesson_run = viewer->lesson_run;
    const struct pane *pane = viewer->focus == NO_FOCUS ? NULL : viewer->panes[viewer->focus];
    char next[FORMAT_SIZE] = "";
    if (viewer_is_lesson(viewer))
        navigation_hint(viewer, next);
    else
        format_into(next, "%s|%s",
                    viewer->custom_input.over_lesson ? message("author.hints.back") : "",
                    custom_input_has_board(viewer) ? message("author.hints.own") : "");
    if (pane) {
        const char *own = setup_message(&lesson_run->setup, FORMAT("pane-hints.%s", pane->id));
        own = own ? own : message_find(FORMAT("ui.hints.%s", pane->id));
        buf_printf(out, "%s|%s", own ? own : "", message("ui.hints.focused"));
    } else if (question_open(viewer) && page_text_shows_question(viewer)) {
        buf_add(out, message(lesson_run->quiz.option_count ? "ui.hints.choose" : "ui.hints.type"));
    } else if (viewer->lab.second) {
        buf_printf(out, "%s|%s", next, message("ui.hints.twins"));
        buf_printf(
            out, "|%s",
            message(lesson_run_page(lesson_run)->has_rival ? "ui.hints.help" : "ui.hints.one-run"));
    } else if (viewer->ghost) {
        buf_add(out, message("ui.hints.ghost"));
    } else {
        if (viewer_is_lesson(viewer) && lesson_run_strayed(lesson_run))
            buf_printf(out, "%s|", message("ui.hints.restore"));
        buf_printf(
            out, "%s|%s", next,
            message(lesson_run->setup.problem->recording ? "replay.hints" : "ui.hints.stage"));
    }
}

static void draw_foot(const struct viewer *viewer, struct area row)
{
    struct buf hints = {0};
    struct buf template = {0};
    struct template_vars keys = {0};
    bool paging = navigation_takes_arrows(viewer);
    vars_set(&keys, "go", paging ? "→" : "PgDn");
    vars_set(&keys, "step", paging ? "Shift ←→" : "←→");
    vars_set(&keys, "pick", paging ? "↑↓" : "←→");
    add_hints(viewer, &template);
    template_fill(&keys, buf_text(&template), false, &hints);
    buf_free(&template);
    vars_free(&keys);
    if (viewer->notice.length)
        draw_fitted(row, 0, 0, row.width, INK_WARN, buf_text(&viewer->notice));
    else
        draw_hints(row, player_seeking(viewer_player(viewer)) || viewer->relocating ||
                                lab_seeking(&viewer->lab)
                            ? message("ui.hints.hunting")
                            : buf_text(&hints));
    buf_free(&hints);
}

/* Such a pane, alone on the screen, is about no one step. */
static bool shows_whole_run(const struct viewer *viewer)
{
    return (viewer->zoomed || viewer->pane_count == 1) &&
           viewer->panes[viewer->zoomed ? viewer->focus : 0]->work;
}

void viewer_draw(struct screen *screen, struct area area)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct player *player = viewer_player(viewer);
    struct buf say = {0}, part = {0};
    struct view view;
    if (player->savings)
        savings_forget_questions(player->savings);
    viewer->text_broken = !lesson_run_say(viewer->lesson_run, &say);
    view_open(&view, viewer, player, viewer->browsing.run ? viewer->browsing.run : player->now);
    view.asking = viewer->asking.state == ASKING;
    view.provisional = player == viewer->preview;
    if (view.provisional) {
        vars_set(&view.vars, "nodes", "…");
        vars_set(&view.vars, "solutions", "…");
    }
    bool paired = viewer->lab.second && !viewer->zoomed && !viewer->ghost;
    int top = 1 + draw_banner(viewer, area_part(area, 1, 1, area.width - 2, 1));

    struct area text = area_part(area, 1, 0, MIN(area.width - 2, WIDEST_TEXT), area.height);
    bool spare = view.large || area.width < FULL.width || area.height < FULL.height;
    int gap = area.height >= (view.large ? 45 : 30),
        why = paired || shows_whole_run(viewer) ? 0 : WHY_LINES + (area.width < FULL.width);
    int room =
        area.height - 2 - LEAST_PANE_LINES - why - question_height(viewer, text.width) - 2 * gap;
    page_text_divide(viewer, buf_text(&say), text.width, spare ? SPARE_LINES : MAX(room, 1), spare,
                     &part);
    viewer->text_clipped =
        !spare && (viewer->page_text.part_count > 1 || room < viewer->page_text.lines);
    int spoken = viewer->page_text.height,
        y = area.height - 1 - gap - spoken - (spoken ? gap : 0) - why;

    /* The sentence goes first, so that its cut is the first whose saving gets counted. */
    viewer->why_clipped = why && draw_why(&view, area_part(text, 0, y, text.width, why)) > why;
    (paired ? draw_side_by_side : draw_panes)(viewer, &view,
                                              area_part(area, 0, top, area.width, y - top));
    if (why)
        draw_timeline(viewer, area_part(area, 1, y - 1, area.width - 2, 1));
    page_text_draw(viewer, buf_text(&part),
                   area_part(text, 0, y + why + (spoken ? gap : 0), text.width, spoken));
    reload_draw(viewer, area_part(area, 0, 1, area.width, y - 1));
    draw_heading(viewer, area_part(area, 1, 0, area.width - 2, 1));
    draw_foot(viewer, area_part(area, 1, area.height - 1, area.width - 2, 1));
    view_close(&view);
    buf_free(&say);
    buf_free(&part);
}
