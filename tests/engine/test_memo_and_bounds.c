/* What the pictures of a memo and of a bound are drawn from must agree with the search itself. */
#include "support/support.h"

#include "engine/dfs/view.h"
#include "engine/memo.h"
#include "model/memo_layout.h"

#include <math.h>

enum { TRIALS = 12, STEPS = 1500 };

/* Calls `check` at each step that enters or cuts a child, on random inputs and switches. */
static void at_each_child(const struct subject *subject,
                          void (*check)(const struct model *model, const struct scene *scene))
{
    for (int trial = 0; trial < TRIALS && subject->method->algorithm->engine == &engine_dfs;
         trial++) {
        struct buf text = {0};
        struct input input;
        struct setup setup = random_trial(subject, trial, &input, &text);
        struct run *run = run_start(&setup, input.instances[0], true);
        while (run->tally.steps < STEPS && run_step(run)) {
            struct arena arena = {0};
            struct scene scene = run_scene(run, &arena);
            if (scene.from && (scene.event.kind == EVENT_ENTER || scene.event.kind == EVENT_CUT))
                check(subject->method->model.dfs, &scene);
            arena_free(&arena);
        }
        run_free(run);
        input_free(&input);
        buf_free(&text);
    }
}

static void check_bounds(const struct model *model, const struct scene *scene)
{
    const struct context *ctx = scene->ctx;
    for (int rule = 1; model->bound && rule < ctx->setup->problem->rule_end; rule++) {
        double total = model->value(ctx, scene->state) + model->bound(ctx, scene->state, rule);
        if (!rule_on(ctx, rule) || isnan(total))
            continue;
        bool may_win = ctx->setup->problem->maximises ? total > ctx->best : total < ctx->best;
        if (scene->event.kind == EVENT_ENTER || scene->event.rule == rule)
            assert_int_equal(may_win, scene->event.kind == EVENT_ENTER);
    }
}

static void a_bound_falls_short_just_where_its_rule_cuts(void **state)
{
    at_each_child(*state, check_bounds);
}

static void check_cell(const struct model *model, const struct scene *scene)
{
    const struct memo_layout *layout = model->memo_layout;
    if (!layout || !layout->size || scene->event.kind != EVENT_ENTER)
        return;
    int64_t counts[MEMO_AXES], index[MEMO_AXES];
    layout->size(scene->ctx, counts);
    layout->locate(scene->ctx, scene->state, index);
    for (enum memo_axis axis = MEMO_ROW; axis < MEMO_AXES; axis++) {
        assert_in_range(index[axis], 0, counts[axis] - 1);
        assert_true(*WRITTEN(layout->heading, scene->ctx, axis, index[axis]));
    }
    uint64_t key[MEMO_KEY_WORDS], cell_key[MEMO_KEY_WORDS];
    struct arena arena = {0};
    void *cell = arena_alloc(&arena, 1, model->state_size);
    assert_true(layout->state_at(scene->ctx, index, cell));
    dfs_memo_key(scene->run, model->dominance_rule, scene->state, key);
    dfs_memo_key(scene->run, model->dominance_rule, cell, cell_key);
    assert_memory_equal(key, cell_key, sizeof key);
    arena_free(&arena);
}

static void every_node_has_its_cell_in_the_table(void **state)
{
    at_each_child(*state, check_cell);
}

int main(int argc, char **argv)
{
    static const struct duty duties[] = {
        {"a bound falls short just where its rule cuts",
         a_bound_falls_short_just_where_its_rule_cuts},
        {"every node has its cell in the table", every_node_has_its_cell_in_the_table},
    };
    return run_on_every_subject(duties, COUNT(duties), argc, argv);
}
