/* stage_draw.c: the stage from top to bottom: heading, panes, why, the page's text, key hints. */
#include "ui/mouse.h"
#include "ui/question.h"
#include "ui/stage.h"
#include "ui/why.h"
#include "ui/widgets.h"

enum { WHY_LINES = 2, LEAST_PANE_LINES = 9, WIDEST_TEXT = 120, PROJECTED_PANES = 2 };
static const struct size FULL = {80, 24}; /* below this, text comes a few lines at a time */

void stage_title(const struct stage *stage, struct buf *out)
{
    const struct setup *setup = &stage->tour->setup;
    const char *problem = setup->problem->recording ? setup->problem->recording
                                                    : words(FORMAT("%s.name", setup->problem->id));
    if (stage->tour->lesson->is_practice)
        SAY(out, "games.practice-title", "right", NUM(stage->asking.score.right), "asked",
            NUM(stage->asking.score.asked), "problem", problem, "algorithm",
            setup_algorithm_name(setup), "seed",
            FORMAT("%llu", (unsigned long long)stage->tour->lesson->seed));
    else if (stage_is_lesson(stage))
        buf_add(out, prose_text(&stage->tour->lesson->title));
    else
        buf_printf(out, "%s · %s", problem, setup_algorithm_name(setup));
}

static void draw_heading(const struct stage *stage, struct area row)
{
    const struct tour *tour = stage->tour;
    const struct player *player = stage_player(stage);
    const struct input *input = &tour_page(tour)->board->input;
    const struct timeline *timeline = (stage->ghost ? player : tour->player)->timeline;
    uint64_t first = timeline_origin(timeline)->tally.steps,
             last = timeline_lead(timeline)->tally.steps;
    /* Near the end of a run, its length would answer a question. */
    const char *total =
        stage->asking.state == ASKING
            ? "?"
            : FORMAT("%s%s", NUM(last - first), timeline_complete(timeline) ? "" : "+");
    int x = draw_right(row, row.width, 0, BOLD,
                       SAID("ui.step", "step",
                            player == stage->preview ? "?" : NUM(player->now->tally.steps - first),
                            "total", total));
    if (stage->playing)
        x = draw_right(row, x - 2, 0, INK_GOOD,
                       FORMAT("▶ %s", stage_speed_text(stage, (char[FORMAT_SIZE]){0})));
    if (stage_is_lesson(stage))
        x = draw_right(
            row, x - 3, 0, INK_DIM,
            SAID("ui.page", "page", NUM(tour->page + 1), "total", NUM(tour->lesson->page_count)));
    if (bookmark_here(stage))
        x = draw_right(row, x - 2, 0, INK_WARN | BOLD, FORMAT("★%d", bookmark_here(stage)));
    if (input->count > 1)
        x = draw_right(row, x - 3, 0, INK_DIM,
                       SAID("ui.case", "case", NUM(tour->instance - input->instances + 1), "total",
                            NUM(input->count)));
    struct buf title = {0};
    if (stage->ghost)
        SAY(&title, "ui.ghost-title", "rule",
            setup_rule_words(&tour->setup, stage->ghost_rule, "name"));
    else
        stage_title(stage, &title);
    draw_fitted(row, 0, 0, x - 2, stage->ghost ? INK_WARN | BOLD : INK_TITLE | BOLD,
                buf_text(&title));
    buf_free(&title);
}

static void place_pane(struct stage *stage, struct view *view, int index, struct area area)
{
    mouse_pane(stage, index, area);
    draw_pane(view, stage->panes[index], area, index == stage->focus);
}

static void draw_panes(struct stage *stage, struct view *view, struct area area)
{
    view->screen = (struct size){area.width, area.height};
    if (stage->zoomed) {
        place_pane(stage, view, stage->focus, area);
        return;
    }
    struct wants wants[MAX_PANES];
    struct view opening;
    struct player *player = stage->tour->player;
    int count = MIN(stage->pane_count, view->large ? PROJECTED_PANES : MAX_PANES),
        shown[MAX_PANES] = {0};
    view_open(&opening, stage, player, timeline_origin(player->timeline));
    opening.screen = view->screen;
    for (int i = 0; i < count; i++) {
        /* A pane that is left out takes the last place while it has the focus. */
        shown[i] = i == count - 1 ? MAX(i, stage->focus) : i;
        wants[i] = stage->panes[shown[i]]->wants(&opening);
    }
    view_close(&opening);
    stage->panes_shown = layout_panes(&stage->layout, wants, count, view->screen, stage->frames);
    for (int i = 0; i < stage->panes_shown; i++) {
        struct rect *frame = &stage->frames[i];
        place_pane(stage, view, shown[i],
                   area_part(area, frame->x, frame->y, frame->width, frame->height));
        frame->y += area.y;
    }
}

