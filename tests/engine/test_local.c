/* Local search, random-order search and fallbacks, against known figures. */
#include "support/support.h"

#include "engine/local/loop.h"
#include "oracles/oracle.h"
#include "problems/registry.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char two_valleys[] = "10 3\n3 2 1 2 3 4 3 2 0 2\n";

static int reaches_bottom(const char *options)
{
    int runs = 0;
    for (int seed = 1; seed <= 200; seed++) {
        struct solved solved =
            solve_text("landscape", two_valleys, FORMAT("--seed %d %s", seed, options));
        runs += solved.value == 0;
        solved_free(&solved);
    }
    return runs;
}

#define WARM "--algorithm anneal --set temperature=5 --set moves=300"

static void only_a_warm_walker_crosses_the_ridge(void **state)
{
    assert_in_range(reaches_bottom(WARM " --set cooling=0.99"), 150, 195);
    assert_in_range(reaches_bottom(WARM " --set cooling=0.9"), 15, 70);
    assert_int_equal(reaches_bottom(WARM " --set cooling=0.99 --on m9-cold-start"), 0);
    assert_int_equal(reaches_bottom("--algorithm climb"), 0);
    assert_int_equal(reaches_bottom("--algorithm climb --set restarts=30"), 200);
}

/* Fails unless the lesson has this text once in each language. */
static void assert_lesson_says(const char *lesson, const char *text)
{
    const char *file = read_file(FORMAT("%s/lessons/%s.yaml", getenv("SOURCE_ROOT"), lesson));
    assert_contains(file, text);
    assert_contains(strstr(file, text) + 1, text);
}

/* A lesson cannot compute figures over many seeds, so these two tests hold its tables true. */
static void the_annealing_lesson_counts_its_lucky_seeds(void **state)
{
    static const struct {
        const char *cooling; /* NULL for hill climbing */
        int moves;
    } rows[] = {{NULL, 60}, {"0.9", 600}, {"0.995", 600}, {"0.9995", 6000}};
    for (int i = 0; i < COUNT(rows); i++) {
        const char *cooling = rows[i].cooling;
        const char *method =
            cooling ? FORMAT("anneal --set temperature=4 --set cooling=%s", cooling) : "climb";
        int lucky = 0;
        for (int seed = 1; seed <= 100; seed++) {
            struct solved solved = solve_text(
                "landscape", input_example(&problem_landscape),
                FORMAT("--algorithm %s --set moves=%d --seed %d", method, rows[i].moves, seed));
            lucky += solved.value == 0;
            solved_free(&solved);
        }
        assert_lesson_says("annealing",
                           FORMAT("%s | %d | %d |", cooling ? cooling : "", rows[i].moves, lucky));
    }
}

static void the_restarts_lesson_counts_its_lucky_seeds(void **state)
{
    int seeds[3] = {0}, worst_seed = 0;
    uint64_t worst = 0, within_100 = 0, beyond_100 = 0;
    for (int seed = 1; seed <= 100; seed++) {
        struct solved solved = solve_text(
            "queens", "22",
            FORMAT(
                "--algorithm random-dfs --off mirror --set goal=first --set moves=100000 --seed %d",
                seed));
        uint64_t nodes = solved.tally.nodes;
        seeds[(nodes > 100) + (nodes > 1000)]++;
        within_100 += MIN(nodes, 100);
        beyond_100 += nodes - MIN(nodes, 100);
        worst_seed = nodes > worst ? seed : worst_seed;
        worst = MAX(worst, nodes);
        solved_free(&solved);
    }
    assert_lesson_says("restarts", FORMAT("| %d | %d | %d |", seeds[0], seeds[1], seeds[2]));
    assert_int_equal(worst_seed, 31);                              /* the seed of that page */
    assert_in_range((int)beyond_100 / (100 - seeds[0]), 600, 699); /* "over 600 more" */
    assert_in_range((int)within_100 / seeds[0], 150, 249);         /* "about 200" with restarts */
}

static void the_acceptance_test_is_the_exponential(void **state)
{
    struct rng rng = {1};
    for (int i = 0; i < 100000; i++) {
        double x = rng_unit(&rng) * (i % 2 ? 4 : 600), draw;
        assert_true(fabs(local_exp(-x) / exp(-x) - 1) < 1e-12);
        bool accepted = local_accepts(true, 8 * x, 8, &rng, &draw);
        assert_int_equal(accepted, draw < exp(-x));
    }
}

