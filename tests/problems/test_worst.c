/* The families of input that are hardest for a problem's other rules. tests/bench/worst.c times
 * larger ones. */
#include "support/support.h"

#include "base/rng.h"

static void even_weights_do_not_chase_an_odd_capacity(void **state)
{
    enum { ITEMS = 40, CAPACITY = 2001 };
    bool made[CAPACITY + 1] = {true};
    struct rng rng = {1};
    struct buf text = {0};
    buf_printf(&text, "%d %d", CAPACITY, ITEMS);
    for (int i = 0; i < ITEMS; i++) {
        int weight = 2 * rng_between(&rng, 1, 100);
        buf_printf(&text, " %d %d", weight, weight);
        for (int sum = CAPACITY; sum >= weight; sum--)
            made[sum] |= made[sum - weight];
    }
    assert_true(made[CAPACITY - 1]);
    uint64_t nodes = assert_answer("knapsack", buf_text(&text), "", "2000\n");
    assert_true(20 * nodes <
                assert_answer("knapsack", buf_text(&text), "--off round-room", "2000\n"));
    buf_free(&text);
}

static void a_board_of_the_wrong_area_is_refused_at_the_root(void **state)
{
    static const char *const boards[] = {"8 8", "7 8", "16 16"};
    for (int i = 0; i < COUNT(boards); i++)
        assert_int_equal(assert_answer("polyomino", boards[i], "", "0\n0\n"), 1);
    /* The domino is in no tiling, and the two triominoes tile the board in two ways. */
    for (int links = 0; links < 2; links++)
        assert_answer("polyomino", "2 3\n\nAAA BBB CC\n", links ? "--algorithm dlx" : "",
                      "1\n2\nAAA\nBBB\n");
}

/* The second input has many routes of equal length, which the memo and the rule must not both cut.
 */
static void a_cluster_with_far_pieces_is_not_searched_in_every_order(void **state)
{
    static const char *const cluster = "12  200 0  -100 173  -100 -173  .3 .9  -.7 .2  .8 -.4  -.1 "
                                       "-.6  .5 .1  -.9 -.8  .2 -.2  -.4 .7  .9 .6";
    static const char *const ties = "10  1 0  1 0  -1 0  0 1  0 -1  1 1  -1 -1  0 0  9 0  -9 0";
    static const char *const table = "--off all --on known-value"; /* the textbook's subset DP */
    struct solved plain = solve_text("cheese", cluster, "--off reverse-shorter");
    uint64_t nodes = assert_answer("cheese", cluster, "", buf_text(&plain.answer));
    assert_true(2 * nodes < plain.tally.nodes);
    assert_same_answer("cheese", cluster, "", table);
    assert_same_answer("cheese", ties, "", table);
    solved_free(&plain);
}

/* A flip is barred without being built only while h counts the plate. With the plate left out, the
 * engine builds every child, so that search is a check on the other. */
static void swapped_pairs_take_as_many_flips_when_every_stack_is_built(void **state)
{
    struct buf text = {0};
    for (int n = 2; n <= 12; n += 2) {
        buf_cut(&text, 0);
        buf_printf(&text, "%d", n);
        for (int i = 0; i < n; i++)
            buf_printf(&text, " %d", (i ^ 1) + 1);
        assert_same_answer("pancakes", buf_text(&text), "", "--off count-plate");
    }
    buf_free(&text);
}

/* The widest range has few partners for a left sum, and the narrowest has hundreds. */
static void four_lists_agree_with_a_table_of_counts(void **state)
{
    enum { ROWS = 100, LARGEST = 20000 };
    static int ways[4 * LARGEST + 1];
    struct rng rng = {1};
    struct buf text = {0};
    for (int largest = 2; largest <= LARGEST; largest *= 10) {
        int lists[4][ROWS];
        long long count = 0;
        buf_cut(&text, 0);
        buf_printf(&text, "%d", ROWS);
        for (int i = 0; i < 4 * ROWS; i++)
            buf_printf(&text, " %d", lists[i % 4][i / 4] = rng_between(&rng, -largest, largest));
        memset(ways, 0, sizeof ways);
        for (int i = 0; i < ROWS * ROWS; i++)
            ways[2 * LARGEST + lists[0][i / ROWS] + lists[1][i % ROWS]]++;
        for (int i = 0; i < ROWS * ROWS; i++)
            count += ways[2 * LARGEST - lists[2][i / ROWS] - lists[3][i % ROWS]];
        struct solved solved = solve_text("four-sum", buf_text(&text), "");
        assert_int_equal(solved.count, count);
        assert_true(solved.peak_bytes <
                    2 * sizeof(int64_t) * ROWS * ROWS); /* the lists are narrow */
        solved_free(&solved);
    }
    buf_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_weights_do_not_chase_an_odd_capacity),
        cmocka_unit_test(a_board_of_the_wrong_area_is_refused_at_the_root),
        cmocka_unit_test(a_cluster_with_far_pieces_is_not_searched_in_every_order),
        cmocka_unit_test(swapped_pairs_take_as_many_flips_when_every_stack_is_built),
        cmocka_unit_test(four_lists_agree_with_a_table_of_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
