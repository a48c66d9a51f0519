/* iterated.c: iterated local search on tours, which is known as chained Lin-Kernighan. The kick is
 * a double bridge. The repair takes cities from a queue, and makes the chain that it finds at each,
 * one link a step. */
#include "problems/tsp/iterated.h"

#include <stdlib.h>

enum { CUTS = 4, WALK = 10 /* steps from one cut to the next */, QUICK_STARTS = 20 };
enum { MOVES_PER_PAIR = 300, MOVES_AT_FIRST = 35000000, MOVES_PER_CITY = 7000 };

static size_t size(const struct context *ctx)
{
    size_t n = (size_t)((const struct route *)ctx->in)->n;
    return tour_size(ctx) + sizeof(struct repairs) + n * (sizeof(uint16_t) + sizeof(bool));
}

static struct schedule schedule(const struct context *ctx)
{
    uint64_t n = (uint64_t)((const struct route *)ctx->in)->n;
    uint64_t moves = MIN(MOVES_PER_PAIR * n * n, MOVES_AT_FIRST + MOVES_PER_CITY * n);
    return (struct schedule){.hot = 1, .moves = moves, .restarts = 1};
}

static bool *is_waiting(struct tour *tour, int city)
{
    return (bool *)(repairs_of(tour)->queue + tour->count) + city;
}

static void enqueue(struct tour *tour, int city)
{
    struct repairs *repairs = repairs_of(tour);
    if (*is_waiting(tour, city))
        return;
    int at = repairs->first + repairs->waiting++;
    repairs->queue[at < tour->count ? at : at - tour->count] = (uint16_t)city;
    *is_waiting(tour, city) = true;
}

static int dequeue(struct tour *tour)
{
    struct repairs *repairs = repairs_of(tour);
    int city = repairs->queue[repairs->first];
    repairs->first = repairs->first + 1 < tour->count ? repairs->first + 1 : 0;
    repairs->waiting--;
    *is_waiting(tour, city) = false;
    return city;
}

static void enqueue_all(struct tour *tour)
{
    for (int i = 0; i < tour->count; i++)
        enqueue(tour, tour->city[i]);
}

/* Queues the cities that are to be looked at again because this edge has gone. */
static void enqueue_for(const struct context *ctx, struct tour *tour, struct route_link edge)
{
    enqueue(tour, edge.from);
    enqueue(tour, edge.to);
    if (!rule_on(ctx, CHANGED_ONLY) && repairs_of(tour)->waiting < tour->count)
        enqueue_all(tour);
}

static void start(const struct context *ctx, struct rng *rng, void *state)
{
    tour_start(ctx, rng, state);
    enqueue_all(state);
}

/* Picks four different positions, in increasing order. Under NEAR_KICKS they lie along a random
 * walk over the neighbour lists. */
static void pick_cuts(const struct context *ctx, const struct tour *tour, struct rng *rng,
                      int cuts[static CUTS])
{
    const struct neighbours *lists = ((const struct cities *)ctx->in)->neighbours;
    int city = 0;
    for (int count = 0; count < CUTS; count++) {
        if (!count || !rule_on(ctx, NEAR_KICKS))
            city = rng_between(rng, 0, tour->count - 1);
        else
            for (int step = 0; step < WALK; step++)
                city = lists[city].items[rng_between(rng, 0, lists[city].count - 1)].city;
        int cut = tour_position(tour, city), at = count;
        for (int i = 0; i < count; i++)
            if (cuts[i] == cut) { /* take the next position, and check that one afresh */
                cut = (cut + 1) % tour->count;
                i = -1;
            }
        for (; at && cuts[at - 1] > cut; at--)
            cuts[at] = cuts[at - 1];
        cuts[at] = cut;
    }
}

/* The double bridge cuts the tour into pieces A B C D, and joins them as A D C B. No chain can undo
 * that at once. The longest piece is taken as A, since it stays where it is. */
static struct proposal kick(const struct context *ctx, void *state, struct rng *rng)
{
    struct tour *tour = state;
    int n = tour->count, cuts[CUTS], lengths[CUTS], longest = 0;
    int64_t delta = 0;
    if (n < CUTS)
        return (struct proposal){0};
    pick_cuts(ctx, tour, rng, cuts);
    for (int k = 0; k < CUTS; k++) {
        struct route_link out = {tour->city[cuts[k]], tour_after(tour, cuts[k])};
        delta += distance(ctx->in, out.from, tour_after(tour, cuts[(k + 2) % CUTS])) -
                 distance(ctx->in, out.from, out.to);
        enqueue_for(ctx, tour, out);
        lengths[k] = (cuts[(k + 1) % CUTS] - cuts[k] + n) % n;
        longest = lengths[k] > lengths[longest] ? k : longest;
    }
    for (int k = 0; k < CUTS; k++)
        if (k != longest)
            tour_reverse(tour, cuts[k] + 1, lengths[k]);
    tour_reverse(tour, cuts[(longest + 1) % CUTS] + 1, n - lengths[longest]);
    return (struct proposal){.delta = (double)delta};
}

/* In the move, the first new edge is the link's own, and the second closes the tour. */
static struct proposal make_link(const struct context *ctx, struct tour *tour)
{
    struct repairs *repairs = repairs_of(tour);
    struct chain *chain = &repairs->chain;
    int i = tour_position(tour, chain->loose);
    int j = tour_position(tour, chain->joins[repairs->made++]);
    bool forwards = tour_after(tour, i) == chain->base;
    i = forwards ? i : tour_earlier(tour, i);
    j = forwards ? j : tour_earlier(tour, j);
    struct trade trade = tour_two_opt(tour, i, j);
    chain->loose = trade.in[forwards].to;
    tour_make(ctx, tour, tour_move(i, j));
    enqueue_for(ctx, tour, trade.out[0]);
    enqueue_for(ctx, tour, trade.out[1]);
    return (struct proposal){tour_move(i, j), (double)trade_cost(ctx->in, trade)};
}

static struct repair repair(const struct context *ctx, void *state)
{
    struct repairs *repairs = repairs_of(state);
    uint64_t scored = 0;
    if (repairs->made == repairs->chain.count) {
        if (!repairs->waiting)
            return (struct repair){.kind = EVENT_DONE};
        scored = chain_find(ctx, state, dequeue(state), &repairs->chain);
        repairs->made = 0;
    }
    if (!repairs->chain.count)
        return (struct repair){.kind = EVENT_FAIL, .scored = scored};
    return (struct repair){EVENT_RELINK, make_link(ctx, state), scored};
}

const struct local_model iterated_model = {
    .size = size,
    .schedule = schedule,
    .start = start,
    .cost = tour_length,
    .kick = kick,
    .repair = repair,
};

double quick_tour(const struct cities *cities, int *order)
{
    const struct context ctx = {.in = cities, .on = ~0U};
    struct tour *tour = xcalloc(1, size(&ctx));
    struct rng rng = {1};
    double least = INFINITY;
    for (int starts = QUICK_STARTS; starts--;) {
        start(&ctx, &rng, tour);
        while (repair(&ctx, tour).kind != EVENT_DONE)
            continue;
        double length = tour_length(&ctx, tour);
        for (int i = 0; i < tour->count && length < least; i++)
            order[i] = tour->city[i];
        least = MIN(least, length);
    }
    free(tour);
    return least;
}
