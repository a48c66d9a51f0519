/* Dancing links, and the problems that they solve. */
#include "support/support.h"

#include "engine/dlx/dlx.h"
#include "oracles/oracle.h"
#include "problems/registry.h"

#define EMPTY_4X4 "0000000000000000\n"

static void known_counts(void **state)
{
    assert_answer("sudoku", EMPTY_4X4, "--algorithm dfs --set goal=count", "288\n");
    assert_int_equal(
        assert_answer("sudoku", EMPTY_4X4, "--algorithm dlx --set goal=count", "288\n"), 2157);
    assert_answer("sudoku", EMPTY_4X4, "--algorithm dlx --set goal=count --set branch=digits",
                  "288\n");
    assert_answer("queens", "8", "--algorithm dlx --set goal=count", "92\n");
    assert_int_equal(
        assert_answer("queens", "8", "--algorithm dlx --set goal=count --off all", "92\n"), 2057);
    assert_answer("queens", "6", "--algorithm dlx --on primary-diagonals", "0\n");
    assert_answer("polyomino", "3 20", "--algorithm dlx --set goal=count", "2\n");
}

static void pentominoes_tile_six_by_ten(void **state)
{
    struct solved solved = solve_text("polyomino", "6 10", "");
    assert_memory_equal(buf_text(&solved.answer), "2339\n9356\n", 10);
    solved_free(&solved);
}

static void the_empty_grid_has_the_whole_matrix(void **state)
{
    struct input input;
    parse_or_fail(&input, &problem_sudoku, FORMAT("%081d", 0));
    struct setup setup =
        setup_new(&problem_sudoku, method_find(&problem_sudoku, "dlx", NOWHERE, NULL));
    struct run *run = run_start(&setup, input.instances[0], true);
    assert_int_equal(dlx_links(run)->matrix->rows, 729);
    assert_int_equal(dlx_links(run)->matrix->columns, 324);
    run_to(run, 2000);
    assert_in_range(run_bytes(run), 1, 4096);
    run_free(run);
    input_free(&input);
}

static void assert_same_links(const struct links *a, const struct links *b)
{
    assert_memory_equal(a->node, b->node, (size_t)a->count * sizeof *a->node);
    assert_memory_equal(a->left, b->left, (size_t)a->count * sizeof *a->left);
    assert_memory_equal(a->right, b->right, (size_t)a->count * sizeof *a->right);
    assert_memory_equal(a->size, b->size, (size_t)(a->matrix->columns + 1) * sizeof *a->size);
    assert_memory_equal(a->banned, b->banned, (size_t)a->matrix->rows * sizeof *a->banned);
}

/* One run only ever steps. The other is rebuilt from its choices before every comparison. */
static void check_links(const struct subject *subject, int trial)
{
    struct buf text = {0};
    struct input input;
    struct setup setup = random_trial(subject, trial, &input, &text);
    setup.goal = GOAL_COUNT;
    struct run *walker = run_start(&setup, input.instances[0], false);
    struct run *jumper = run_start(&setup, input.instances[0], true);
    struct links *whole = links_copy(dlx_links(walker));
    while (walker->tally.steps < 400 && run_step(walker)) {
        run_step(jumper);
        struct run *rival = run_clone(jumper);
        run_to(rival, rival->tally.steps + 50);
        assert_same_links(dlx_links(walker), dlx_links(jumper));
        run_free(rival);
    }
    run_to(walker, UINT64_MAX);
    assert_same_links(dlx_links(walker), whole);
    free(whole);
    run_free(walker);
    run_free(jumper);
    input_free(&input);
    buf_free(&text);
}

static void links_are_rebuilt_exactly_and_end_whole(void **state)
{
    for (int p = 0; p < problem_count; p++)
        for (int m = 0; m < problems[p]->method_count; m++)
            for (int trial = 0; problems[p]->methods[m].algorithm == &algorithm_dlx && trial < 8;
                 trial++)
                check_links(&(struct subject){problems[p], &problems[p]->methods[m]}, trial);
}

static void bit_sets_walk_the_same_tree_as_the_links(void **state)
{
    for (int trial = 0; trial < 30; trial++) {
        struct rng rng = {(uint64_t)trial};
        struct buf text = {0};
        problem_exact_cover.random(&rng, trial < 27 ? 5 + 3 * trial : 300, &text);
        const char *options = trial % 3 ? "--set goal=count" : "--off fewest-first";
        struct solved links =
            solve_text("exact-cover", buf_text(&text), FORMAT("--algorithm dlx %s", options));
        assert_int_equal(assert_answer("exact-cover", buf_text(&text),
                                       FORMAT("--algorithm dfs %s", options),
                                       buf_text(&links.answer)),
                         links.tally.nodes);
        solved_free(&links);
        buf_free(&text);
    }
}