static void add_hints(const struct stage *stage, struct buf *out)
{
    const struct tour *tour = stage->tour;
    const struct pane *pane = stage->focus == NO_FOCUS ? NULL : stage->panes[stage->focus];
    char next[FORMAT_SIZE] = "";
    if (stage_is_lesson(stage))
        remote_hint(stage, next);
    else
        format_into(next, "%s|%s", stage->own.over_lesson ? words("author.hints.back") : "",
                    own_has_board(stage) ? words("author.hints.own") : "");
    if (pane) {
        const char *own = setup_words(&tour->setup, FORMAT("pane-hints.%s", pane->id));
        own = own ? own : words_find(FORMAT("ui.hints.%s", pane->id));
        buf_printf(out, "%s|%s", own ? own : "", words("ui.hints.focused"));
    } else if (question_open(stage) && speech_shows_question(stage)) {
        buf_add(out, words(tour->quiz.option_count ? "ui.hints.choose" : "ui.hints.type"));
    } else if (stage->lab.twin) {
        buf_printf(out, "%s|%s", next, words("ui.hints.twins"));
        buf_printf(out, "|%s",
                   words(tour_page(tour)->has_rival ? "ui.hints.help" : "ui.hints.one-run"));
    } else if (stage->ghost) {
        buf_add(out, words("ui.hints.ghost"));
    } else {
        if (stage_is_lesson(stage) && tour_strayed(tour))
            buf_printf(out, "%s|", words("ui.hints.restore"));
        buf_printf(out, "%s|%s", next,
                   words(tour->setup.problem->recording ? "replay.hints" : "ui.hints.stage"));
    }
}

static void draw_foot(const struct stage *stage, struct area row)
{
    struct buf hints = {0};
    struct buf template = {0};
    struct facts keys = {0};
    bool paging = remote_takes_arrows(stage);
    facts_set(&keys, "go", paging ? "→" : "PgDn");
    facts_set(&keys, "step", paging ? "Shift ←→" : "←→");
    facts_set(&keys, "pick", paging ? "↑↓" : "←→");
    add_hints(stage, &template);
    facts_fill(&keys, buf_text(&template), false, &hints);
    buf_free(&template);
    facts_free(&keys);
    if (stage->notice.length)
        draw_fitted(row, 0, 0, row.width, INK_WARN, buf_text(&stage->notice));
    else
        draw_hints(row, player_hunting(stage_player(stage)) || stage->relocating ||
                                lab_seeking(&stage->lab)
                            ? words("ui.hints.hunting")
                            : buf_text(&hints));
    buf_free(&hints);
}

/* Such a pane, alone on the screen, is about no one step. */
static bool shows_whole_run(const struct stage *stage)
{
    return (stage->zoomed || stage->pane_count == 1) &&
           stage->panes[stage->zoomed ? stage->focus : 0]->work;
}

void stage_draw(struct screen *screen, struct area area)
{
    struct stage *stage = (struct stage *)screen;
    struct player *player = stage_player(stage);
    struct buf say = {0}, part = {0};
    struct view view;
    if (player->savings)
        savings_forget_questions(player->savings);
    stage->text_broken = !tour_say(stage->tour, &say);
    view_open(&view, stage, player, stage->browsing.run ? stage->browsing.run : player->now);
    view.asking = stage->asking.state == ASKING;
    view.provisional = player == stage->preview;
    if (view.provisional) {
        facts_set(&view.facts, "nodes", "…");
        facts_set(&view.facts, "solutions", "…");
    }
    bool paired = stage->lab.twin && !stage->zoomed && !stage->ghost;
    int top = 1 + draw_banner(stage, area_part(area, 1, 1, area.width - 2, 1));

    struct area text = area_part(area, 1, 0, MIN(area.width - 2, WIDEST_TEXT), area.height);
    bool spare = view.large || area.width < FULL.width || area.height < FULL.height;
    int gap = area.height >= (view.large ? 45 : 30),
        why = paired || shows_whole_run(stage) ? 0 : WHY_LINES + (area.width < FULL.width);
    int room =
        area.height - 2 - LEAST_PANE_LINES - why - question_height(stage, text.width) - 2 * gap;
    speech_divide(stage, buf_text(&say), text.width, spare ? SPARE_LINES : MAX(room, 1), spare,
                  &part);
    stage->text_clipped = !spare && (stage->speech.part_count > 1 || room < stage->speech.lines);
    int spoken = stage->speech.height,
        y = area.height - 1 - gap - spoken - (spoken ? gap : 0) - why;

    /* The sentence goes first, so that its cut is the first whose saving gets counted. */
    stage->why_clipped = why && draw_why(&view, area_part(text, 0, y, text.width, why)) > why;
    (paired ? draw_twins : draw_panes)(stage, &view, area_part(area, 0, top, area.width, y - top));
    if (why)
        draw_timeline(stage, area_part(area, 1, y - 1, area.width - 2, 1));
    speech_draw(stage, buf_text(&part),
                area_part(text, 0, y + why + (spoken ? gap : 0), text.width, spoken));
    reload_draw(stage, area_part(area, 0, 1, area.width, y - 1));
    draw_heading(stage, area_part(area, 1, 0, area.width - 2, 1));
    draw_foot(stage, area_part(area, 1, area.height - 1, area.width - 2, 1));
    view_close(&view);
    buf_free(&say);
    buf_free(&part);
}
