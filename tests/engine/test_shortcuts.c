/* What makes the engines fast must change nothing else. */
#include "support/support.h"

#include "engine/frontier/push.h"
#include "model/move_mask.h"
#include "problems/grid/grid.h"
#include "problems/tiles/keys.h"

#include <stdlib.h>

/* A board of `side` rows, `moves` random slides from the usual goal. */
static const char *scrambled(struct rng *rng, int side, int moves, struct buf *text)
{
    int board[TILES_MOST] = {0}, blank = side * side - 1;
    for (int cell = 0; cell < blank; cell++)
        board[cell] = cell + 1;
    while (moves) {
        int to = rng_between(rng, 0, side * side - 1);
        if (abs(to / side - blank / side) + abs(to % side - blank % side) != 1)
            continue;
        board[blank] = board[to];
        board[blank = to] = 0;
        moves--;
    }
    buf_cut(text, 0);
    for (int cell = 0; cell < side * side; cell++)
        buf_printf(text, "%d ", board[cell]);
    return buf_text(text);
}

static void assert_same_stack(const struct run *a, const struct run *b)
{
    assert_memory_equal(&a->tally, &b->tally, sizeof a->tally);
    assert_int_equal(a->depth, b->depth);
    assert_int_equal(a->ctx.limit, b->ctx.limit);
    for (int depth = 0; depth <= a->depth; depth++) {
        struct level x = a->engine->level(a, depth), y = b->engine->level(b, depth);
        move_t left[2][MASK_MOST] = {0};
        assert_int_equal(x.start, y.start);
        assert_int_equal(x.tried, y.tried);
        assert_int_equal(x.move, y.move);
        assert_int_equal(a->engine->pending(a, depth, left[0], MASK_MOST),
                         b->engine->pending(b, depth, left[1], MASK_MOST));
        assert_memory_equal(left[0], left[1], sizeof left[0]);
    }
}

static void assert_same_output(const struct run *a, const struct run *b)
{
    struct buf texts[2] = {0};
    run_answer(a, &texts[0]);
    run_answer(b, &texts[1]);
    assert_string_equal(buf_text(&texts[0]), buf_text(&texts[1]));
    buf_free(&texts[0]);
    buf_free(&texts[1]);
}

/* Leaps of up to `longest` steps, some of them held to a subtree, each from a fresh clone. */
static void assert_leaps_like_steps(const char *problem, const char *text, const char *options,
                                    int longest)
{
    struct input input;
    struct rng rng = {1};
    struct run *watched = start_run(problem, text, options, false, &input);
    struct run *quiet = run_start(watched->setup, input.instances[0], true);
    for (int leap = 0; leap < 60 && watched->status == RUN_GOING; leap++) {
        uint64_t target = watched->tally.steps + (uint64_t)rng_between(&rng, 1, longest);
        int floor =
            leap % 3 || watched->depth < 0 ? NO_FLOOR : rng_between(&rng, 0, watched->depth);
        while (watched->tally.steps < target && watched->depth >= floor && run_step(watched))
            continue;
        struct run *clone = run_clone(quiet);
        run_free(quiet);
        quiet = clone;
        run_until(quiet, target, floor);
        assert_same_stack(watched, quiet);
        assert_int_equal(watched->event.kind, quiet->event.kind);
        assert_int_equal(watched->outcome.count, quiet->outcome.count);
        assert_same_output(watched, quiet);
    }
    run_free(watched);
    run_free(quiet);
    input_free(&input);
}

static void a_fast_loop_leaves_the_stack_as_steps_would(void **state)
{
    static const char *const queens[] = {"", "--off redundancy", "--off mirror", "--off column"};
    static const char *const tiles[] = {"",
                                        "--set heuristic=manhattan",
                                        "--set heuristic=linear-conflict",
                                        "--set heuristic=patterns",
                                        "--set heuristic=misplaced",
                                        "--set heuristic=cells",
                                        "--off no-undo",
                                        "--off f-limit",
                                        "--algorithm iddfs"};
    struct buf text = {0};
    struct rng rng = {2};
    for (int i = 0; i < COUNT(queens); i++)
        assert_leaps_like_steps("queens", "10", queens[i], 1500);
    for (int side = 3; side <= TILES_SIDE; side++)
        for (int i = 0; i < COUNT(tiles); i++)
            assert_leaps_like_steps("tiles", scrambled(&rng, side, 300, &text), tiles[i], 1500);
    buf_free(&text);
}

