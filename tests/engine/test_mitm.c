/* Meet in the middle on lists too long for brute force to be the only check, and its mistakes. */
#include "support/support.h"

#include "engine/mitm/view.h"
#include "problems/registry.h"
#include "ui/panes/pane.h"

#include <string.h>

/* Large enough that each half's list gets the radix sort. */
static const struct {
    const char *id;
    int size;
} middling[] = {
    {"hockey", 21}, {"gifts", 23}, {"coins", 19}, {"balanced-subsets", 13}, {"four-sum", 24}};

/* The default setup with the `index`th combination of strategies; false after the last. */
static bool strategy(const struct problem *problem, int index, struct setup *setup)
{
    const struct param *params[MAX_PARAMS];
    *setup = setup_new(problem, &problem->methods[0]);
    for (int i = setup_params(setup, params); i--;) {
        int choices = param_choices(params[i]);
        if (choices) {
            setup->values[i] = index % choices;
            index /= choices;
        }
    }
    return !index;
}

static void set(struct setup *setup, const char *key, const char *value)
{
    struct error err;
    assert_true(setup_set(setup, key, value, NOWHERE, &err));
}

static void known_inputs_give_their_known_results(void **state)
{
    static const struct {
        const char *problem, *input, *options, *answer;
    } cases[] = {
        {"hockey", "4 5 1 2 3 4", "", "9\n"},
        {"hockey", "4 5 1 2 3 4", "--on m6-no-empty-set", "3\n"},
        {"hockey", "4 5 1 2 3 4", "--on m6-no-empty-set --set build=tree", "3\n"},
        {"hockey", "1 5 9", "--on m6-no-empty-set --set pairing=search", "0\n"},
        {"hockey", "4 2 1 1 1 1", "", "11\n"},
        {"hockey", "4 2 1 1 1 1", "--on m6-merge-equal", "6\n"},
        {"hockey", "4 2 1 1 1 1", "--on m6-merge-equal --set build=tree", "6\n"},
        {"balanced-subsets", "4 1 1 1 1", "", "7\n"},
        {"balanced-subsets", "4 1 1 1 1", "--on m6-count-splits", "9\n"},
        {"balanced-subsets", "4 1 1 1 1", "--on m6-count-splits --set pairing=hash", "9\n"},
        /* Every set of an even size, but for the empty one. */
        {"balanced-subsets", "16 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", "", "32767\n"},
        {"four-sum", "2 0 0 0 0 0 0 0 0", "", "16\n"},
        {"four-sum", "2 0 0 0 0 0 0 0 0", "--on m6-merge-equal", "1\n"},
        {"four-sum", "2 1 1 1 1 5 -9 5 -3", "--set goal=first", "0 0 0 1\n"},
        {"coins", "3 6 1 1 1 1 1 5 1 7 3 1 2 9", "", "4\n7\n6\n"},
        {"gifts", "10 4 6 5 5 3", "", "10\n"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct solved solved = solve_text(cases[i].problem, cases[i].input, cases[i].options);
        assert_string_equal(buf_text(&solved.answer), cases[i].answer);
        solved_free(&solved);
    }
}

static void forty_items_agree_with_a_table_of_counts(void **state)
{
    enum { ITEMS = 40, BUDGET = 300 };
    uint64_t ways[BUDGET + 1] = {1}, all = 0;
    struct buf text = {0};
    buf_printf(&text, "%d %d", ITEMS, BUDGET);
    for (int price = 1; price <= ITEMS; price++) {
        buf_printf(&text, " %d", price);
        for (int sum = BUDGET; sum >= price; sum--)
            ways[sum] += ways[sum - price];
    }
    for (int sum = 0; sum <= BUDGET; sum++)
        all += ways[sum];
    struct solved solved = solve_text("hockey", buf_text(&text), "");
    assert_int_equal(solved.value, all);
    solved_free(&solved);
    buf_free(&text);
}

/* The layers that merging builds are those of the tree, so they have its nodes and its cuts. */
static void merging_builds_the_layers_of_the_tree(void **state)
{
    static const char *const input = "9 30 7 12 3 9 15 4 11 8 6";
    struct solved tree = solve_text("hockey", input, "--set build=tree");
    struct solved merged = solve_text("hockey", input, "--set build=merge");
    assert_int_equal(tree.tally.nodes, merged.tally.nodes);
    assert_int_equal(tally_cuts(&tree.tally), tally_cuts(&merged.tally));
    assert_true(tally_cuts(&tree.tally) > 0);
    solved_free(&tree);
    solved_free(&merged);
}

static void try_every_strategy(void (*check)(struct setup setup, const void *instance))
{
    for (int p = 0; p < COUNT(middling); p++) {
        struct error err;
        struct buf text = {0};
        struct input input;
        struct setup setup;
        const struct problem *problem = problem_find(middling[p].id, NOWHERE, &err);
        problem->random(&(struct rng){7}, middling[p].size, &text);
        parse_or_fail(&input, problem, buf_text(&text));
        for (int i = 0; strategy(problem, i, &setup); i++)
            check(setup, input.instances[0]);
        input_free(&input);
        buf_free(&text);
    }
}

static void check_splits(struct setup setup, const void *instance)
{
    struct setup plain = setup_new(setup.problem, setup.method);
    struct solved usual = {0};
    solve_instance(&usual, &plain, instance);
    for (int shift = -1; shift <= 1; shift += 2) {
        struct solved solved = {0};
        set(&setup, "split", NUM(((const struct sums *)instance)->n / 2 + shift));
        solve_instance(&solved, &setup, instance);
        assert_string_equal(buf_text(&solved.answer), buf_text(&usual.answer));
        solved_free(&solved);
    }
    solved_free(&usual);
}

static void every_strategy_and_split_gives_one_answer(void **state)
{
    try_every_strategy(check_splits);
}

static void assert_same_lists(const struct run *a, const struct run *b)
{
    assert_memory_equal(&a->tally, &b->tally, sizeof a->tally);
    assert_int_equal(a->outcome.count, b->outcome.count);
    assert_int_equal(mitm_of(a)->looks, mitm_of(b)->looks);
    for (int half = LEFT; half <= RIGHT; half++) {
        struct sum_list x = mitm_of(a)->lists[half], y = mitm_of(b)->lists[half];
        assert_int_equal(x.count, y.count);
        assert_true(!x.count || !memcmp(x.data, y.data, x.count * sum_size(x)));
        for (size_t i = 1; i < x.count && x.sorted; i++)
            assert_true(sum_at(x, i - 1) <= sum_at(x, i));
    }
}

/* The picks that a scene shows must add up to the sums that the step is about. */
static void assert_traced(const struct run *run)
{
    const struct mitm *mitm = mitm_of(run);
    struct arena arena = {0};
    int64_t shown = ((const struct partial *)run_scene(run, &arena).state)->sum;
    const struct sum_list *list = &mitm->lists[mitm->half];
    if (run->event.kind == EVENT_COLLECT)
        assert_int_equal(shown, sum_at(*list, list->count - 1));
    if (mitm->pair.left != NO_INDEX && mitm->pair.right != NO_INDEX)
        assert_int_equal(shown, sum_at(mitm->lists[LEFT], mitm->pair.left) +
                                    sum_at(mitm->lists[RIGHT], mitm->pair.right));
    arena_free(&arena);
}

static void check_replay(struct setup setup, const void *instance)
{
    struct run *walker = run_start(&setup, instance, true);
    struct run *replay = run_start(&setup, instance, true);
    struct run *ahead = run_clone(replay);
    run_to(ahead, UINT64_MAX);
    while (walker->status == RUN_GOING) {
        for (uint64_t steps = ahead->tally.steps / 40 + 1; steps && run_step(walker);)
            steps--;
        run_to(replay, walker->tally.steps);
        assert_same_lists(walker, replay);
        assert_traced(replay);
    }
    assert_same_lists(walker, ahead);
    run_free(walker);
    run_free(replay);
    run_free(ahead);
}

static void a_replay_over_finished_tables_sees_its_own_step(void **state)
{
    try_every_strategy(check_replay);
}

static void draw_alone(const struct pane *pane, const struct run *run, struct canvas *canvas,
                       int width, int height)
{
    pane->draw(&(struct view){.run = run, .setup = run->setup},
               canvas_reset(canvas, width, height));
}

static void draw_cramped(const struct run *run)
{
    static const struct size sizes[] = {{1, 1}, {3, 2}, {7, 3}, {30, 9}, {90, 24}};
    const struct pane *const own[] = {&pane_sums, &pane_pairs, &pane_work};
    struct canvas canvas = {0};
    for (int i = 0; i < COUNT(sizes) * COUNT(own); i++)
        draw_alone(own[i % COUNT(own)], run, &canvas, sizes[i / COUNT(own)].width,
                   sizes[i / COUNT(own)].height);
    canvas_free(&canvas);
}

/* The pane works out from the lists where the search has been; here each look is written down. */
static void the_grid_marks_just_the_pairs_that_were_tried(void **state)
{
    enum { SIDE = 16 };
    struct error err;
    struct canvas canvas = {0};
    struct buf text = {0};
    const struct problem *problem = problem_find("hockey", NOWHERE, &err);
    for (int trial = 0; trial < 12; trial++) {
        struct input input;
        struct setup setup;
        bool tried[SIDE][SIDE] = {0};
        buf_cut(&text, 0);
        problem->random(&(struct rng){(uint64_t)trial}, 8, &text);
        parse_or_fail(&input, problem, buf_text(&text));
        assert_true(strategy(problem, trial % 4, &setup));
        setup.on = trial % 3 ? setup.on : 0;
        struct run *run = run_start(&setup, input.instances[0], false);
        const struct mitm *mitm = mitm_of(run);
        while (run_step(run)) {
            int rows = (int)mitm->lists[LEFT].count, columns = (int)mitm->lists[RIGHT].count;
            if (mitm->stage != MITM_PAIR || columns < 2)
                continue;
            if (mitm->pair.right != NO_INDEX)
                tried[mitm->pair.left][mitm->pair.right] = true;
            draw_alone(&pane_pairs, run, &canvas, columns, rows + 1);
            for (int i = 0; i < rows * columns; i++)
                assert_int_equal((canvas.cells[i].style & INK_MASK) == INK_NOW,
                                 tried[i / columns][i % columns]);
        }
        run_free(run);
        input_free(&input);
    }
    canvas_free(&canvas);
    buf_free(&text);
}

static void a_cut_saves_the_subtree_that_a_fork_walks(void **state)
{
    struct error err;
    struct input input;
    const struct problem *problem = problem_find("hockey", NOWHERE, &err);
    struct setup setup = setup_new(problem, &problem->methods[0]);
    parse_or_fail(&input, problem, "8 5  9 1 1 1  1 1 1 1");
    set(&setup, "build", "tree");
    struct run *run = run_start(&setup, input.instances[0], true), *before = run_clone(run);
    while (run_step(run) && run->event.kind != EVENT_CUT)
        run_step(before);
    struct run *fork = run_fork(before, 0);
    run_step(fork);
    run_until(fork, UINT64_MAX, fork->depth);
    assert_int_equal(fork->tally.nodes - before->tally.nodes, 1 + 2 + 4 + 8);
    assert_int_equal(sum_at(mitm_of(fork)->lists[LEFT], 0), 9);
    assert_int_equal(sum_at(mitm_of(run)->lists[LEFT], 0), 0);
    run_free(run);
    run_free(before);
    run_free(fork);
    input_free(&input);
}

static void check_budgets(struct setup setup, const void *instance)
{
    enum run_status status = RUN_OUT_OF_MEMORY;
    for (setup.max_memory = 4; status == RUN_OUT_OF_MEMORY; setup.max_memory *= 2) {
        struct run *run = run_start(&setup, instance, true);
        run_to(run, UINT64_MAX);
        assert_true(run_table_bytes(run) <= setup.max_memory);
        assert_traced(run);
        draw_cramped(run);
        status = run->status;
        run_free(run);
    }
    assert_int_equal(status, RUN_COMPLETE);
    assert_true(setup.max_memory > 4096);
}

static void any_memory_budget_is_kept(void **state)
{
    try_every_strategy(check_budgets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_inputs_give_their_known_results),
        cmocka_unit_test(forty_items_agree_with_a_table_of_counts),
        cmocka_unit_test(merging_builds_the_layers_of_the_tree),
        cmocka_unit_test(every_strategy_and_split_gives_one_answer),
        cmocka_unit_test(a_replay_over_finished_tables_sees_its_own_step),
        cmocka_unit_test(the_grid_marks_just_the_pairs_that_were_tried),
        cmocka_unit_test(a_cut_saves_the_subtree_that_a_fork_walks),
        cmocka_unit_test(any_memory_budget_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
