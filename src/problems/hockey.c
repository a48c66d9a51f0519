/* hockey.c: count the sets of matches whose prices fit in a budget, including the empty set.
 * State: the total price so far. Move: watch or skip the next match (shared/picks.c).
 * Check: prices 1 2 3 4 with a budget of 5 give 9. */
#include "problems/shared/picks.h"

enum { MOST = 46 };
enum { OVER_BUDGET = 1, NO_EMPTY_SET, MERGE_EQUAL };
#define LARGEST INT64_C(10000000000000000)

static const struct rule rules[] = {
    [OVER_BUDGET] = {.id = "over-budget", .family = FEASIBILITY},
    [NO_EMPTY_SET] = {.id = "m6-no-empty-set", .family = MISTAKE},
    [MERGE_EQUAL] = {.id = "m6-merge-equal", .family = MISTAKE},
};

static void parse(struct reader *in, struct input *input)
{
    struct sums *sums = input_add(input);
    *sums = (struct sums){.aim = AIM_COUNT,
                          .over_rule = OVER_BUDGET,
                          .twins_rule = MERGE_EQUAL,
                          .no_empty_rule = NO_EMPTY_SET};
    int n = read_int(in, "n", 1, MOST);
    sums->high = read_long(in, "budget", 0, 100 * LARGEST);
    while (n--)
        picks_add(sums, input, read_long(in, "price", 1, LARGEST));
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    struct buf prices = {0};
    int64_t total = picks_random(rng, size, size < 15 ? 20 : size < 30 ? 1000 : LARGEST, &prices);
    long long budget = total * rng_between(rng, 2, 6) / 10 + 1;
    buf_printf(out, "%d %lld\n%s", size, budget, buf_text(&prices));
    buf_free(&prices);
}

const struct problem problem_hockey = {
    .id = "hockey",
    RULES(rules),
    METHODS({
        {MITM},
        {DFS(&sums_model), .omits = RULE(NO_EMPTY_SET) | RULE(MERGE_EQUAL)},
    }),
    .goal = GOAL_COUNT,
    .instance_size = sizeof(struct sums),
    .parse = parse,
    .answer = picks_answer,
    .random = random_input,
    .sizes = {1, 11, 40},
    .label = picks_label,
    .vars = picks_vars,
    .draw = picks_draw,
};
