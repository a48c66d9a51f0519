/* scores.c: the two scoreboards. One compares the rules, and one the algorithms and heuristics. */
#include "report/score_table.h"
#include "ui/panes/pane.h"

static bool lists_methods(const struct view *view)
{
    return view->pane == &pane_algorithms;
}

static struct scores scores_of(const struct view *view)
{
    const struct view_context *context = &view->context;
    struct switch_list prunings = switch_prunings(&context->switches, context->setup);
    struct scores scores = {0};
    if (lists_methods(view))
        scores_add_methods(&scores, context->setup, context->instance, 1,
                           context->in_lesson ? METHODS_CORE : 0);
    else
        scores_add_rules(&scores, context->setup, prunings.rules, prunings.count);
    return scores;
}

static struct wants wants(const struct view *view)
{
    struct scores scores = scores_of(view);
    int height = score_table_height(&(struct score_table){.scores = &scores});
    scores_free(&scores);
    return (struct wants){.least = {44, MIN(height, 8)}, .ideal = {78, height}, .grows = true};
}

static void draw(const struct view *view, struct area area)
{
    struct scores scores = scores_of(view);
    struct background_result *results =
        arena_alloc(view->arena, (size_t)scores.count, sizeof *results);
    struct score_table table = {&scores, results, view->focused ? view->selected : -1, -1,
                                lists_methods(view)};
    for (int i = 0; i < scores.count; i++) {
        struct background_result result =
            view_result(view, BACKGROUND_WHAT_IF, &scores.rows[i].setup);
        results[i] = view->asking ? (struct background_result){0} : result;
        if (table.own < 0 && setup_equal(&scores.rows[i].setup, view->context.setup))
            table.own = i;
    }
    draw_score_table(&table, area_part(area, 0, 0, MIN(area.width, 120), area.height));
    scores_free(&scores);
}

static struct command key(const struct view *view, void *state, int key)
{
    struct scores scores = scores_of(view);
    struct command command = key == PRESS_ENTER ? USED_KEY : UNUSED_KEY;
    int row = view->selected;
    if (key == PRESS_ENTER && row < scores.count)
        command = COMMAND(OPEN_SETUP, .setup = scores.rows[row].setup);
    else if (key != PRESS_PAGE_UP && key != PRESS_PAGE_DOWN &&
             key_moves_row(key, &row, scores.count))
        command = COMMAND(SELECT, .index = row);
    scores_free(&scores);
    return command;
}

const struct pane pane_scoreboard = {
    .id = "scoreboard", .whole_run = true, .wants = wants, .draw = draw, .key = key};
const struct pane pane_algorithms = {
    .id = "algorithms", .whole_run = true, .wants = wants, .draw = draw, .key = key};
