/* The frontier engine: known counts, its mistakes, and the container that the screen shows. */
#include "support/support.h"

#include "base/messages.h"
#include "engine/frontier/push.h"
#include "problems/registry.h"
#include "ui/panes/pane.h"

#include <stdlib.h>

#define FARTHEST "8 6 7 2 5 4 3 0 1"
#define INCONSISTENT "S T\nS > A 1\nS > B 3\nA > B 1\nB > T 3\nA = 4\n"

/* Returns the number of nodes. */
static void half_of_the_eight_puzzle_is_reachable(void **state)
{
    static const char *const tables[] = {"cantor", "bits", "zobrist"};
    for (int i = 0; i < COUNT(tables); i++)
        assert_int_equal(
            assert_answer("eight-puzzle", "123456780",
                          FORMAT("--algorithm bfs --off parity --set visited=%s", tables[i]),
                          "-1\n"),
            181440);
}

static void assert_pops(const char *options, const char *expected)
{
    struct input input;
    struct buf pops = {0};
    struct run *run = start_run("graph", INCONSISTENT, options, false, &input);
    const struct frontier *f = frontier_of(run);
    while (run_step(run))
        if (run->event.kind == EVENT_POP)
            f->model->name(&run->ctx, node_state(frontier_node(f, FORWARD, f->last.node)), &pops);
    assert_string_equal(buf_text(&pops), expected);
    buf_free(&pops);
    run_free(run);
    input_free(&input);
}

static void an_inconsistent_estimate_needs_reopening(void **state)
{
    assert_pops("", "SBABT");
    assert_pops("--on m4-never-reopen", "SBAT");
    assert_pops("--off estimate", "SABT");
    assert_answer("graph", INCONSISTENT, "", "5\n");
    assert_answer("graph", INCONSISTENT, "--on m4-never-reopen", "6\n");
}

static void expanding_the_larger_side_only_wastes_work(void **state)
{
    assert_int_equal(assert_answer("tiles", FARTHEST, "--algorithm bidirectional", "31\n"), 10087);
    assert_int_equal(
        assert_answer("tiles", FARTHEST, "--algorithm bidirectional --on m5-larger-side", "31\n"),
        181339);
}

static void one_node_a_turn_can_meet_too_late(void **state)
{
    const char *graph = "0 5\n0 - 1 1\n0 - 3 1\n1 - 2 1\n2 - 4 1\n3 - 4 1\n4 - 5 1\n";
    assert_answer("graph", graph, "--algorithm bidirectional", "3\n");
    assert_answer("graph", graph, "--algorithm bidirectional --on m5-one-node", "4\n");
}

static void a_shifted_rank_loses_the_goal(void **state)
{
    const char *board = "1 2 3 5 7 6 4 8 0";
    assert_answer("tiles", board, "--algorithm bfs", "6\n");
    assert_int_equal(assert_answer("tiles", board, "--algorithm bfs --on m8-shifted-rank", "-1\n"),
                     39282);
}

static void the_other_mistakes_spoil_the_answer(void **state)
{
    const char *detour = "S T\nS > T 1\nS > A 0\nA > T 0\n",
               *high = "S T\nS > T 3\nS > A 1\nA > T 1\nA = 5\n";
    const char *key_behind = "2 2 1\n2\n1 2 2 2 0\n2 1 2 2 1\n1\n1 2 1\n";
    assert_answer("graph", detour, "--algorithm zero-one", "0\n");
    assert_answer("graph", detour, "--algorithm zero-one --on mark-on-push", "1\n");
    assert_answer("graph", high, "", "2\n");
    assert_answer("graph", high, "--on m3-overestimate", "3\n");
    assert_answer("rescue", key_behind, "", "4\n");
    assert_answer("rescue", key_behind, "--on forget-keys", "-1\n");
}