static void parameters_set_the_work(void **state)
{
    static const struct {
        const char *options;
        uint64_t runs, moves;
    } cases[] = {
        {"--set moves=50 --set restarts=7", 7, 50},
        {"--set moves=50 --set budget=1000", 10, 50}, /* a run is 101 steps */
        {"--set moves=50 --set budget=1000 --set restarts=3", 3, 50},
        {"--set temperature=256 --set cooling=0.5 --set moves=auto", 1, 10}, /* down to 1/4 */
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct solved solved =
            solve_text("landscape", two_valleys, FORMAT("--algorithm anneal %s", cases[i].options));
        assert_int_equal(solved.tally.rounds, cases[i].runs);
        assert_int_equal(solved.tally.nodes, cases[i].runs * (cases[i].moves + 1));
        assert_false(solved_exact(&solved));
        solved_free(&solved);
    }
}

static void assert_near(double a, double b)
{
    assert_true(fabs(a - b) <= 1e-9 * (1 + fabs(a)));
}

/* Moves are scored by difference; the whole cost, worked out afresh, must agree. */
static void check_differences(const struct subject *subject, int trial)
{
    struct input input;
    struct buf text = {0};
    struct setup setup = random_trial(subject, trial, &input, &text);
    struct run *run = run_start(&setup, input.instances[0], true), *leaper = run_clone(run);
    const struct local *local = local_of(run);
    while (run->tally.steps < 1000 && run_step(run)) {
        assert_near(local_cost(local), local->model->cost(&run->ctx, local->state));
        if (run->outcome.found)
            assert_near(run->outcome.value, local->model->cost(&run->ctx, run->outcome.state));
        assert_true(local->anneals || local->kicks || run->event.kind != EVENT_UPHILL);
    }
    run_to(leaper, run->tally.steps);
    assert_memory_equal(local->state, local_of(leaper)->state, local->state_size);
    assert_memory_equal(local->samples, local_of(leaper)->samples, sizeof local->samples);
    assert_memory_equal(local->results, local_of(leaper)->results, sizeof local->results);
    run_free(leaper);
    run_free(run);
    input_free(&input);
    buf_free(&text);
}

static void differences_add_up_to_the_cost(void **state)
{
    for (int p = 0; p < problem_count; p++)
        for (int m = 0; m < problems[p]->method_count; m++)
            for (int trial = 0; trial < 8; trial++)
                if (problems[p]->methods[m].algorithm->engine == &engine_local)
                    check_differences(&(struct subject){problems[p], &problems[p]->methods[m]},
                                      trial);
}

static void the_knot_settles_in_valleys_and_on_holes(void **state)
{
    static const char *const tables[] = {
        "2\n-10000 -9999 1000\n10000 9973 999\n",
        "4\n-10000 0 1000\n-9000 30 1000\n9000 -10 1000\n10000 20 1000\n",
        "3\n0 0 1000\n9000 1 708\n-2 9000 707\n",
        "4\n5 5 3\n5 5 3\n9 9 2\n-7 3 4\n",
        "1\n-4 0 9\n",
    };
    for (int i = 0; i < 2 * COUNT(tables); i++) {
        struct solved solved = solve_text("balance-point", tables[i / 2], FORMAT("--seed %d", i));
        assert_true(oracle_balance_point(tables[i / 2], buf_text(&solved.answer)));
        solved_free(&solved);
    }
    assert_false(oracle_balance_point(tables[4], "-4.002 0.000\n"));
}

static void a_shuffled_tree_is_the_same_tree(void **state)
{
    struct solved all = solve_text("queens", "8", "--algorithm random-dfs --off redundancy");
    assert_int_equal(all.tally.nodes, 2057);
    assert_true(all.value == 92);
    solved_free(&all);
}

static void restarts_find_what_a_fixed_order_misses(void **state)
{
    const char *first = "--set goal=first --max-steps 300000";
    struct solved fixed = solve_text("queens", "30", FORMAT("%s --algorithm dfs", first));
    struct solved lucky = solve_text("queens", "30", FORMAT("%s --algorithm random-dfs", first));
    struct solved hasty = solve_text(
        "queens", "30", FORMAT("%s --algorithm random-dfs --set moves=9 --set restarts=4", first));
    assert_false(fixed.found);
    assert_true(lucky.found);
    assert_true(hasty.out_of_restarts);
    assert_int_equal(hasty.tally.nodes, 4 * 9);
    assert_string_equal(buf_text(&hasty.answer), ""); /* not "no solution" */
    solved_free(&fixed);
    solved_free(&lucky);
    solved_free(&hasty);
}

