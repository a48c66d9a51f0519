/* The contest problems of plain depth-first search: their mistakes, and inputs larger than the
 * contract's. */
#include "support/support.h"

#include "oracles/oracle.h"
#include "problems/registry.h"

static void each_mistake_has_its_counterexample(void **state)
{
    static const struct {
        const char *problem, *input, *mistake, *right, *wrong;
    } cases[] = {
        {"cryptarithm", "3 CAA BCB ACC", "assume-no-carry", "2 1 0\n", "-1\n"},
        {"cryptarithm", "3 CAA BCB ACC", "no-leading-zero", "2 1 0\n", "-1\n"},
        {"cryptarithm", "3 BBC BAA CBC", "ignore-top-carry", "0 1 2\n", "0 2 1\n"},
        {"doudizhu", "1 9 3 1 3 2 3 3 5 1 5 2 5 3 7 1 7 2 7 3", "never-split", "2\n", "3\n"},
        {"doudizhu", "1 8 3 1 4 1 5 1 5 2 5 3 6 1 6 2 6 3", "finish-at-leaves", "2\n", "3\n"},
        {"doudizhu", "1 9 3 1 4 1 5 1 6 1 7 1 7 2 8 1 8 2 8 3", "longest-run-only", "2\n", "3\n"},
        {"doudizhu", "1 5 9 1 9 2 9 3 0 1 0 2", "jokers-pair", "2\n", "1\n"},
        {"mayan", "1 0 0 0 1 1 0 1 0", "right-only", "3 0 -1\n", "-1\n"},
        {"mayan", "2 0 0 0 1 1 0 1 0", "skip-equal", "3 0 1\n3 0 -1\n", "-1\n"},
        {"mayan", "2 1 0 0 1 2 0 2 2 0 1 0", "cap-per-drag", "0 0 1\n3 0 1\n", "-1\n"},
        {"mayan", "2 0 1 0 0 1 0 1 0", "forget-drags", "3 0 1\n1 0 1\n", "-1\n"},
        {"mayan", "4 2 1 1 0 0 1 0 0 2 2 0", "under-three", "2 0 -1\n0 0 1\n1 0 1\n4 0 -1\n",
         "-1\n"},
        {"mayan", "2 1 0 0 1 0 1 0 0", "finish-early", "2 0 1\n0 0 1\n", "0 0 1\n"},
        {"birds", "1 6 0 1 2.25 2 4 4 0.8 4 4.8 5 7.5 8 4", "greedy", "3\n", "4\n"},
        {"birds", "1 3 0 1 1 2 4 3 9", "any-curve", "3\n", "1\n"},
        {"birds", "1 2 0 0.1 0.3 0.7 2.1", "any-curve", "2\n", "1\n"},
        {"treasure", "7 8 1 2 5 1 5 8 2 3 4 2 4 3 3 7 1 4 6 6 4 7 6 6 7 3", "forget-depth", "39\n",
         "42\n"},
        {"treasure", "5 5 1 2 9 1 3 8 1 5 7 3 4 3 3 5 2", "nearest-room", "27\n", "29\n"},
        {"treasure", "3 2 1 2 1 2 3 1", "first-room-only", "2\n", "3\n"},
        {"subsets", "submasks 101", "stop-at-zero", "4\n101\n100\n001\n000\n",
         "3\n101\n100\n001\n"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_string_equal(ANSWER(cases[i].problem, cases[i].input, ""), cases[i].right);
        assert_string_equal(
            ANSWER(cases[i].problem, cases[i].input, FORMAT("--on %s", cases[i].mistake)),
            cases[i].wrong);
    }
}

/* Splits, four with two, deep trees and long chains need more room than the contract gives. */
static void larger_inputs_agree_with_the_oracles(void **state)
{
    static const struct {
        const struct problem *problem;
        bool (*oracle)(const char *input, const char *answer);
        int size, trials;
    } cases[] = {
        {&problem_doudizhu, oracle_doudizhu, 11, 150},
        {&problem_doudizhu, oracle_doudizhu, 16, 20},
        {&problem_birds, oracle_birds, 10, 30},
        {&problem_treasure, oracle_treasure, 8, 20},
        {&problem_cryptarithm, oracle_cryptarithm, 14, 20},
    };
    struct rng rng = {1};
    struct buf text = {0};
    for (int i = 0; i < COUNT(cases); i++)
        for (int trial = 0; trial < cases[i].trials; trial++) {
            buf_cut(&text, 0);
            cases[i].problem->random(&rng, cases[i].size, &text);
            const char *answer = ANSWER(cases[i].problem->id, buf_text(&text), "");
            if (!cases[i].oracle(buf_text(&text), answer))
                fail_msg("wrong answer\n%sfor\n%s", answer, buf_text(&text));
        }
    buf_free(&text);
}

static void inputs_without_a_solution_say_so(void **state)
{
    assert_string_equal(ANSWER("cryptarithm", "2 AB AB BB", ""), "-1\n");
    assert_string_equal(ANSWER("treasure", "3 1 1 2 5", ""), "-1\n");
    assert_string_equal(ANSWER("mayan", "1 0 0 0 0 0", ""), "-1\n");
}

static void loops_over_masks_match_their_formulas(void **state)
{
    assert_string_equal(ANSWER("subsets", "pairs 1111111111", ""), "59049\n");
    assert_string_equal(ANSWER("subsets", "gosper 000000011111", "--set goal=count"), "792\n");
    assert_string_equal(ANSWER("subsets", "gosper 000", ""), "1\n000\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_has_its_counterexample),
        cmocka_unit_test(larger_inputs_agree_with_the_oracles),
        cmocka_unit_test(inputs_without_a_solution_say_so),
        cmocka_unit_test(loops_over_masks_match_their_formulas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
