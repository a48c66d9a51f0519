/* The deepening problems: their mistakes, and their subtler rules on every small input. */
#include "support/support.h"

#include "oracles/oracle.h"
#include "problems/tiles/tiles.h"

static void each_mistake_has_its_counterexample(void **state)
{
    static const struct {
        const char *problem, *input, *mistake, *right, *wrong;
    } cases[] = {
        {"egyptian", "19 45", "first-found", "5 6 18\n", "3 12 180\n"},
        {"egyptian", "4 17", "greedy", "6 17 102\n", "5 29 1233 3039345\n"},
        {"knights", "1 1*111 01111 00111 00001 00000", "count-gap", "1\n", "3\n"},
        {"pancakes", "2 1 3", "raw-radii", "0\n", "1\n"},
        {"pancakes", "2 2 1", "no-gaps-is-goal", "1\n", "0\n"},
        {"booksort", "1 4 1 3 2 4", "divide-by-two", "1\n", "2\n"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct solved right = solve_text(cases[i].problem, cases[i].input, "");
        struct solved wrong =
            solve_text(cases[i].problem, cases[i].input, FORMAT("--on %s", cases[i].mistake));
        assert_string_equal(buf_text(&right.answer), cases[i].right);
        assert_string_equal(buf_text(&wrong.answer), cases[i].wrong);
        solved_free(&right);
        solved_free(&wrong);
    }
}

/* The contract's fractions are too small for the equation to skip much. */
static void solving_for_the_last_two_terms_skips_no_sum(void **state)
{
    struct rng rng = {1};
    for (int trial = 0; trial < 150; trial++) {
        int b = rng_between(&rng, 20, 300);
        assert_same_answer("egyptian", FORMAT("%d %d", rng_between(&rng, 1, b / 2), b), "",
                           "--off last-two");
    }
}

static void keeping_links_loses_no_shortest_way(void **state)
{
    int books[] = {1, 2, 3, 4, 5, 6};
    do {
        struct buf input = {0};
        buf_add(&input, "1 6");
        for (int i = 0; i < COUNT(books); i++)
            buf_printf(&input, " %d", books[i]);
        assert_same_answer("booksort", buf_text(&input), "", "--off keep-links");
        buf_free(&input);
    } while (next_permutation(books, COUNT(books)));
}

/* Any walk of the blank keeps a board solvable, and swapping two tiles then spoils it. */
static void parity_tells_walks_from_swaps(void **state)
{
    struct rng rng = {2};
    for (int trial = 0; trial < 60; trial++) {
        struct tiles tiles = {.side = 3 + trial % 3};
        tiles.cells = tiles.side * tiles.side;
        for (int i = 0; i < tiles.cells; i++)
            tiles.start[i] = tiles.goal[i] = (uint8_t)i;
        int blank = 0;
        for (int i = 0; i < 500; i++) {
            int to = rng_between(&rng, 0, tiles.cells - 1), side = tiles.side;
            if (abs(to / side - blank / side) + abs(to % side - blank % side) != 1)
                continue;
            tiles.start[blank] = tiles.start[to];
            tiles.start[blank = to] = 0;
        }
        assert_true(tiles_solvable(&tiles));
        int a = (blank + 1) % tiles.cells, b = (blank + 2 + trial % 7) % tiles.cells;
        uint8_t tile = tiles.start[a];
        tiles.start[a] = tiles.start[b];
        tiles.start[b] = tile;
        assert_false(tiles_solvable(&tiles));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_has_its_counterexample),
        cmocka_unit_test(solving_for_the_last_two_terms_skips_no_sum),
        cmocka_unit_test(keeping_links_loses_no_shortest_way),
        cmocka_unit_test(parity_tells_walks_from_swaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
