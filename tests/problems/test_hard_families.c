/* Families of legal inputs that defeat the classic prunings. The extra rules must keep the answer
 * on small members of each, and finish large ones in few steps. */
#include "support/support.h"

#include "problems/registry.h"

#include <stdlib.h>

#define STICKS_EXTRAS "too-little,same-rest,crowded,remainders,two-for-one"

/* All but `odd` of the lengths are multiples of `unit`. */
static const char *pieces(struct rng *rng, int n, int low, int high, int unit, int odd,
                          struct buf *text)
{
    buf_cut(text, 0);
    buf_printf(text, "%d\n", n);
    for (int i = 0; i < n; i++) {
        int length = rng_between(rng, low, high);
        buf_printf(text, "%d ", i < odd ? length : MAX(length / unit, 1) * unit);
    }
    return buf_text(text);
}

static void sticks_keep_their_answer_in_any_company(void **state)
{
    static const char *const rules[] = {"longest-first", "in-order",   "skip-equal", "first-fails",
                                        "exact-fails",   "too-little", "same-rest",  "crowded",
                                        "remainders",    "two-for-one"};
    struct buf text = {0}, options = {0};
    struct rng rng = {1};
    for (int trial = 0; trial < 600; trial++) {
        pieces(&rng, rng_between(&rng, 7, 9), trial % 2 ? 1 : 4, 8, 1 + trial % 5 / 3, 2, &text);
        buf_cut(&options, 0);
        for (int i = 0; i < COUNT(rules); i++)
            if (!rng_between(&rng, 0, 2))
                buf_printf(&options, " --off %s", rules[i]);
        assert_true(oracle_accepts(&problem_sticks, buf_text(&text),
                                   ANSWER("sticks", buf_text(&text), buf_text(&options))));
    }
    for (int trial = 0; trial < 150; trial++)
        assert_same_answer("sticks", pieces(&rng, 22, 2 + trial % 12, 25, 1 + trial % 3, 5, &text),
                           "", "--off " STICKS_EXTRAS);
    buf_free(&text);
    buf_free(&options);
}

static void long_or_even_pieces_take_few_steps(void **state)
{
    struct buf text = {0};
    struct rng rng = {2};
    for (int trial = 0; trial < 60; trial++) {
        int unit = 1 + trial % 3;
        pieces(&rng, 60 + trial % 6, unit == 1 ? 25 : 10, 50, unit, trial % 7, &text);
        struct solved solved = solve_text("sticks", buf_text(&text), "--max-steps 20000000");
        assert_int_equal(solved.status, RUN_COMPLETE);
        solved_free(&solved);
    }
    buf_free(&text);
}

/* The quiet loop is another one when the unused pieces fit in one word. */
static void sticks_count_alike_on_both_sides_of_64_pieces(void **state)
{
    struct buf text = {0};
    struct rng rng = {3};
    for (int n = 63; n <= 67; n++) {
        struct input inputs[2];
        pieces(&rng, n, 10, 50, 2, 0, &text);
        struct run *watched =
            start_run("sticks", buf_text(&text), "--off " STICKS_EXTRAS, false, &inputs[0]);
        struct run *quiet =
            start_run("sticks", buf_text(&text), "--off " STICKS_EXTRAS, false, &inputs[1]);
        for (uint64_t until = 1; until < 200000; until += until / 2 + 1) {
            while (watched->tally.steps < until && run_step(watched))
                continue;
            run_to(quiet, until);
            assert_memory_equal(&watched->tally, &quiet->tally, sizeof quiet->tally);
            assert_int_equal(watched->event.move, quiet->event.move);
        }
        run_free(watched);
        run_free(quiet);
        input_free(&inputs[0]);
        input_free(&inputs[1]);
    }
    buf_free(&text);
}

static void add_word(struct rng *rng, int least, int most, struct buf *text)
{
    for (int length = rng_between(rng, least, most); length--;)
        buf_printf(text, "%c", 'a' + rng_between(rng, 0, 2));
    buf_add(text, " ");
}

/* The bound matters most to answers near the limit, so enough of those must come up. */
static void the_bounds_on_rewriting_keep_every_answer(void **state)
{
    struct buf text = {0};
    struct rng rng = {4};
    int near_the_limit = 0;
    for (int trial = 0; trial < 400; trial++) {
        buf_cut(&text, 0);
        add_word(&rng, 4, 8, &text);
        add_word(&rng, 4, 8, &text);
        for (int side = 0; side < 10; side++)
            add_word(&rng, 1, side < 4 ? 1 : 3, &text);
        const char *answer = ANSWER("rewrite", buf_text(&text), "--off feasibility");
        assert_answer("rewrite", buf_text(&text), "--off too-far", answer);
        assert_answer("rewrite", buf_text(&text), "--off letter-counts", answer);
        assert_answer("rewrite", buf_text(&text), "", answer);
        near_the_limit += strtol(answer, NULL, 10) >= 8;
    }
    assert_in_range(near_the_limit, 10, 400);
    buf_free(&text);
}