static void without_an_estimate_a_star_is_bfs(void **state)
{
    const char *maze = "S..#...\n.#.#.#.\n.#...#S\n...#...\n##.G.#.\n";
    uint64_t nodes = assert_answer("grid", maze, "--algorithm bfs", "5\n");
    assert_int_equal(assert_answer("grid", maze, "--off estimate --set ties=oldest", "5\n"), nodes);
    assert_true(assert_answer("grid", maze, "", "5\n") < nodes);
}

/* Beyond the reach of brute force, the switches and strategies must agree with each other. */
static void assert_all_agree(const char *id, int size, const char *const *options)
{
    struct error err;
    struct buf text = {0};
    for (uint64_t seed = 0; seed < 60; seed++) {
        buf_cut(&text, 0);
        problem_find(id, NOWHERE, &err)->random(&(struct rng){seed}, size, &text);
        struct solved first = solve_text(id, buf_text(&text), "");
        for (const char *const *option = options; *option; option++)
            assert_answer(id, buf_text(&text), *option, buf_text(&first.answer));
        solved_free(&first);
    }
    buf_free(&text);
}

static void larger_inputs_agree_under_every_switch(void **state)
{
    assert_all_agree("grid", 30,
                     (const char *[]){"--off redundancy --set queue=heap", "--off jump-points",
                                      "--off diagonal-first",
                                      "--algorithm dijkstra --set ties=oldest", NULL});
    assert_all_agree("kth-path", 24,
                     (const char *[]){"--off surplus", "--off estimate",
                                      "--off cap --set ties=newest --set queue=buckets", NULL});
}

static void walks_may_repeat_vertices(void **state)
{
    assert_answer("kth-path", "2 2\n1 2 5\n2 1 4\n1 2 2\n", "", "14\n");
    assert_answer("kth-path", "2 2\n1 2 5\n2 1 4\n1 1 1\n", "", "9\n");
    assert_answer("kth-path", "2 1\n1 2 5\n1 2 2\n", "", "-1\n");
}

/* The nodes that are shown waiting must leave the real container in the order shown. */
static void assert_lineup_holds(const struct run *run)
{
    const struct frontier *f = frontier_of(run);
    for (int side = FORWARD; side < SIDES; side++) {
        struct queued lineup[12];
        int count = frontier_lineup(f, (enum side)side, lineup, COUNT(lineup));
        assert_int_equal(count, MIN((uint32_t)COUNT(lineup), frontier_waiting(f, (enum side)side)));
        uint32_t before = f->at[side].pops;
        for (int i = 0; i < count; i++) {
            uint32_t popped = frontier_node(f, (enum side)side, lineup[i].id)->popped;
            assert_true(!popped || popped > before);
            before = popped ? popped : UINT32_MAX;
        }
    }
}

/* The lineup must be the waiting nodes that the rest of the search popped first. */
static void assert_lineup_is_what_follows(const struct frontier *f)
{
    struct queued lineup[LINEUP_MOST];
    int count = frontier_lineup(f, FORWARD, lineup, LINEUP_MOST), earlier = 0;
    assert_int_equal(count, MIN(LINEUP_MOST, frontier_waiting(f, FORWARD)));
    uint32_t last = f->at[FORWARD].pops;
    for (int i = 0; i < count; i++) {
        assert_true(frontier_node(f, FORWARD, lineup[i].id)->popped > last);
        last = frontier_node(f, FORWARD, lineup[i].id)->popped;
    }
    for (uint32_t id = 1; id <= f->at[FORWARD].pushes; id++) {
        uint32_t popped = frontier_node(f, FORWARD, id)->popped;
        earlier += popped > f->at[FORWARD].pops && popped <= last;
    }
    assert_int_equal(earlier, count);
}