/* Towns 10 apart on an 8 by 8 grid have a tour of 640. */
static void an_exact_search_that_drags_gives_way(void **state)
{
    struct buf text = {0};
    buf_add(&text, "DIMENSION: 64\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n");
    for (int i = 0; i < 64; i++)
        buf_printf(&text, "%d %d %d\n", i + 1, i % 8 * 10, i / 8 * 10);
    struct solved left = solve_text("tsp", buf_text(&text), "--off all --max-steps 130000");
    struct solved named =
        solve_text("tsp", buf_text(&text), "--off all --max-steps 300000 --algorithm dfs");
    assert_string_equal(left.setup.method->algorithm->id, "ils");
    assert_int_equal(left.tally.steps, 130000);
    assert_in_range(left.value, 640, 660);
    assert_false(solved_exact(&left));
    assert_int_equal(named.gave_up_after, 0);
    solved_free(&left);
    solved_free(&named);
    buf_free(&text);
}

static void every_tsplib_layout_is_read(void **state)
{
#define MATRIX(layout) "EXPLICIT\nEDGE_WEIGHT_FORMAT: " layout "\nEDGE_WEIGHT_SECTION\n"
    static const struct {
        const char *text, *length;
    } cases[] = {
        {MATRIX("FULL_MATRIX") "0 1 2 40\n1 0 80 16\n2 80 0 32\n40 16 32 0", "51\n"},
        {MATRIX("UPPER_ROW") "1 2 40 80 16 32\nEOF", "51\n"},
        {MATRIX("UPPER_DIAG_ROW") "0 1 2 40 0 80 16 0 32 0", "51\n"},
        {MATRIX("LOWER_ROW") "1 2 80 40 16 32", "51\n"},
        {MATRIX("LOWER_DIAG_ROW") "0 1 0 2 80 0 40 16 32 0", "51\n"},
        {"EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 1 1\n3 2e0 0\n4 1 -1", "4\n"},
        {"CEIL_2D\nNODE_COORD_SECTION\n1 0 0\n2 1 1\n3 2 0\n4 1 -1", "8\n"},
        {"ATT\nNODE_COORD_SECTION\n1 0 0\n2 0 10\n3 10 10\n4 10 0", "16\n"},
        /* Along the equator, where a degree is 111.3 km and .30 is half of one. */
        {"GEO\nNODE_COORD_SECTION\n1 0 -0.30\n2 0 0.30\n3 0 1.30\n4 0 2.30", "670\n"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct solved solved = solve_text(
            "tsp", FORMAT("NAME : x\nDIMENSION : 4\nEDGE_WEIGHT_TYPE: %s", cases[i].text), "");
        assert_string_equal(buf_text(&solved.answer), cases[i].length);
        solved_free(&solved);
    }
}

/* Four equal weights at the corners of a convex figure balance where its diagonals cross. */
static void the_knot_is_found_in_a_flat_valley(void **state)
{
    struct rng rng = {1};
    for (int trial = 0; trial < 40; trial++) {
        int slope = trial % 5 - 2, left = -rng_between(&rng, 20000, 45000);
        int right = rng_between(&rng, 20000, 45000), up = rng_between(&rng, 1, 3);
        int above = rng_between(&rng, -19000, 19000), below = rng_between(&rng, -19000, 19000);
        const char *holes =
            FORMAT("4\n%d %d 900\n%d %d 900\n%d %d 900\n%d %d 900\n", above, slope * above + up,
                   left, slope * left, below, slope * below - 1, right, slope * right);
        const char *answer = ANSWER("balance-point", holes, "");
        double x = below + (above - below) / (up + 1.0);
        assert_true(fabs(strtod(answer, NULL) - x) < 0.0006);
        assert_true(fabs(strtod(strchr(answer, ' '), NULL) - slope * x) < 0.0006);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_knot_is_found_in_a_flat_valley),
        cmocka_unit_test(only_a_warm_walker_crosses_the_ridge),
        cmocka_unit_test(the_annealing_lesson_counts_its_lucky_seeds),
        cmocka_unit_test(the_restarts_lesson_counts_its_lucky_seeds),
        cmocka_unit_test(the_acceptance_test_is_the_exponential),
        cmocka_unit_test(parameters_set_the_work),
        cmocka_unit_test(differences_add_up_to_the_cost),
        cmocka_unit_test(the_knot_settles_in_valleys_and_on_holes),
        cmocka_unit_test(a_shuffled_tree_is_the_same_tree),
        cmocka_unit_test(restarts_find_what_a_fixed_order_misses),
        cmocka_unit_test(an_exact_search_that_drags_gives_way),
        cmocka_unit_test(every_tsplib_layout_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
