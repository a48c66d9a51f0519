/* draw.c: the viewer from top to bottom: the heading, the panes, the sentence about the step, the
 * page's text and the key hints. */
#include "lesson/reached.h"
#include "ui/viewer/private.h"
#include "ui/widgets.h"

void viewer_title(const struct viewer *viewer, struct buf *out)
{
    const struct setup *setup = &viewer->lesson_run->setup;
    const char *problem = setup->problem->recording ? setup->problem->recording
                          : setup->problem->source  ? setup->problem->source
                                                   : message(FORMAT("%s.name", setup->problem->id));
    if (viewer->lesson_run->lesson->is_practice)
        SAY(out, "games.practice-title", "right", NUM(viewer->lesson.record.score.right), "count",
            NUM(viewer->lesson_run->lesson->page_count), "problem", problem, "algorithm",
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
    const struct timeline *timeline = (viewer->runs.ghost ? player : lesson_run->player)->timeline;
    uint64_t first = timeline_origin(timeline)->tally.steps,
             last = timeline_lead(timeline)->tally.steps;
    /* Near the end of a run, its length would answer a question. */
    const char *total =
        viewer->lesson.question.state == ASKING
            ? "?"
            : FORMAT("%s%s", NUM(last - first), timeline_complete(timeline) ? "" : "+");
    int x =
        slide_shows(viewer)
            ? row.width + 3
            : draw_right(
                  row, row.width, 0, BOLD,
                  SAID("ui.step", "step",
                       player == viewer->runs.preview ? "?" : NUM(player->now->tally.steps - first),
                       "total", total));
    if (viewer->playback.playing)
        x = draw_right(
            row, x - 2, 0, INK_GOOD,
            FORMAT("▶ %s", playback_speed_text(&viewer->playback, (char[FORMAT_SIZE]){0})));
    if (viewer_is_lesson(viewer))
        x = draw_right(row, x - 3, 0, INK_DIM,
                       SAID("ui.page", "page", NUM(lesson_run->page + 1), "total",
                            NUM(lesson_run->lesson->page_count)));
    if (bookmark_here(viewer))
        x = draw_right(row, x - 2, 0, INK_WARN | BOLD, FORMAT("★%d", bookmark_here(viewer)));
    if (input->count > 1 && !slide_shows(viewer))
        x = draw_right(row, x - 3, 0, INK_DIM,
                       SAID("ui.case", "case", NUM(lesson_run_case(lesson_run) + 1), "total",
                            NUM(input->count)));
    struct buf title = {0};
    if (viewer->runs.ghost)
        SAY(&title, "ui.ghost-title", "rule",
            setup_rule_message(&lesson_run->setup, viewer->runs.ghost_rule, "name"));
    else
        viewer_title(viewer, &title);
    draw_fitted(row, 0, 0, x - 2, viewer->runs.ghost ? INK_WARN | BOLD : INK_TITLE | BOLD,
                buf_text(&title));
    buf_free(&title);
}

static struct area area_at(struct area window, struct rect rect)
{
    return area_part(window, rect.x, rect.y, rect.width, rect.height);
}

/* The panes know how to keep the answers to the engines' questions. A question of the author's own
 * may be about anything, so only the panes that the author chose are safe to show. */
static bool could_give_away(const struct viewer *viewer, int index)
{
    const struct ask *ask = lesson_run_page(viewer->lesson_run)->ask;
    const struct pane_set *set = &viewer->panes;
    return viewer->lesson.question.state == ASKING && ask && !ask->id && index >= set->listed &&
           !set->temporary;
}

static void draw_framed(const struct viewer *viewer, const struct view *view, int index,
                        struct area area)
{
    struct view own = pane_set_view(&viewer->panes, view, viewer->panes.at[index]);
    mouse_add_frame(viewer, index, area);
    if (could_give_away(viewer, index)) {
        area = draw_pane_frame(&own, area, pane_name(own.pane, own.setup));
        draw_centred(area, (area.height - 1) / 2, INK_DIM, message("ui.hidden"));
    } else {
        draw_pane(&own, area);
    }
}

static void draw_panes(const struct viewer *viewer, const struct view *view, struct area window)
{
    const struct pane_set *set = &viewer->panes;
    struct area area = area_at(window, viewer->places.panes);
    if (view->paired)
        draw_side_by_side(viewer, view, area);
    else if (set->zoomed)
        draw_framed(viewer, view, set->focus, area);
    for (int i = 0; i < set->shown && !view->paired && !set->zoomed; i++)
        draw_framed(viewer, view, set->in_frame[i], area_at(window, set->frames[i]));
    mouse_add_clicks(viewer);
}

static void add_hints(const struct viewer *viewer, struct buf *out)
{
    const struct lesson_run *lesson_run = viewer->lesson_run;
    const struct pane *pane = pane_set_focused(&viewer->panes);
    char next[FORMAT_SIZE] = "";
    if (viewer_is_lesson(viewer))
        navigation_hint(viewer, next);
    else
        format_into(next, "%s|%s",
                    viewer->lesson.custom_input.over_lesson ? message("author.hints.back") : "",
                    custom_input_has_board(viewer) ? message("author.hints.own") : "");
    if (more_needs_key(viewer))
        format_into(next, "%s|%s", FORMAT("%s", next), message("reading.hints.more"));
    if (pane) {
        const char *own = setup_message(&lesson_run->setup, FORMAT("pane-hints.%s", pane->id));
        own = own ? own : message_find(FORMAT("ui.hints.%s", pane->id));
        buf_printf(out, "%s|%s", own ? own : "", message("ui.hints.focused"));
    } else if (question_looks_back(viewer) && page_text_shows_question(viewer)) {
        buf_add(out, message("reading.hints.return"));
    } else if (question_open(viewer) && page_text_shows_question(viewer) &&
               !slide_goes_on(viewer)) {
        bool has_past = lesson_run->quiz.asked_at && !slide_shows(viewer);
        buf_printf(out, "%s|%s|%s",
                   message(lesson_run->quiz.option_count ? "ui.hints.choose" : "ui.hints.type"),
                   has_past ? message("reading.hints.look-back") : "", message("ui.hints.help"));
    } else if (slide_shows(viewer)) {
        buf_printf(out, "%s|%s", next, message("reading.hints.slide"));
    } else if (viewer->runs.second) {
        buf_printf(out, "%s|%s", next, message("ui.hints.twins"));
        buf_printf(
            out, "|%s",
            message(lesson_run_page(lesson_run)->has_rival ? "ui.hints.help" : "ui.hints.one-run"));
    } else if (viewer->runs.ghost) {
        buf_add(out, message("ui.hints.ghost"));
    } else {
        if (viewer_is_lesson(viewer) && lesson_run_strayed(lesson_run))
            buf_printf(out, "%s|", message("ui.hints.restore"));
        buf_printf(out, "%s|%s", next,
                   message(lesson_run->setup.problem->recording ? "replay.hints"
                           : lesson_run->setup.problem->source  ? "own.hints"
                                                                : "ui.hints.stage"));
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
    vars_set(&keys, "back", paging ? "Shift ←" : "←");
    add_hints(viewer, &template);
    template_fill(&keys, buf_text(&template), false, &hints);
    buf_free(&template);
    vars_free(&keys);
    if (viewer->notice.length)
        draw_fitted(row, 0, 0, row.width, INK_WARN, buf_text(&viewer->notice));
    else
        draw_hints(row, viewer_is_seeking(viewer) ? message("ui.hints.hunting") : buf_text(&hints));
    buf_free(&hints);
}

bool viewer_is_paired(const struct viewer *viewer)
{
    return viewer->runs.second && !viewer->panes.zoomed && !viewer->runs.ghost;
}

struct view_context viewer_context(const struct viewer *viewer)
{
    const struct lesson_run *lesson_run = viewer->lesson_run;
    return (struct view_context){.player = lesson_run->player,
                                 .setup = &lesson_run->setup,
                                 .page_setup = &lesson_run_page(lesson_run)->setup,
                                 .instance = lesson_run->instance,
                                 .second = viewer->runs.second,
                                 .before = viewer_run_before(viewer),
                                 .switches = viewer_switches(viewer),
                                 .reached_rules =
                                     rules_reached(lesson_run->lesson, lesson_run->page),
                                 .ghost_labels = viewer->runs.ghost_labels,
                                 .in_lesson = viewer_is_lesson(viewer),
                                 .in_ghost = viewer->runs.ghost,
                                 .asked_about = lesson_run->quiz.about,
                                 .probes = lesson_run_page(lesson_run)->probes,
                                 .background = lesson_run->background,
                                 .what_if_seconds = viewer->screen.app->what_if_seconds};
}

static const struct run *run_on_show(const struct viewer *viewer)
{
    return viewer->panes.cursor ? viewer->panes.cursor : viewer_player(viewer)->now;
}

struct view viewer_view(const struct viewer *viewer)
{
    struct view view = {.context = viewer_context(viewer),
                        .player = viewer_player(viewer),
                        .asking = viewer->lesson.question.state == ASKING,
                        .paired = viewer_is_paired(viewer),
                        .provisional = viewer_player(viewer) == viewer->runs.preview,
                        .large = viewer->screen.app->theme->projects};
    view_open(&view, run_on_show(viewer));
    return view;
}

int viewer_panes_on_show(const struct viewer *viewer, const struct pane *shown[static MAX_PANES])
{
    const struct pane_set *set = &viewer->panes;
    if (viewer_is_paired(viewer) || set->zoomed) {
        shown[0] = set->zoomed ? pane_set_focused(set)
                               : side_by_side_pane(viewer, &viewer->lesson_run->setup);
        return 1;
    }
    int count = 0;
    for (int i = 0; i < set->shown; i++) /* a key may have removed one since the last frame */
        if (set->in_frame[i] < set->count)
            shown[count++] = set->at[set->in_frame[i]];
    return count;
}

void viewer_prepare_pane(const struct viewer *viewer, const struct pane *pane, bool second)
{
    if (!pane->prepare)
        return;
    struct view view = second ? side_by_side_view(viewer) : viewer_view(viewer);
    pane->prepare(&view);
    view_close(&view);
}

void viewer_prepare_runs(struct viewer *viewer)
{
    struct player *second = viewer->runs.second;
    lesson_run_say(viewer->lesson_run);
    const struct run *run = run_on_show(viewer);
    if (viewer_player(viewer) != viewer->runs.preview)
        why_prepare(viewer_player(viewer), run);
    if (viewer_is_paired(viewer) && run->event.kind != EVENT_DONE)
        timeline_seek(second->timeline, &second->now, run->tally.steps);
    if (viewer_is_paired(viewer))
        why_prepare(second, second->now);
}

void viewer_arrange(struct screen *screen, struct size size)
{
    struct viewer *viewer = (struct viewer *)screen;
    const struct player *second = viewer->runs.second;
    viewer_prepare_runs(viewer);
    viewer_place_parts(viewer, size);
    more_arrange(viewer);
    const struct pane *shown[MAX_PANES];
    for (int i = viewer_panes_on_show(viewer, shown); i--;)
        viewer_prepare_pane(viewer, shown[i], false);
    if (viewer_is_paired(viewer))
        viewer_prepare_pane(viewer, side_by_side_pane(viewer, second->now->setup), true);
}

/* Draws the panes, and the lines about their run that go above and below them. */
static void draw_run(const struct viewer *viewer, struct area area)
{
    struct view_requests *requests = &viewer->output->requests;
    const struct places *places = &viewer->places;
    struct area lines = area_part(area, 1, 0, area.width - 2, area.height);
    int lower_edge = places->panes.y + places->panes.height - 1;
    struct view view = viewer_view(viewer);
    view.screen = (struct size){places->panes.width, places->panes.height};
    view.steady_height = places->steady_height;
    view.requests = requests;
    view.unfinished = &viewer->output->unfinished;

    draw_banner(viewer, &view, area_row(lines, 1));
    if (places->box.height && viewer_is_lesson(viewer))
        draw_styled_frame(area_at(area, places->box), message("ui.lesson-box"), INK_TITLE,
                          INK_TITLE | BOLD);
    else if (places->box.height)
        draw_frame(area_at(area, places->box), message("ui.step-box"), false);
    viewer->output->why_clipped = places->why.height && !question_retells_step(viewer, &view) &&
                                  !draw_why(&view, area_at(area, places->why));
    draw_panes(viewer, &view, area);
    if (places->why.height)
        draw_timeline(viewer, area_part(area, 1, lower_edge, places->panes.width - 2, 1));
    view_close(&view);
}

void viewer_draw(const struct screen *screen, struct area area)
{
    const struct viewer *viewer = (const struct viewer *)screen;
    struct view_requests *requests = &viewer->output->requests;
    const struct places *places = &viewer->places;
    struct area lines = area_part(area, 1, 0, area.width - 2, area.height);
    requests->run_count = requests->cut_count = requests->click_count = 0;
    requests->essential = viewer->output->why_clipped = viewer->output->unfinished = false;
    (slide_shows(viewer) ? slide_draw : draw_run)(viewer, area);
    page_text_draw(viewer, area_at(area, places->text));
    more_draw(viewer, area_at(area, places->more));
    int lower_edge =
        slide_shows(viewer) ? area.height - 2 : places->panes.y + places->panes.height - 1;
    reload_draw(viewer, area_part(area, 0, 1, area.width, lower_edge));
    draw_heading(viewer, area_row(lines, 0));
    draw_foot(viewer, area_row(lines, area.height - 1));
}

void viewer_draw_pane(const struct viewer *viewer, const struct pane *pane, struct area area)
{
    struct view view = viewer_view(viewer), own = pane_set_view(&viewer->panes, &view, pane);
    own.screen = (struct size){area.width, area.height};
    viewer_prepare_pane(viewer, pane, false);
    draw_pane(&own, area);
    view_close(&view);
}

struct frame_report viewer_last_frame(const struct viewer *viewer)
{
    const struct pane_set *set = &viewer->panes;
    struct frame_report report = {.text_clipped = viewer->lesson.text.clipped,
                                  .why_clipped = viewer->output->why_clipped,
                                  .slide_too_long = viewer->lesson.reading.slide.last_first,
                                  .slide_too_wide = viewer->lesson.reading.slide_too_wide,
                                  .shared = !viewer->runs.second && !set->zoomed,
                                  .shown = set->shown,
                                  .frames = set->frames};
    struct rect room = viewer->places.panes, box = viewer->places.box;
    int below = slide_shows(viewer) ? room.y : room.y + room.height;
    report.prose =
        box.height
            ? (struct rect){box.x + 1, box.y + 1, box.width - FRAME_CELLS, box.height - FRAME_CELLS}
            : (struct rect){room.x, below, room.width, viewer->screen.app->canvas.height - below};
    for (int i = 0; i < set->shown; i++)
        report.panes[i] = set->at[set->in_frame[i]];
    bool gave_way = slide_shows(viewer) || set->silhouette_leads ||
                    (set->wants_silhouette && pane_set_shows(set, &pane_silhouette));
    for (int i = set->listed; i-- && !gave_way;)
        if (!pane_set_shows(set, set->at[i]))
            report.left_out = set->at[i];
    return report;
}