/* This board has no solution, so every node is popped in the end. */
static void a_long_queue_is_lined_up_at_near_and_far_steps(void **state)
{
    struct input input;
    struct rng rng = {7};
    struct timeline *timeline = timeline_new(
        start_run("eight-puzzle", "123456780", "--algorithm astar --off parity", true, &input),
        NO_FLOOR);
    while (timeline_count(timeline))
        continue;
    struct run *run = NULL;
    for (int i = 0, step = 0; i < 200; i++) {
        step = i % 40 ? step + rng_between(&rng, -600, 900) : rng_between(&rng, 30000, 400000);
        timeline_seek(timeline, &run, (uint64_t)step);
        assert_lineup_is_what_follows(frontier_of(run));
    }
    run_free(run);
    timeline_free(timeline);
    input_free(&input);
}

/* In a corridor a cell's depth is its distance, both ahead of the other runs and behind them. */
static void a_very_deep_node_knows_its_depth(void **state)
{
    char corridor[1000] = "S";
    memset(corridor + 1, '.', sizeof corridor - 3);
    corridor[sizeof corridor - 2] = 'G';
    struct input input;
    struct run *ahead = start_run("grid", corridor, "", true, &input), *behind = run_clone(ahead);
    run_to(ahead, 2000);
    while (run_step(behind))
        if (behind->event.kind == EVENT_POP)
            assert_int_equal(behind->event.depth, behind->tally.nodes - 1);
    assert_int_equal(behind->outcome.length, sizeof corridor - 2);
    run_free(ahead);
    run_free(behind);
    input_free(&input);
}

static void draw_panes(const struct run *run, struct size size, struct buf *out)
{
    static const struct pane *const drawn[] = {&pane_board, &pane_queue, &pane_visited,
                                               &pane_spread};
    struct canvas canvas = {0};
    struct view view = {0};
    view_open(&view, run);
    buf_cut(out, 0);
    for (int i = 0; i < COUNT(drawn); i++) {
        drawn[i]->draw(&view, canvas_reset(&canvas, size.width, size.height));
        canvas_text(&canvas, out);
    }
    view_close(&view);
    canvas_free(&canvas);
}

/* A run whose clone has filled the tables far ahead must look like one that is on its own. */
static void assert_history_shown(const struct subject *subject, int trial)
{
    struct input input;
    struct buf text = {0}, replayed = {0}, live = {0};
    struct rng rng = {(uint64_t)trial};
    struct setup setup = random_trial(subject, trial, &input, &text);
    setup.max_steps = 300;
    setup.on |= trial % 4 == 3 ? setup_family(&setup, MISTAKE) & (unsigned)rng_next(&rng) : 0;
    struct run *run = run_start(&setup, input.instances[0], true), *ahead = run_clone(run);
    struct run *alone = run_start(&setup, input.instances[0], false);
    run_to(ahead, UINT64_MAX);
    do {
        assert_lineup_holds(run);
        if (run->status == RUN_GOING && rng_between(&rng, 0, (int)run->tally.steps / 4))
            continue;
        struct size size = {rng_between(&rng, 1, 70), rng_between(&rng, 1, 18)};
        draw_panes(run, size, &replayed);
        draw_panes(alone, size, &live);
        assert_string_equal(buf_text(&replayed), buf_text(&live));
        assert_lacks(buf_text(&live), MESSAGE_MISSING);
    } while (run_step(run) && run_step(alone));
    run_free(run);
    run_free(ahead);
    run_free(alone);
    input_free(&input);
    buf_free(&text);
    buf_free(&replayed);
    buf_free(&live);
}

static void earlier_steps_are_shown_as_they_were(void **state)
{
    for (int p = 0; p < problem_count; p++)
        for (int m = 0; m < problems[p]->method_count; m++)
            for (int trial = 0; trial < 8; trial++)
                if (problems[p]->methods[m].algorithm->engine == &engine_frontier)
                    assert_history_shown(&(struct subject){problems[p], &problems[p]->methods[m]},
                                         trial);
}