static void distant_strings_take_few_steps(void **state)
{
    static const char *const cases[][2] = {
        {"aaaaaaaaaaaaaaaaaaaa bbbbbbbbbbbbbbbbbbbb a b a c c b a d d b c d", "NO ANSWER!\n"},
        {"abababababababababab babababababababababa a b b a a c c a b c c b", "NO ANSWER!\n"},
        {"aaaaaaaaaaaaaaaaaaaa bbbbbbbbbbbbbbbbbbbb a b a c c b a d d b xaaaaa xbbbbb",
         "NO ANSWER!\n"},
        {"aaaaaaaaaaaaaaaaaaaa bbbbbbbbbbbbbbbbbbbb a b a c c b a d d b dcdcdaaaaa bbbbbbbbbb",
         "NO ANSWER!\n"},
        {"aaaaaaaaaabbbbbbbbbb bbbbbbbbbbaaaaaaaaaa a b b a a c c b c a ccccccaaaaaa bbbbbbbbbbbb",
         "NO ANSWER!\n"},
        {"aaaaaaaaaaaaaaaaaaaa abababababababababab a b b a a c c a b c c b", "10\n"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_answer("rewrite", cases[i][0], "--max-steps 100000", cases[i][1]);
}

/* `pairs` parts with two covers each, which are two equal rows or else have none equal. */
static const char *parts(int pairs, bool equal, const char *last_rows, struct buf *text)
{
    buf_cut(text, 0);
    for (int i = 0; i < pairs; i++)
        buf_printf(text, "a%d b%d ", i, i);
    buf_add(text, "x y z\n");
    for (int i = 0; i < pairs; i++)
        buf_printf(text, "a%d b%d\na%d%cb%d\n", i, i, i, equal ? ' ' : '\n', i);
    buf_add(text, last_rows);
    return buf_text(text);
}

static void a_part_with_no_cover_fails_once(void **state)
{
    static const char *const options[] = {"--algorithm dfs --max-steps 9999",
                                          "--algorithm dlx --max-steps 9999"};
    struct buf text = {0};
    for (int i = 0; i < COUNT(options); i++) {
        const char *count = FORMAT("%s --set goal=count", options[i]);
        assert_answer("exact-cover", parts(60, false, "x y\ny z\nx z\n", &text), options[i],
                      "No Solution!\n");
        assert_answer("exact-cover", buf_text(&text), count, "0\n");
        assert_answer("exact-cover", parts(60, true, "x y z\n", &text), count,
                      "1152921504606846976\n");
        assert_answer("exact-cover", parts(70, true, "x y z\n", &text), count,
                      ">= 9223372036854775807\n");
    }
    buf_free(&text);
}

/* Short rows on nearby columns give many equal rows, and many parts that are loosely joined. */
static void covers_are_all_counted(void **state)
{
    enum { COLUMNS = 14 };
    struct buf text = {0};
    struct rng rng = {5};
    uint64_t jumps = 0;
    for (int trial = 0; trial < 300; trial++) {
        buf_cut(&text, 0);
        for (int column = 0; column < COLUMNS; column++)
            buf_printf(&text, "%sc%d ", column == COLUMNS - trial % 3 ? "| " : "",
                       column * 5 % COLUMNS);
        for (int row = 0; row < 30; row++) {
            int first = rng_between(&rng, 0, COLUMNS - 1);
            buf_printf(&text, "\nc%d", first);
            if (rng_between(&rng, 0, 7))
                buf_printf(&text, " c%d", (first + rng_between(&rng, 1, 2)) % COLUMNS);
        }
        const char *count =
            ANSWER("exact-cover", buf_text(&text), "--set goal=count --off redundancy");
        const char *options =
            trial % 4 ? "--set goal=count" : "--set goal=count --off fewest-first";
        struct solved bits = solve_text("exact-cover", buf_text(&text), options);
        assert_string_equal(buf_text(&bits.answer), count);
        assert_int_equal(assert_answer("exact-cover", buf_text(&text),
                                       FORMAT("%s --algorithm dlx", options), count),
                         bits.tally.nodes);
        jumps += tally_cuts(&bits.tally);
        solved_free(&bits);
    }
    assert_true(jumps > 50);
    buf_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sticks_keep_their_answer_in_any_company),
        cmocka_unit_test(long_or_even_pieces_take_few_steps),
        cmocka_unit_test(sticks_count_alike_on_both_sides_of_64_pieces),
        cmocka_unit_test(the_bounds_on_rewriting_keep_every_answer),
        cmocka_unit_test(distant_strings_take_few_steps),
        cmocka_unit_test(a_part_with_no_cover_fails_once),
        cmocka_unit_test(covers_are_all_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
