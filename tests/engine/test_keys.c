/* Problems whose difficulty is the key of a state: their mistakes, their tie-breaks, and inputs
 * larger than the contract's. */
#include "support/support.h"

#include "oracles/oracle.h"
#include "problems/registry.h"

static const char knobs[] = "1 4 8 12 10  4 4 3 9 4  1 1 2 9 4  2 5 10 3 2  4 3 6 6 9  4 9 11 9 11 "
                            "1 1 11 9 5  4 6 3 12 9  4 5 4 8 6  4 1 12 7 5  4 5 9 7 10  3 6 8 4 8";

static void each_mistake_has_its_counterexample(void **state)
{
    static const struct {
        const char *problem, *input, *options, *right, *wrong;
    } cases[] = {
        {"magic-board", "5 8 7 6 3 2 1 4", "--off commute --on c-first", "2\nAB\n", "2\nBA\n"},
        {"magic-board", "1 2 3 4 8 7 6 5", "--on read-by-rows", NULL, "0\n\n"},
        {"superstring", "2 ABC B", "--on no-suffix-masks", "ABC\n", "ABCB\n"},
        {"superstring", "2 AB AB", "--on assign-mask", "AB\n", "-1\n"},
        {"superstring", "2 A B", "--on forget-mask", "AB\n", "-1\n"},
        {"path-budget", "2 2 9  1 2 1  2 1 1", "--algorithm astar --on pass-goal", "1\n", "3\n"},
        {"path-budget", "2 2 3.3  1 2 1.1  1 2 2.2", "--on strict-budget", "2\n", "1\n"},
        {"cantor", "rank 1 2 3", "--on count-used", "0\n", "3\n"},
        {"zobrist", "1 2 3 4 0 5 6 7 8 RD", "--set bits=1 --on trust-key", "3\n", NULL},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const char *right = ANSWER(cases[i].problem, cases[i].input, "");
        const char *wrong = ANSWER(cases[i].problem, cases[i].input, cases[i].options);
        assert_string_not_equal(right, wrong);
        if (cases[i].right)
            assert_string_equal(right, cases[i].right);
        if (cases[i].wrong)
            assert_string_equal(wrong, cases[i].wrong);
    }
}

static void the_mechanism_has_a_trap_in_each_direction(void **state)
{
    const char *late = ANSWER("mechanism", knobs, "--algorithm bidirectional --on late-link");
    assert_true(oracle_mechanism(knobs, ANSWER("mechanism", knobs, "")));
    assert_int_equal(*ANSWER("mechanism", knobs, ""), '6');
    assert_int_equal(*ANSWER("mechanism", knobs, "--on unhalved"), '8');
    assert_false(oracle_mechanism(knobs, late));
}

/* Knobs that drag themselves make two ways back into a state, or none. */
static void every_way_of_turning_knobs_agrees(void **state)
{
    static const char *const options[] = {"--algorithm astar", "--algorithm bidirectional",
                                          "--algorithm idastar"};
    struct rng rng = {1};
    struct buf text = {0};
    for (int trial = 0; trial < 30; trial++) {
        int links[12][4], at[12] = {0};
        for (int i = 0; i < 48; i++)
            links[i / 4][i % 4] = rng_between(&rng, 0, 2) ? rng_between(&rng, 0, 11) : i / 4;
        for (int turns = 0; turns < 4;) {
            int knob = rng_between(&rng, 0, 11), steps = rng_between(&rng, 1, 2);
            int other = links[knob][(at[knob] + 4 - steps) % 4];
            if ((other == knob) != (steps == 2))
                continue;
            at[knob] = (at[knob] + 3) % 4;
            at[other] = (at[other] + 3) % 4;
            turns++;
        }
        buf_cut(&text, 0);
        for (int i = 0; i < 60; i++)
            buf_printf(&text, "%d ", 1 + (i % 5 ? links[i / 5][i % 5 - 1] : at[i / 5]));
        for (int i = 0; i < COUNT(options); i++)
            assert_true(oracle_mechanism(text.data, ANSWER("mechanism", text.data, options[i])));
    }
    buf_free(&text);
}

static void an_odd_number_of_steps_is_refused_at_once(void **state)
{
    struct solved solved = solve_text("mechanism", FORMAT("2%s", knobs + 1), "");
    assert_string_equal(buf_text(&solved.answer), "-1\n");
    assert_int_equal(solved.tally.nodes, 0);
    solved_free(&solved);
}

static void longer_words_agree_with_the_oracle(void **state)
{
    struct rng rng = {2};
    struct buf text = {0};
    for (int trial = 0; trial < 60; trial++) {
        buf_cut(&text, 0);
        buf_add(&text, "6");
        for (int i = 0; i < 6 * 7; i++)
            if (i % 7 < 2 || rng_between(&rng, 0, 3))
                buf_printf(&text, "%c", i % 7 ? 'A' + rng_between(&rng, 0, 1) : ' ');
        assert_true(oracle_superstring(text.data, ANSWER("superstring", text.data, "")));
    }
    buf_free(&text);
}

static void a_circle_that_leads_nowhere_ends_with_the_budget(void **state)
{
    assert_string_equal(
        ANSWER("path-budget", "3 3 50  1 3 1  1 2 1  2 2 1", "--algorithm astar --off all"), "1\n");
    assert_string_equal(ANSWER("path-budget", "3 2 50  1 2 1  2 2 1", ""), "0\n");
}

/* These heaps are deep enough to be merged and shared, as the contract's are not. */
static void detours_buy_the_same_walks_as_astar(void **state)
{
    struct rng rng = {3};
    struct buf text = {0};
    for (int size = 10; size < 70; size += 3) {
        buf_cut(&text, 0);
        problem_path_budget.random(&rng, size, &text);
        assert_string_equal(ANSWER("path-budget", text.data, "--algorithm dijkstra"),
                            ANSWER("path-budget", text.data, "--algorithm astar"));
    }
    buf_free(&text);
}

static void the_largest_ranks_go_there_and_back(void **state)
{
    static const char *const ranks[] = {"0\n", "1234567890123456789\n", "2432902008176639999\n"};
    for (int i = 0; i < COUNT(ranks); i++) {
        const char *order = ANSWER("cantor", FORMAT("unrank 20 %s", ranks[i]), "");
        assert_string_equal(ANSWER("cantor", FORMAT("rank %s", order), ""), ranks[i]);
    }
}

static void collisions_do_not_change_the_count(void **state)
{
    for (int bits = 1; bits <= 32; bits++)
        assert_string_equal(ANSWER("zobrist", "1 2 3 4 0 5 6 7 8 RDLU RDLU RDLU RDLU",
                                   FORMAT("--set bits=%d", bits)),
                            "12\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_has_its_counterexample),
        cmocka_unit_test(the_mechanism_has_a_trap_in_each_direction),
        cmocka_unit_test(every_way_of_turning_knobs_agrees),
        cmocka_unit_test(an_odd_number_of_steps_is_refused_at_once),
        cmocka_unit_test(longer_words_agree_with_the_oracle),
        cmocka_unit_test(a_circle_that_leads_nowhere_ends_with_the_budget),
        cmocka_unit_test(detours_buy_the_same_walks_as_astar),
        cmocka_unit_test(the_largest_ranks_go_there_and_back),
        cmocka_unit_test(collisions_do_not_change_the_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