static void restoring_in_the_same_order_invents_a_cover(void **state)
{
    const char *rows = "a b c d e\n a c d\n c\n a c e\n b d e\n a b e\n a e\n";
    assert_answer("exact-cover", rows, "--algorithm dlx", "No Solution!\n");
    assert_answer("exact-cover", rows, "--algorithm dlx --on m7-same-order", "1 5\n");
    assert_int_equal(assert_answer("sudoku", EMPTY_4X4,
                                   "--algorithm dlx --set goal=count --on m7-same-order", "288\n"),
                     2224);
}

static void spoilt_links_never_hang(void **state)
{
    for (int trial = 0; trial < 300; trial++) {
        struct rng rng = {(uint64_t)trial};
        struct buf text = {0};
        problem_exact_cover.random(&rng, 8 + trial % 12, &text);
        struct solved solved =
            solve_text("exact-cover", buf_text(&text),
                       "--algorithm dlx --on m7-same-order --set goal=count --max-steps 5000000");
        assert_int_equal(solved.status, RUN_COMPLETE);
        solved_free(&solved);
        buf_free(&text);
    }
}

/* The contract's grids are too full for a bound or a hidden single to matter. */
static void sparse_grids_score_as_by_brute_force(void **state)
{
    static const char *const options[] = {
        "", "--on all", "--off all --on candidates,corner-bound,corners-first",
        "--off all --on candidates,hidden-single,largest-candidates", "--algorithm dlx"};
    for (int trial = 0; trial < 6; trial++) {
        struct rng rng = {(uint64_t)trial};
        struct buf text = {0};
        problem_target_sudoku.random(&rng, 46, &text);
        struct solved first = solve_text("target-sudoku", buf_text(&text), "--off optimality");
        assert_true(oracle_target_sudoku(buf_text(&text), buf_text(&first.answer)));
        for (int i = 0; i < COUNT(options); i++)
            assert_answer("target-sudoku", buf_text(&text), options[i], buf_text(&first.answer));
        solved_free(&first);
        buf_free(&text);
    }
}

static void assert_refused(const struct problem *problem, const char *text, int line,
                           const char *part)
{
    struct input input;
    struct error err;
    assert_false(
        input_parse(&input, problem, text, strlen(text), (struct source_pos){"f", 1, 1}, &err));
    assert_int_equal(err.line, line);
    assert_contains(err.text, part);
    input_free(&input);
}

static void inputs_as_people_write_them(void **state)
{
    const char *solved = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";
    assert_answer("sudoku", "1 . | 3 4\n3 4 | . 2\n----+----\n2 1 | 4 .\n. 3 | 2 1\n", "", solved);
    assert_answer("sudoku", "1.34\n34.2\n214.\n.321\n", "", solved);
    assert_answer("sudoku", "1.3434.2214..321\n11..............\nend\n", "",
                  "1234341221434321\nNo Solution!\n");
    assert_refused(&problem_sudoku, "1 0 3 4\n3 4 10 2\n2 1 4 0\n0 3 2\n", 2, "written together");
    assert_refused(&problem_sudoku, "1 0 3 4\n3 4 0 2\n2 -1 4 0\n0 3 2 1\n", 3, "'-'");
    assert_answer("exact-cover", "| numerals\n1 2 | 3\n3\n1 3\n2 3\n\n| skipped\n2\n", "", "2 4\n");
    assert_refused(&problem_exact_cover, "a b c\na\nb d\n", 3, "'d'");
    assert_refused(&problem_exact_cover, "a b c\na b a\n", 2, "twice");
    assert_refused(&problem_polyomino, "..\n..\nAA\nBB\n", 3, "blank line");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_counts),
        cmocka_unit_test(pentominoes_tile_six_by_ten),
        cmocka_unit_test(the_empty_grid_has_the_whole_matrix),
        cmocka_unit_test(links_are_rebuilt_exactly_and_end_whole),
        cmocka_unit_test(bit_sets_walk_the_same_tree_as_the_links),
        cmocka_unit_test(restoring_in_the_same_order_invents_a_cover),
        cmocka_unit_test(spoilt_links_never_hang),
        cmocka_unit_test(sparse_grids_score_as_by_brute_force),
        cmocka_unit_test(inputs_as_people_write_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
