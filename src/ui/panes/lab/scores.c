/* scores.c: the two scoreboards. One compares the rules, and one the algorithms and heuristics. */
#include "report/score_summary.h"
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

/* Ranks the rows, and returns their results. They are blank while a question is open. */
static struct background_result *rank(const struct view *view, struct scores *scores)
{
    struct background_result *results =
        arena_alloc(view->arena, (size_t)scores->count, sizeof *results);
    for (int i = 0; i < scores->count; i++) {
        struct background_result result =
            view_result(view, BACKGROUND_WHAT_IF, &scores->rows[i].setup);
        results[i] = view->asking ? (struct background_result){0} : result;
    }
    scores_rank(scores, results);
    return results;
}

static struct wants wants(const struct view *view)
{
    enum { CONCLUSION = 2 };
    struct scores scores = scores_of(view);
    int height = CONCLUSION + score_table_height(&scores);
    scores_free(&scores);
    return (struct wants){
        .least = {48, MIN(height, 8)}, .ideal = {78, height}, .grows = true, .greedy = true};
}

static void draw(const struct view *view, struct area area)
{
    struct scores scores = scores_of(view);
    struct score_table table = {.scores = &scores,
                                .background = rank(view, &scores),
                                .cursor = view->focused ? view->selected : -1,
                                .own = -1,
                                .memory = lists_methods(view),
                                .hidden = view->asking};
    for (int i = scores.count; i--;)
        if (setup_equal(&scores.rows[i].setup, view->context.setup))
            table.own = i;
    area = area_part(area, 0, 0, MIN(area.width - 1, 140), area.height);
    struct score_table_fit fit = draw_score_table(&table, area);
    pane_hides(view, (struct hidden_lines){.above = fit.above, .below = fit.below});
    int y = fit.lines + 1;
    /* The silhouette also gives a figure for each rule, and the two must not be confused. */
    const char *note = message("lab.unlike-silhouette");
    if (!lists_methods(view) && scores.count > 2 && !view->context.setup->problem->source &&
        y + text_wrap(note, area.width - 2, NULL, 0) <= area.height)
        draw_wrapped(area_part(area, 1, y, area.width - 2, area.height - y), 0, INK_DIM, note);
    scores_free(&scores);
}

static struct command key(const struct view *view, void *state, int key)
{
    struct scores scores = scores_of(view);
    rank(view, &scores);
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

const struct pane pane_scoreboard = {.id = "scoreboard",
                                     .whole_run = true,
                                     .shows_programs = true,
                                     .wants = wants,
                                     .draw = draw,
                                     .key = key};
const struct pane pane_algorithms = {
    .id = "algorithms", .whole_run = true, .wants = wants, .draw = draw, .key = key};