static void a_toggle_finds_the_same_state(void **state)
{
    struct input inputs[2];
    struct run *informed = start_run("graph", INCONSISTENT, "", false, &inputs[0]);
    struct run *blind = start_run("graph", INCONSISTENT, "--off estimate", false, &inputs[1]);
    while (informed->tally.nodes < 2) /* B is popped second with h, and third without */
        run_step(informed);
    void *bookmark = engine_frontier.bookmark(informed);
    while (run_step(blind))
        assert_int_equal(engine_frontier.reached(blind, bookmark), blind->tally.nodes >= 3);
    free(bookmark);
    run_free(informed);
    run_free(blind);
    input_free(&inputs[0]);
    input_free(&inputs[1]);
}

static void a_two_way_path_leads_to_the_goal(void **state)
{
    struct input input;
    struct run *run = start_run("tiles", FARTHEST, "--algorithm bidirectional", false, &input);
    const struct model *moves = frontier_of(run)->model->moves;
    state_room board, next;
    run_to(run, UINT64_MAX);
    assert_int_equal(run->outcome.length, 31);
    frontier_source(frontier_of(run), FORWARD, 0, board);
    for (int i = 0; i < run->outcome.length; i++) {
        moves->apply(&run->ctx, board, run->outcome.path[i], next);
        memcpy(board, next, moves->state_size);
    }
    assert_int_equal(moves->classify(&run->ctx, board), SOLVED);
    run_free(run);
    input_free(&input);
}

static void rewinding_costs_little_memory(void **state)
{
    size_t bytes[2];
    for (int rewinds = 0; rewinds < 2; rewinds++) {
        struct input input;
        struct run *run =
            start_run("tiles", FARTHEST, "--algorithm astar --off estimate", rewinds, &input);
        run_to(run, UINT64_MAX);
        bytes[rewinds] = run_table_bytes(run);
        assert_in_range(run_bytes(run), 1, 2048);
        run_free(run);
        input_free(&input);
    }
    assert_in_range(bytes[1], bytes[0], bytes[0] * 5 / 4);
}

static void a_replay_runs_out_of_memory_at_the_same_step(void **state)
{
    struct input input;
    struct run *run = start_run("tiles", FARTHEST, "--algorithm bfs --max-memory 1M", true, &input);
    struct run *replay = run_clone(run);
    run_to(run, UINT64_MAX);
    while (run_step(replay))
        continue;
    assert_int_equal(run->status, RUN_OUT_OF_MEMORY);
    assert_int_equal(replay->status, RUN_OUT_OF_MEMORY);
    assert_int_equal(replay->tally.steps, run->tally.steps);
    assert_int_equal(replay->event.kind, run->event.kind);
    assert_in_range(run_table_bytes(run), 1, 1 << 20);
    run_free(run);
    run_free(replay);
    input_free(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_of_the_eight_puzzle_is_reachable),
        cmocka_unit_test(an_inconsistent_estimate_needs_reopening),
        cmocka_unit_test(expanding_the_larger_side_only_wastes_work),
        cmocka_unit_test(one_node_a_turn_can_meet_too_late),
        cmocka_unit_test(a_shifted_rank_loses_the_goal),
        cmocka_unit_test(the_other_mistakes_spoil_the_answer),
        cmocka_unit_test(without_an_estimate_a_star_is_bfs),
        cmocka_unit_test(larger_inputs_agree_under_every_switch),
        cmocka_unit_test(walks_may_repeat_vertices),
        cmocka_unit_test(earlier_steps_are_shown_as_they_were),
        cmocka_unit_test(a_long_queue_is_lined_up_at_near_and_far_steps),
        cmocka_unit_test(a_very_deep_node_knows_its_depth),
        cmocka_unit_test(a_toggle_finds_the_same_state),
        cmocka_unit_test(a_two_way_path_leads_to_the_goal),
        cmocka_unit_test(rewinding_costs_little_memory),
        cmocka_unit_test(a_replay_runs_out_of_memory_at_the_same_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
