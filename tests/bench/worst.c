/* worst.c: `solve` on the families of input that defeat a problem's simpler prunings. */
#include "bench.h"
#include "child.h"

#include <math.h>
#include <stdio.h>

enum { INPUTS = 5, PATIENCE_SECONDS = 10, BAD_INPUT = 1 };
enum { TIME_GOAL = 1000, MEGABYTES_GOAL = 256 }; /* what a judge usually allows */

/* No spanning tree is close to a route that must go out to three far pieces in turn. */
static void far_cheese(struct rng *rng, struct buf *out)
{
    buf_add(out, "15\n200 0\n-100 173\n-100 -173\n");
    for (int i = 0; i < 2 * 12; i++)
        buf_printf(out, "%.3f%c", 2 * rng_unit(rng) - 1, i % 2 ? '\n' : ' ');
}

enum { BASE = 26 };

/* Adds the first two words, lowest digit first. Returns how many different digits the sum has, or 0
 * if it is too long. */
static int add_words(int words[3][BASE])
{
    uint64_t seen = 0;
    int carry = 0;
    for (int i = 0; i < BASE; i++) {
        int total = words[0][i] + words[1][i] + carry;
        words[2][i] = total % BASE;
        carry = total / BASE;
        seen |= BIT(words[2][i]);
    }
    return carry ? 0 : bits_count(seen);
}

/* Nearly every letter is once in each word, so no few letters fill many columns. */
static void evenly_spread_letters(struct rng *rng, struct buf *out)
{
    int words[3][BASE], letter_of[BASE];
    random_order(rng, words[0], BASE);
    random_order(rng, words[1], BASE);
    random_order(rng, letter_of, BASE);
    for (int kinds = 0; kinds < BASE - 1;) {
        int tried[3][BASE], *word = tried[rng_between(rng, 0, 1)];
        int i = rng_between(rng, 0, BASE - 1), j = rng_between(rng, 0, BASE - 1);
        memcpy(tried, words, 2 * sizeof *words);
        int held = word[i];
        word[i] = word[j];
        word[j] = held;
        int more = add_words(tried);
        if (more >= kinds || (more && !rng_between(rng, 0, 99))) {
            memcpy(words, tried, sizeof words);
            kinds = more;
        }
    }
    buf_printf(out, "%d\n", BASE);
    for (int row = 0; row < 3; row++)
        for (int i = BASE; i--;)
            buf_printf(out, "%c%s", 'A' + letter_of[words[row][i]], i ? "" : "\n");
}

/* The range is such that about every second left sum has partners. */
static void many_zero_sums(struct rng *rng, struct buf *out)
{
    enum { ROWS = 4000, LARGEST = 1 << 23 };
    buf_printf(out, "%d\n", ROWS);
    for (int i = 1; i <= 4 * ROWS; i++)
        buf_printf(out, "%d%c", rng_between(rng, -LARGEST, LARGEST), i % 4 ? ' ' : '\n');
}

static void even_weights(struct rng *rng, struct buf *out)
{
    buf_add(out, "250001 100\n");
    for (int i = 0; i < 100; i++) {
        int weight = 2 * rng_between(rng, 1, 5000);
        buf_printf(out, "%d %d\n", weight, weight);
    }
}

static const struct hard_case {
    const char *problem, *name;
    void (*write)(struct rng *rng, struct buf *out); /* NULL if there is only `text` */
    const char *text;
} families[] = {
    {"cheese", "a cluster and three far pieces", .write = far_cheese},
    {"cryptarithm", "each letter once in each word", .write = evenly_spread_letters},
    {"four-sum", "half of the sums have partners", .write = many_zero_sums},
    {"knapsack", "even weights, odd capacity", .write = even_weights},
    {"pancakes", "each pair swapped", .text = "16 2 1 4 3 6 5 8 7 10 9 12 11 14 13 16 15"},
    {"polyomino", "too few pieces for the board", .text = "8 8"},
};

static void measure(const struct hard_case *row)
{
    struct cost worst = {0};
    for (uint64_t seed = 1; seed <= (row->write ? INPUTS : 1); seed++) {
        struct buf text = {0};
        if (row->write)
            row->write(&(struct rng){seed}, &text);
        const char *path = write_input(row->write ? buf_text(&text) : row->text);
        buf_free(&text);
        struct cost cost =
            child_run(FORMAT("solve %s %s", row->problem, path), PATIENCE_SECONDS, NULL);
        if (cost.status == BAD_INPUT)
            give_up(row->problem);
        worst.time = MAX(worst.time, cost.status ? INFINITY : cost.time);
        worst.megabytes = MAX(worst.megabytes, cost.megabytes);
    }
    printf("%-14s%-34s", row->problem, row->name);
    print_figure(worst.time, TIME_GOAL);
    print_figure(worst.megabytes, MEGABYTES_GOAL);
    putchar('\n');
}

void bench_worst(const char *only)
{
    printf("%-48s%8s %8s\n", "", "solve", "MB");
    for (int i = 0; i < COUNT(families); i++)
        if (is_wanted(families[i].problem, only))
            measure(&families[i]);
}
