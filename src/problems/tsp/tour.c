/* tour.c: annealing and climbing on whole tours, by random 2-opt moves. Greedy inserts each city
 * where it adds the least. */
#include "problems/tsp/tour.h"

#include "model/inline_local.h"

enum { MOVES_PER_PAIR = 250, MOST_MOVES = 32000000, MOST_TRIES = 8 };

static int count_cities(const struct context *ctx)
{
    return ((const struct route *)ctx->in)->n;
}

size_t tour_size(const struct context *ctx)
{
    return sizeof(struct tour) + 2 * (size_t)count_cities(ctx) * sizeof(uint16_t);
}

static void put(struct tour *tour, int position, int city)
{
    tour->city[position] = (uint16_t)city;
    tour->city[tour->count + city] = (uint16_t)position;
}

static void exchange(struct tour *tour, int i, int j)
{
    int held = tour->city[i];
    put(tour, i, tour->city[j]);
    put(tour, j, held);
}

/* Returns the nearest of the cities after this position to the one at it. To save time, it trusts
 * the neighbour list if that has any of them. */
static int nearest_later(const struct cities *cities, const struct tour *tour, int position)
{
    int from = tour->city[position], nearest = from;
    const struct neighbours *list = &cities->neighbours[from];
    for (int i = 0; i < list->count; i++)
        if (tour_position(tour, list->items[i].city) > position)
            return list->items[i].city;
    int64_t least = INT64_MAX;
    for (int i = position + 1; i < tour->count; i++) {
        int64_t length = distance(cities, from, tour->city[i]);
        if (length < least) {
            least = length;
            nearest = tour->city[i];
        }
    }
    return nearest;
}

void tour_start(const struct context *ctx, struct rng *rng, void *state)
{
    struct tour *tour = state;
    int n = tour->count = count_cities(ctx);
    for (int city = 0; city < n; city++) {
        put(tour, city, city);
        exchange(tour, city, rng_between(rng, 0, city));
    }
    for (int i = 0; i + 1 < n && rule_on(ctx, NEAREST_START); i++)
        exchange(tour, i + 1, tour_position(tour, nearest_later(ctx->in, tour, i)));
}

double tour_length(const struct context *ctx, const void *state)
{
    const struct tour *tour = state;
    int64_t sum = 0;
    for (int i = 0; i < tour->count; i++)
        sum += distance(ctx->in, tour->city[i], tour_after(tour, i));
    return (double)sum;
}

void tour_reverse(struct tour *tour, int first, int count)
{
    int n = tour->count, left = first % n, right = (first + count + n - 1) % n;
    for (int swaps = count / 2; swaps;) {
        int stretch = MIN(swaps, MIN(n - left, right + 1)); /* until either end goes round */
        for (int i = 0; i < stretch; i++)
            exchange(tour, left + i, right - i);
        swaps -= stretch;
        left = left + stretch < n ? left + stretch : 0;
        right = right - stretch >= 0 ? right - stretch : n - 1;
    }
}

/* Reversing the rest of the ring instead gives the same tour, so the shorter part is reversed. */
void tour_make(const struct context *ctx, void *state, move_t move)
{
    int n = count_cities(ctx), i = (int)(move / MOST_CITIES), j = (int)(move % MOST_CITIES);
    int span = j - i + (j < i ? n : 0);
    tour_reverse(state, (2 * span <= n ? i : j) + 1, MIN(span, n - span));
}

/* The temperatures follow the mean distance to a city's nearest neighbour, because the edges of a
 * good tour, and so the changes that matter, are about that long. */
static struct schedule schedule(const struct context *ctx)
{
    const struct cities *cities = ctx->in;
    int n = cities->route.n;
    double edge = 0;
    for (const struct neighbours *list = cities->neighbours; list < cities->neighbours + n;
         list++) {
        int i = 0;
        while (i < list->count && !list->items[i].distance)
            i++;
        edge += (i < list->count ? list->items[i].distance : 1.0) / n;
    }
    /* More heat would melt the greedy start into a random tour. */
    double hot = (rule_on(ctx, NEAREST_START) ? 0.75 : 1.5) * edge;
    uint64_t moves = MIN(MOVES_PER_PAIR * (uint64_t)n * (uint64_t)n, MOST_MOVES);
    return (struct schedule){hot, edge / 15, moves, MIN(MOST_MOVES / moves, 8)};
}

/* Picks two edges that share no city, if the tour has any. Under NEIGHBOURS, one of the new edges
 * joins a random city to one in its list, unless it keeps picking those that it is joined to. */
static struct proposal propose(const struct context *ctx, const void *state, struct rng *rng,
                               double warmth)
{
    const struct cities *cities = ctx->in;
    const struct tour *tour = state;
    int n = tour->count, i = rng_between(rng, 0, n - 1), j = -1;
    if (rule_on(ctx, NEIGHBOURS)) {
        const struct neighbours *list = &cities->neighbours[tour->city[i]];
        for (int tries = 0; tries < MOST_TRIES && j < 0; tries++) {
            int pick = rng_between(rng, 0, 2 * list->count - 1), other = list->items[pick / 2].city;
            if (tour_joins(tour, tour->city[i], other))
                continue;
            j = tour_position(tour, other);
            i = pick % 2 ? tour_earlier(tour, i) : i;
            j = pick % 2 ? tour_earlier(tour, j) : j;
        }
    }
    if (j < 0) {
        j = i + rng_between(rng, 2, MAX(n - 2, 2));
        j -= j >= n ? n : 0;
    }
    return (struct proposal){tour_move(i, j), (double)trade_cost(cities, tour_two_opt(tour, i, j))};
}

static struct trade insertion(const struct tour *tour, int i, int city)
{
    int a = tour->count ? tour->city[i] : city, b = tour->count ? tour_after(tour, i) : city;
    return (struct trade){{{a, b}, {city, city}}, {{a, city}, {city, b}}};
}

struct trade tour_trade_of(const struct tour *tour, move_t move, bool inserts)
{
    return (inserts ? insertion : tour_two_opt)(tour, (int)(move / MOST_CITIES),
                                                (int)(move % MOST_CITIES));
}

static struct proposal insert(const struct context *ctx, void *state, int city)
{
    struct tour *tour = state;
    int best = 0;
    int64_t least = trade_cost(ctx->in, insertion(tour, 0, city));
    for (int i = 1; i < tour->count; i++) {
        int64_t delta = trade_cost(ctx->in, insertion(tour, i, city));
        best = delta < least ? i : best;
        least = MIN(delta, least);
    }
    int at = MIN(best + 1, tour->count);
    memmove(tour->city + at + 1, tour->city + at,
            (size_t)(tour->count++ - at) * sizeof *tour->city);
    tour->city[at] = (uint16_t)city;
    return (struct proposal){tour_move(best, city), (double)least};
}

LOCAL_SPECIALISE(fast_loop, tour_model)
const struct local_model tour_model = {
    .size = tour_size,
    .schedule = schedule,
    .start = tour_start,
    .cost = tour_length,
    .propose = propose,
    .make = tour_make,
    .items = count_cities,
    .place = insert,
    .cold_rule = COLD_START,
    .fast_loop = fast_loop,
};
