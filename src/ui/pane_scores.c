/* pane_scores.c: the two scoreboards: across the rules, and across algorithms and heuristics. */
#include "ui/score_table.h"
#include "ui/stage.h"

enum { ROW };

static struct scores scores_of(const struct stage *stage, bool methods)
{
    struct scores scores = {0};
    int rules[MAX_RULES], count = lab_rules(stage, rules);
    if (methods)
        scores_add_methods(&scores, &stage->tour->setup, stage->tour->instance, 1,
                           stage_is_lesson(stage) ? METHODS_CORE : 0);
    else
        scores_add_rules(&scores, &stage->tour->setup, rules, count);
    return scores;
}

static struct wants wants_of(struct view *view, bool methods)
{
    struct scores scores = scores_of(view->stage, methods);
    int height = score_table_height(&(struct score_table){.scores = &scores});
    scores_free(&scores);
    return (struct wants){.least = {44, MIN(height, 8)}, .ideal = {78, height}, .grows = true};
}

static void draw_table(struct view *view, struct area area, bool methods)
{
    struct stage *stage = view->stage;
    struct scores scores = scores_of(stage, methods);
    struct trial *trials = arena_alloc(&view->arena, (size_t)scores.count, sizeof *trials);
    struct score_table table = {&scores, trials, view->focused ? stage->pane_notes[ROW] : -1, -1,
                                methods};
    for (int i = 0; i < scores.count; i++) {
        struct trial trial = lab_trial(stage, &scores.rows[i].setup);
        trials[i] = view->asking ? (struct trial){0} : trial;
        if (table.own < 0 && setup_equal(&scores.rows[i].setup, &stage->tour->setup))
            table.own = i;
    }
    draw_score_table(&table, area_part(area, 0, 0, MIN(area.width, 120), area.height));
    scores_free(&scores);
}

static bool table_key(struct stage *stage, int key, bool methods)
{
    struct scores scores = scores_of(stage, methods);
    int *row = &stage->pane_notes[ROW];
    bool used = key == PRESS_ENTER || (key != PRESS_PAGE_UP && key != PRESS_PAGE_DOWN &&
                                       key_moves_row(key, row, scores.count));
    if (key == PRESS_ENTER && *row < scores.count) {
        struct setup setup = scores.rows[*row].setup;
        stage_focus(stage, NO_FOCUS);
        stage_retune(stage, &setup, stage->tour->instance);
        stage_use_usual_panes(stage);
    }
    scores_free(&scores);
    return used;
}

/* An export should wait for the rows; the stage itself keeps an eye on the trials. */
static struct pulse work(struct stage *stage, double seconds)
{
    return trials_poll(stage->tour->trials) ? (struct pulse){.wait = 0.02, .arriving = true}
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

static bool rules_key(struct stage *stage, int key)
{
    return table_key(stage, key, false);
}

static bool methods_key(struct stage *stage, int key)
{
    return table_key(stage, key, true);
}

const struct pane pane_scoreboard = {
    .id = "scoreboard", .wants = rules_wants, .draw = rules_draw, .key = rules_key, .work = work};
const struct pane pane_algorithms = {.id = "algorithms",
                                     .wants = methods_wants,
                                     .draw = methods_draw,
                                     .key = methods_key,
                                     .work = work};
