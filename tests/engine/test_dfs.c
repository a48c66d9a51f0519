/* The depth-first engine against published counts, and its mistakes against known results. */
#include "support/support.h"

#include "base/rng.h"
#include "engine/memo.h"

static void queens_match_the_published_counts(void **state)
{
    static const struct {
        int n, solutions, nodes;
    } known[] = {{4, 2, 17},       {5, 10, 54},        {6, 4, 153},
                 {7, 40, 552},     {8, 92, 2057},      {9, 352, 8394},
                 {10, 724, 35539}, {11, 2680, 166926}, {12, 14200, 856189}};
    for (int i = 0; i < COUNT(known); i++) {
        struct solved solved =
            solve_text("queens", NUM(known[i].n), "--algorithm dfs --off redundancy,ordering");
        assert_int_equal(solved.value, known[i].solutions);
        assert_int_equal(solved.tally.nodes, known[i].nodes);
        solved_free(&solved);
    }
}

static void unpruned_queens_visit_the_whole_tree(void **state)
{
    struct solved solved = solve_text("queens", "8", "--algorithm dfs --off all --on column");
    assert_int_equal(solved.tally.nodes, 109601);
    assert_int_equal(solved.value, 92);
    solved_free(&solved);
}

static void goals_and_mistakes_give_their_known_results(void **state)
{
    static const struct {
        const char *problem, *input, *options, *answer;
        int nodes; /* 0: any */
    } cases[] = {
        {"queens", "8", "--algorithm dfs --set goal=first", "1 5 8 6 3 7 2 4\n", 0},
        {"queens", "5", "--algorithm dfs --set goal=count", "10\n", 0},
        {"knapsack", "5 4 1 1 2 1 3 1 4 1", "--set goal=count", "9\n", 0},
        {"eight-puzzle", "123456780", "--algorithm idastar --off parity", "-1\n", 0},
        {"queens", "4", "--algorithm dfs --off redundancy --on m1-no-undo", "0\n", 6},
        {"queens", "4", "--algorithm dfs --off redundancy --on m2-late-test --set goal=count",
         "2\n", 61},
        {"queens", "4", "--algorithm dfs --off redundancy --on m12-unmasked --set goal=count",
         "38\n", 0},
        {"tiles", "1 5 2 8 0 3 4 7 6", "--algorithm idastar", "8\n", 0},
        {"tiles", "1 5 2 8 0 3 4 7 6",
         "--algorithm idastar --set heuristic=manhattan --on m3-overestimate", "10\n", 0},
        {"knapsack", "1 2 1 1 1 2", "", "2\n", 0},
        {"knapsack", "1 2 1 1 1 2", "--on m10-short-key", "3\n", 0},
        {"sticks", "6 3 3 2 2 2 2", "", "7\n", 0},
        {"sticks", "6 3 3 2 2 2 2", "--on m11-any-fails", "14\n", 0},
        {"cake", "73 2", "", "54\n", 0},
        {"cake", "73 2", "--on narrow-bound", "59\n", 0},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct solved solved = solve_text(cases[i].problem, cases[i].input, cases[i].options);
        assert_string_equal(buf_text(&solved.answer), cases[i].answer);
        if (cases[i].nodes)
            assert_int_equal(solved.tally.nodes, cases[i].nodes);
        solved_free(&solved);
    }
}

static void a_budget_stops_the_run_without_an_answer(void **state)
{
    struct solved solved = solve_text("queens", "30", "--algorithm dfs --max-steps 1000");
    assert_int_equal(solved.status, RUN_OUT_OF_STEPS);
    assert_int_equal(solved.tally.steps, 1000);
    assert_string_equal(buf_text(&solved.answer), "");
    solved_free(&solved);

    solved =
        solve_text("knapsack", "9 5 1 1 2 1 3 1 4 1 5 1", "--off all --on memo --max-memory 1K");
    assert_int_equal(solved.status, RUN_OUT_OF_MEMORY);
    solved_free(&solved);
}

/* Bare values and full notes are mixed, and some last for more steps than 32 bits can count. */
static void a_memo_reads_as_it_stood_at_any_step(void **state)
{
    enum { WRITES = 3000, KEYS = 7 };
    static struct {
        uint64_t key, step;
        struct memo_note note;
    } log[WRITES];
    struct memo *memo = memo_new(1, true);
    struct rng rng = {1};
    uint64_t step = 1;
    for (int i = 0; i < WRITES; i++) {
        step += i % 100 ? 1 + rng_next(&rng) % 3 : 1ULL << 32;
        log[i].key = rng_next(&rng) % KEYS;
        log[i].step = step;
        log[i].note = (struct memo_note){i, i % 5 ? 0 : i, step - !(i % 11)};
        assert_true(memo_put(memo, &log[i].key, step, log[i].note, SIZE_MAX));
    }
    const struct memo_note *standing[KEYS] = {0};
    for (int i = 0; i < WRITES; i++) {
        struct memo_note note;
        const struct memo_note *before = standing[log[i].key];
        assert_int_equal(memo_get(memo, &log[i].key, log[i].step - 1, &note), before != NULL);
        if (before)
            assert_memory_equal(&note, before, sizeof note);
        assert_true(memo_get(memo, &log[i].key, log[i].step, &note));
        assert_memory_equal(&note, &log[i].note, sizeof note);
        standing[log[i].key] = &log[i].note;
    }
    memo_free(memo);
}

/* Key k first comes at step 2k + 1, and the even steps overwrite earlier keys. */
static void a_memo_lists_the_keys_that_it_had_at_any_step(void **state)
{
    enum { KEYS = 50, STEPS = 2 * KEYS, FORKED = 20, FORKED_AT = 2 * FORKED };
    const uint64_t *keys[KEYS];
    struct memo *memo = memo_new(1, true);
    for (uint64_t step = 1; step <= STEPS; step++)
        memo_put(memo, &(uint64_t){step / (step % 2 ? 2 : 6)}, step, (struct memo_note){.move = 1},
                 SIZE_MAX);
    for (uint64_t step = 0; step <= STEPS; step++) {
        int count = memo_newest_keys(memo, step, keys, KEYS);
        assert_int_equal(count, (step + 1) / 2);
        for (int i = 0; i < count; i++)
            assert_int_equal(*keys[i], count - 1 - i);
    }
    struct memo *fork = memo_over(memo, FORKED_AT);
    memo_put(fork, &(uint64_t){KEYS}, FORKED_AT + 1, (struct memo_note){0}, SIZE_MAX);
    memo_put(fork, &(uint64_t){0}, FORKED_AT + 2, (struct memo_note){0}, SIZE_MAX);
    assert_int_equal(memo_newest_keys(fork, STEPS, keys, KEYS), FORKED + 1);
    assert_int_equal(*keys[0], KEYS);
    memo_free(fork);
    memo_free(memo);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queens_match_the_published_counts),
        cmocka_unit_test(unpruned_queens_visit_the_whole_tree),
        cmocka_unit_test(goals_and_mistakes_give_their_known_results),
        cmocka_unit_test(a_budget_stops_the_run_without_an_answer),
        cmocka_unit_test(a_memo_reads_as_it_stood_at_any_step),
        cmocka_unit_test(a_memo_lists_the_keys_that_it_had_at_any_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
