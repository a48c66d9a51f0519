/* scores.c: the two scoreboards: across the rules, and across algorithms and heuristics. */
#include "report/score_table.h"
#include "ui/viewer/viewer.h"

enum { ROW };

static struct scores scores_of(const struct viewer *viewer, bool methods)
{
    struct scores scores = {0};
    int rules[MAX_RULES], count = lab_rules(viewer, rules);
    if (methods)
        scores_add_methods(&scores, &viewer->lesson_run->setup, viewer->lesson_run->instance, 1,
                           viewer_is_lesson(viewer) ? METHODS_CORE : 0);
    else
        scores_add_rules(&scores, &viewer->lesson_run->setup, rules, count);
    return scores;
}

static struct wants wants_of(struct view *view, bool methods)
{
    struct scores scores = scores_of(view->viewer, methods);
    int height = score_table_height(&(struct score_table){.scores = &scores});
    scores_free(&scores);
    return (struct wants){.least = {44, MIN(height, 8)}, .ideal = {78, height}, .grows = true};
}

static void draw_table(struct view *view, struct area area, bool methods)
{
    struct viewer *viewer = view->viewer;
    struct scores scores = scores_of(viewer, methods);
    struct background_result *background =
        arena_alloc(&view->arena, (size_t)scores.count, sizeof *background);
    struct score_table table = {&scores, background, view->focused ? viewer->pane_notes[ROW] : -1,
                                -1, methods};
    for (int i = 0; i < scores.count; i++) {
        struct background_result result = lab_result(viewer, &scores.rows[i].setup);
        background[i] = view->asking ? (struct background_result){0} : result;
        if (table.own < 0 && setup_equal(&scores.rows[i].setup, &viewer->lesson_run->setup))
            table.own = i;
    }
    draw_score_table(&table, area_part(area, 0, 0, MIN(area.width, 120), area.height));
    scores_free(&scores);
}

static bool table_key(struct viewer *viewer, int key, bool methods)
{
    struct scores scores = scores_of(viewer, methods);
    int *row = &viewer->pane_notes[ROW];
    bool used = key == PRESS_ENTER || (key != PRESS_PAGE_UP && key != PRESS_PAGE_DOWN &&
                                       key_moves_row(key, row, scores.count));
    if (key == PRESS_ENTER && *row < scores.count) {
        struct setup setup = scores.rows[*row].setup;
        viewer_focus(viewer, NO_FOCUS);
        viewer_retune(viewer, &setup, viewer->lesson_run->instance);
        viewer_use_usual_panes(viewer);
    }
    scores_free(&scores);
    return used;
}

/* An export should wait for the rows; the stage itself keeps an eye on the trials. */
static struct work_status work(struct viewer *viewer, double seconds)
{
    return background_poll(viewer->lesson_run->background)
               ? (struct work_status){.wait = 0.02, .arriving = true}
               : AT_REST;
}

static struct wants rules_wants(struct view *view)
{
    return wants_of(view, false);
}

static struct wants methods_wants(struct view *view)
{
    return wants_of(view, true);
}

static void rules_draw(struct view *view, struct area area)
{
    draw_table(view, area, false);
}

static void methods_draw(struct view *view, struct area area)
{
    draw_table(view, area, true);
}

static bool rules_key(struct viewer *viewer, int key)
{
    return table_key(viewer, key, false);
}

static bool methods_key(struct viewer *viewer, int key)
{
    return table_key(viewer, key, true);
}

const struct pane pane_scoreboard = {
    .id = "scoreboard", .wants = rules_wants, .draw = rules_draw, .key = rules_key, .work = work};
const struct pane pane_algorithms = {.id = "algorithms",
                                     .wants = methods_wants,
                                     .draw = methods_draw,
                                     .key = methods_key,
                                     .work = work};
