/* coins.c: two piles of coins, equal in size to within one, as near in value as can be.
 * An odd number of coins gets a blank one, so that the piles are the same size. Then it is enough
 * to look for the poorer pile: half of the coins, worth as much as possible up to half the value.
 * A sum holds its number of coins above its value, so that sums sort by number first.
 * Check: 1 1 1 1 1 5 gives 4, though 0 could be had with piles of any size. */
#include "problems/coins/coins.h"

#include "base/messages.h"
#include "model/model.h"
#include "shapes/bars.h"

#include <stdlib.h>

enum { MOST = 46, MOST_TESTS = 1000, LARGEST = 1 << 30 };
enum { OVER_HALF = 1, EQUAL_SUMS };

static const struct rule rules[] = {
    [OVER_HALF] = {.id = "over-half", .family = FEASIBILITY},
    [EQUAL_SUMS] = {.id = "equal-sums", .family = REDUNDANCY},
};

static double difference(const struct sums *sums, int64_t pile)
{
    return (double)llabs(((const struct coins *)sums)->total - 2 * (pile % ONE_COIN));
}

static void show(const struct sums *sums, int64_t sum, char out[static FORMAT_SIZE])
{
    format_into(out, "%d:%lld", (int)(sum / ONE_COIN), (long long)(sum % ONE_COIN));
}

static void parse(struct reader *in, struct input *input)
{
    for (int tests = read_int(in, "tests", 1, MOST_TESTS); tests--;) {
        struct coins *coins = input_add(input);
        struct sums *sums = &coins->sums;
        *sums = (struct sums){.aim = AIM_LARGEST,
                              .over_rule = OVER_HALF,
                              .twins_rule = EQUAL_SUMS,
                              .value = difference,
                              .show = show};
        coins->n = read_int(in, "n", 1, MOST);
        for (int i = 0; i < coins->n + coins->n % 2; i++) {
            int value = i < coins->n ? read_int(in, "value", 1, LARGEST) : 0;
            picks_add(sums, input, ONE_COIN + value);
            coins->total += value;
        }
        sums->low = sums->n / 2 * ONE_COIN;
        sums->high = sums->low + coins->total / 2;
    }
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    buf_printf(out, "1\n%d\n", size);
    picks_random(rng, size, size < 15 ? 50 : LARGEST, out);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct coins *coins = scene->ctx->in;
    if (setup_uses(scene->setup, &engine_local)) {
        piles_vars(scene, vars);
        return;
    }
    picks_vars(scene, vars);
    vars_int(vars, "n", coins->n);
    vars_int(vars, "total", coins->total);
    vars_int(vars, "pile", coins->sums.n / 2);
    vars_real(vars, "gap", difference(&coins->sums, ((const struct partial *)scene->state)->sum));
}

static void draw_picks(const struct scene *scene, struct picture *picture)
{
    const struct coins *coins = scene->ctx->in;
    const struct sums *sums = &coins->sums;
    struct picks picks = picks_of(scene);
    struct bars *piles = picture_bars(picture, 2, (double)coins->total / 2);
    int sizes[2] = {0};
    piles->widest = 1.25 * piles->capacity;
    for (int i = 0; i < coins->n; i++) {
        if (picks.options[i] == UNDECIDED)
            continue;
        int pile = picks.options[i] == SKIP;
        sizes[pile]++;
        bars_add(piles, pile, (double)coin_worth(sums, i), picks_style(scene, &picks, i),
                 ITEM_NAME(sums, i));
    }
    picture_caption(picture, SAID("coins.piles", "first", NUM(sizes[0]), "second", NUM(sizes[1])));
    picks_draw_items(scene, picture, "-+", coin_worth);
    picks_note_answer(scene, picture);
}

static void draw(const struct scene *scene, struct picture *picture)
{
    (setup_uses(scene->setup, &engine_local) ? piles_draw : draw_picks)(scene, picture);
}

static const struct method methods[] = {
    {MITM},
    {DFS(&sums_model), .omits = RULE(EQUAL_SUMS)},
    {ANNEAL(&piles_model), .omits = ~0U},
    {CLIMB(&piles_model), .omits = ~0U},
    {RANDOM_GREEDY(&piles_model), .omits = ~0U},
};

const struct problem problem_coins = {
    .id = "coins",
    RULES(rules),
    METHODS(methods),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct coins),
    .parse = parse,
    .answer = picks_answer,
    .random = random_input,
    .sizes = {1, 11, 30},
    .label = picks_label,
    .vars = vars,
    .draw = draw,
};