/* Only long leaps use batches. On 32 queens a move can be the top bit of a word. */
static void a_batch_leaves_the_stack_as_steps_would(void **state)
{
    static const char *const options[] = {"", "--off redundancy", "--off rotation", "--off mirror",
                                          "--set goal=first"};
    static const char *const sizes[] = {"3", "8", "11", "17", "32"};
    for (int i = 0; i < COUNT(options); i++)
        for (int size = 0; size < COUNT(sizes); size++)
            assert_leaps_like_steps("queens", sizes[size], options[i], 40000);
}

/* Each run is long enough to count subtrees by levels. The second has no solution. */
static void counting_by_levels_leaves_the_stack_as_steps_would(void **state)
{
    static const char *const cases[][2] = {
        {"8 6 7 2 5 4 3 0 1", "--set heuristic=manhattan"},
        {"2 1 3 4 5 6 7 8 0", "--set heuristic=manhattan --off parity"},
        {"4 5 8 6 1 11 14 0 13 7 10 3 12 9 15 2", "--set heuristic=manhattan"},
        {"4 5 8 6 1 11 14 0 13 7 10 3 12 9 15 2", "--set heuristic=linear-conflict"},
        {"0 8 14 10 5 6 2 1 11 15 4 3 12 7 9 13", "--set heuristic=patterns-max"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_leaps_like_steps("tiles", cases[i][0], cases[i][1], 100000);
}

static void symmetry_keeps_the_count_and_the_first_three(void **state)
{
    static const char *const sizes[] = {"1", "2", "3", "4",  "5",  "6",
                                        "7", "8", "9", "10", "11", "12"};
    for (int i = 0; i < COUNT(sizes); i++) {
        assert_same_answer("queens", sizes[i], "", "--off redundancy");
        assert_same_answer("queens", sizes[i], "--off mirror", "--off redundancy");
    }
}

/* The fewest of a line's own tiles that must step out, by trying every set of those that stay. */
static int must_leave(const uint8_t *board, int side, int first, int stride)
{
    int fewest = side;
    for (unsigned stay = 0; stay < 1U << side; stay++) {
        int last = 0, out = 0;
        for (int i = 0; i < side; i++) {
            int tile = board[first + i * stride], away = tile - 1 - first;
            if (!tile || away < 0 || away % stride || away / stride >= side)
                continue;
            out += !(stay >> i & 1) ? 1 : tile < last ? side : 0;
            last = stay >> i & 1 ? tile : last;
        }
        fewest = MIN(fewest, out);
    }
    return fewest;
}

static int estimate_by_definition(const uint8_t *board, int side)
{
    int h = 0;
    for (int cell = 0; cell < side * side; cell++)
        if (board[cell])
            h += abs(cell / side - (board[cell] - 1) / side) +
                 abs(cell % side - (board[cell] - 1) % side);
    for (int line = 0; line < side; line++)
        h += 2 * (must_leave(board, side, line * side, 1) + must_leave(board, side, line, side));
    return h;
}

#define CONFLICT "--set heuristic=linear-conflict"

static void linear_conflicts_follow_their_definition(void **state)
{
    struct buf text = {0};
    struct rng rng = {3};
    for (int trial = 0; trial < 12; trial++) {
        struct input input;
        struct arena arena = {0};
        int side = 3 + trial % 3;
        struct run *run =
            start_run("tiles", scrambled(&rng, side, 400, &text),
                      trial % 2 ? CONFLICT " --off no-undo" : CONFLICT, false, &input);
        while (run->tally.steps < 500 && run_step(run)) {
            struct scene scene = run_scene(run, &arena);
            struct tiles_state board = tiles_unpack(run->ctx.in, scene.state);
            int h = estimate_by_definition(board.tile, side);
            assert_int_equal(run->engine->figures(run, scene.state, scene.length).estimate, h);
            if (run->event.kind == EVENT_ENTER || run->event.rule == TILES_F_LIMIT)
                assert_int_equal(scene.length + h > run->ctx.limit, run->event.kind == EVENT_CUT);
        }
        arena_free(&arena);
        run_free(run);
        input_free(&input);
        scrambled(&rng, side, 30, &text);
        assert_same_answer("tiles", buf_text(&text), CONFLICT, "--algorithm bidirectional");
        assert_same_answer("tiles", buf_text(&text), CONFLICT, "--algorithm astar");
    }
    buf_free(&text);
}

/* Pieces of any length fail often and deep, which is where the extra rules act. */
static void the_extra_rules_of_sticks_keep_the_answer(void **state)
{
    struct buf text = {0};
    struct rng rng = {4};
    for (int trial = 0; trial < 200; trial++) {
        buf_cut(&text, 0);
        buf_add(&text, "18");
        for (int i = 0; i < 18; i++)
            buf_printf(&text, " %d", rng_between(&rng, 3, 15));
        assert_same_answer("sticks", buf_text(&text), trial % 2 ? "" : "--off longest-first",
                           "--off too-little,same-rest,crowded,remainders,two-for-one");
    }
    buf_free(&text);
}

/* The watched run has the plainest container and table, and the quiet one the fastest. */
static void assert_sweeps_like_steps(const char *problem, const char *text, const char *options,
                                     const char *plainly)
{
    struct input inputs[2];
    struct rng rng = {1};
    struct run *quiet = start_run(problem, text, options, true, &inputs[0]);
    struct run *watched =
        start_run(problem, text, FORMAT("%s %s", options, plainly), false, &inputs[1]);
    const struct frontier *a = frontier_of(quiet), *b = frontier_of(watched);
    for (int leap = 0; leap < 40; leap++) {
        run_to(quiet, quiet->tally.steps + (uint64_t)rng_between(&rng, 1, 3000));
        while (watched->tally.steps < quiet->tally.steps && run_step(watched))
            continue;
        assert_memory_equal(&quiet->tally, &watched->tally, sizeof quiet->tally);
        assert_memory_equal(a->at, b->at, sizeof a->at);
    }
    for (uint32_t id = 1; id <= a->at[FORWARD].pushes; id++) {
        const struct frontier_node *node = frontier_node(a, FORWARD, id);
        assert_memory_equal(node, frontier_node(b, FORWARD, id), sizeof *node);
        assert_int_equal(frontier_find(a->model, a, FORWARD, node_state(node)),
                         frontier_find(b->model, b, FORWARD, node_state(node)));
    }
    run_free(quiet);
    run_free(watched);
    input_free(&inputs[0]);
    input_free(&inputs[1]);
}

static void a_sweep_leaves_the_nodes_as_steps_would(void **state)
{
    static const char *const maps[] = {"", "--off redundancy", "--off redundancy --set ties=oldest",
                                       "--off jump-points",
                                       "--algorithm dijkstra --off redundancy"};
    struct buf text = {0};
    for (uint64_t seed = 1; seed <= 4; seed++) {
        buf_cut(&text, 0);
        grid_random(&(struct rng){seed}, 120, &text);
        for (int i = 0; i < COUNT(maps); i++)
            assert_sweeps_like_steps("grid", buf_text(&text), maps[i],
                                     "--set queue=heap --set visited=hash");
    }
    for (int longest = 1; longest <= 9; longest += 4) {
        /* A ring of parallel arcs, with a dead end at vertex 9. */
        struct rng rng = {(uint64_t)longest};
        buf_cut(&text, 0);
        buf_add(&text, "9 160\n");
        for (int i = 0; i < 160; i++)
            buf_printf(&text, "%d %d %d\n", i % 8 + 1, i % 7 ? (i + 1) % 8 + 1 : 9,
                       rng_between(&rng, 1, longest));
        buf_add(&text, "1 7 300\n");
        assert_sweeps_like_steps("kth-path", buf_text(&text), "", "");
    }
    assert_sweeps_like_steps("eight-puzzle", "123456780", "--algorithm bfs --off parity",
                             "--set visited=bits");
    assert_sweeps_like_steps("eight-puzzle", "216408753", "--algorithm bfs --off no-undo",
                             "--set visited=zobrist");
    buf_free(&text);
}

static void the_small_board_is_ranked_like_any_other(void **state)
{
    struct input input;
    struct run *run =
        start_run("eight-puzzle", "123456780", "--algorithm bfs --off parity", false, &input);
    const struct frontier *f = frontier_of(run);
    run_to(run, UINT64_MAX);
    assert_int_equal(f->at[FORWARD].states, 9 * 8 * 7 * 6 * 5 * 4 * 3);
    for (uint32_t id = 1; id <= f->at[FORWARD].pushes; id += 7) {
        const void *board = node_state(frontier_node(f, FORWARD, id));
        assert_int_equal(f->model->key(&run->ctx, board),
                         cantor_rank(tiles_unpack(run->ctx.in, board).tile, 9));
    }
    run_free(run);
    input_free(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_leaves_the_nodes_as_steps_would),
        cmocka_unit_test(the_small_board_is_ranked_like_any_other),
        cmocka_unit_test(a_fast_loop_leaves_the_stack_as_steps_would),
        cmocka_unit_test(a_batch_leaves_the_stack_as_steps_would),
        cmocka_unit_test(counting_by_levels_leaves_the_stack_as_steps_would),
        cmocka_unit_test(symmetry_keeps_the_count_and_the_first_three),
        cmocka_unit_test(linear_conflicts_follow_their_definition),
        cmocka_unit_test(the_extra_rules_of_sticks_keep_the_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
