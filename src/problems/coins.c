/* coins.c: split coins into two piles whose sizes differ by at most 1 and whose values are as close
 * as possible. If the number of coins is odd, a coin of value 0 is added. The search then picks
 * half of the coins, with the largest value that is at most half of the total.
 * State: a sum, with its number of coins in the high bits. Move: take or skip the next coin.
 * Check: 1 1 1 1 1 5 gives 4, though piles of any size could give 0. */
#include "model/local_model.h"
#include "problems/shared/picks.h"
#include "shapes/bars.h"

#include <stdlib.h>

enum { MOST = 46, MOST_TESTS = 1000, LARGEST = 1 << 30 };
enum { OVER_HALF = 1, EQUAL_SUMS };

static const struct rule rules[] = {
    [OVER_HALF] = {.id = "over-half", .family = FEASIBILITY},
    [EQUAL_SUMS] = {.id = "equal-sums", .family = REDUNDANCY},
};

#define ONE_COIN (INT64_C(1) << 40)

struct coins {
    struct sums sums; /* includes the added coin of value 0, which comes last */
    int n;            /* the number of real coins */
    int64_t total;
};

static int64_t coin_worth(const struct sums *sums, int coin)
{
    return picks_weight(sums, coin) % ONE_COIN;
}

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

/* The state of local search is two whole piles, and a move swaps one coin of each. Greedy search
 * puts each coin on the pile of lower value, unless that pile is full. */
struct piles {
    int64_t lead; /* the first pile's value minus the second's */
    int sizes[2];
    uint8_t coins[2][SUMS_MOST / 2];
};

static int count(const struct context *ctx)
{
    return ((const struct sums *)ctx->in)->n;
}

static struct schedule schedule(const struct context *ctx)
{
    double mean = (double)((const struct coins *)ctx->in)->total / count(ctx);
    return (struct schedule){.hot = mean, .cold = mean / 100, .moves = 1000, .restarts = 200};
}

static void put(const struct context *ctx, struct piles *piles, int pile, int coin)
{
    piles->coins[pile][piles->sizes[pile]++] = (uint8_t)coin;
    piles->lead += (pile ? -1 : 1) * coin_worth(ctx->in, coin);
}

static void start(const struct context *ctx, struct rng *rng, void *state)
{
    struct piles *piles = state;
    for (int coin = 0, n = count(ctx); coin < n; coin++)
        put(ctx, piles, rng_between(rng, 1, n - coin) > n / 2 - piles->sizes[0], coin);
}

static double gap(const struct context *ctx, const void *state)
{
    return (double)llabs(((const struct piles *)state)->lead);
}

/* A swap holds an index into each pile. A greedy move holds an index and the number of its pile. */
static int64_t lead_after(const struct context *ctx, const struct piles *piles, move_t move)
{
    return piles->lead + 2 * (coin_worth(ctx->in, piles->coins[1][pick_option(move)]) -
                              coin_worth(ctx->in, piles->coins[0][pick_item(move)]));
}

static struct proposal propose(const struct context *ctx, const void *state, struct rng *rng,
                               double warmth)
{
    int last = count(ctx) / 2 - 1, first = rng_between(rng, 0, last);
    move_t move = pick_of(first, rng_between(rng, 0, last));
    return (struct proposal){move, (double)llabs(lead_after(ctx, state, move)) - gap(ctx, state)};
}

static void swap(const struct context *ctx, void *state, move_t move)
{
    struct piles *piles = state;
    uint8_t held = piles->coins[0][pick_item(move)];
    piles->lead = lead_after(ctx, piles, move);
    piles->coins[0][pick_item(move)] = piles->coins[1][pick_option(move)];
    piles->coins[1][pick_option(move)] = held;
}

static struct proposal place(const struct context *ctx, void *state, int coin)
{
    struct piles *piles = state;
    double before = gap(ctx, piles);
    int pile = piles->lead > 0;
    pile ^= piles->sizes[pile] == count(ctx) / 2;
    put(ctx, piles, pile, coin);
    return (struct proposal){pick_of(piles->sizes[pile] - 1, pile), gap(ctx, piles) - before};
}

static const struct local_model piles_model = {
    .state_size = sizeof(struct piles),
    .schedule = schedule,
    .start = start,
    .cost = gap,
    .propose = propose,
    .make = swap,
    .items = count,
    .place = place,
};

/* The index in `pile` of the coin that this step moved, or -1. */
static int touched(const struct scene *scene, int pile)
{
    move_t move = scene->event.move;
    if (!scene->from)
        return -1;
    if (scene->event.kind == EVENT_PLACE)
        return pick_option(move) == pile ? pick_item(move) : -1;
    return pile ? pick_option(move) : pick_item(move);
}

static void piles_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct piles *piles = scene->state;
    int64_t values[2];
    for (int pile = 0; pile < 2; pile++)
        values[pile] = coin_worth(scene->ctx->in, piles->coins[pile][MAX(touched(scene, pile), 0)]);
    int pile = touched(scene, 0) < 0;
    vars_int(vars, "n", ((const struct coins *)scene->ctx->in)->n);
    vars_set(vars, "change",
             SAID(scene->event.kind == EVENT_PLACE ? "coins.put" : "coins.swap", "coin",
                  NUM(values[pile]), "other", NUM(values[1]), "pile", NUM(pile + 1)));
}

static void piles_draw(const struct scene *scene, struct picture *picture)
{
    const struct piles *piles = scene->state;
    const struct coins *coins = scene->ctx->in;
    struct bars *bars = picture_bars(picture, 2, (double)coins->total / 2);
    bars->widest = 1.25 * bars->capacity;
    for (int pile = 0; pile < 2; pile++)
        for (int i = 0; i < piles->sizes[pile]; i++) {
            int64_t value = coin_worth(&coins->sums, piles->coins[pile][i]);
            bars_add(bars, pile, (double)value,
                     i == touched(scene, pile) ? style_of_move(scene) : INK_PLAIN, NUM(value));
        }
    picture_note(picture, INK_PLAIN, SAID("coins.gap", "gap", REAL(gap(scene->ctx, piles))));
    picks_note_answer(scene, picture);
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    buf_printf(out, "1\n%d\n", size);
    picks_random(rng, size, size < 15 ? 50 : LARGEST, out);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct coins *coins = scene->ctx->in;
    if (setup_uses(scene->ctx->setup, &engine_local)) {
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
    (setup_uses(scene->ctx->setup, &engine_local) ? piles_draw : draw_picks)(scene, picture);
}

const struct problem problem_coins = {
    .id = "coins",
    RULES(rules),
    METHODS({
        {MITM},
        {DFS(&sums_model), .omits = RULE(EQUAL_SUMS)},
        {ANNEAL(&piles_model), .omits = ~0U},
        {CLIMB(&piles_model), .omits = ~0U},
        {RANDOM_GREEDY(&piles_model), .omits = ~0U},
    }),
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
