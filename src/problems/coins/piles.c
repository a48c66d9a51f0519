/* piles.c: local search on two whole piles. A move swaps a coin of each; with the blank coin
 * that moves one across. Greedy puts each coin on the poorer pile, while that has room. */
#include "problems/coins/coins.h"

#include "base/messages.h"
#include "shapes/bars.h"

#include <stdlib.h>

struct piles {
    int64_t lead; /* of the first pile over the second */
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

/* A swap names a place in each pile, and a greedy move a place and its pile. */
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

const struct local_model piles_model = {
    .state_size = sizeof(struct piles),
    .schedule = schedule,
    .start = start,
    .cost = gap,
    .propose = propose,
    .make = swap,
    .items = count,
    .place = place,
};

/* The place in `pile` that this step's move touched, or -1. */
static int touched(const struct scene *scene, int pile)
{
    move_t move = scene->event.move;
    if (!scene->from)
        return -1;
    if (scene->event.kind == EVENT_PLACE)
        return pick_option(move) == pile ? pick_item(move) : -1;
    return pile ? pick_option(move) : pick_item(move);
}

void piles_vars(const struct scene *scene, struct template_vars *vars)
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

void piles_draw(const struct scene *scene, struct picture *picture)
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
