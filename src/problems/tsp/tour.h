/* tour.h: the state of local search, and the 2-opt move, which trades two edges for two others. */
#pragma once
#include "problems/tsp/tsp.h"

/* `city` has the cities in order, and after them the position of each. Under randomised greedy the
 * tour has only some of the cities, and no positions. */
struct tour {
    int count;
    uint16_t city[];
};

/* The edges that a move takes out, and those that it puts in. */
struct trade {
    struct route_link out[2], in[2];
};

static inline int tour_position(const struct tour *tour, int city)
{
    return tour->city[tour->count + city];
}

static inline int tour_after(const struct tour *tour, int position)
{
    return tour->city[position + 1 < tour->count ? position + 1 : 0];
}

static inline int tour_earlier(const struct tour *tour, int position)
{
    return (position ? position : tour->count) - 1;
}

static inline bool tour_joins(const struct tour *tour, int a, int b)
{
    return tour_after(tour, tour_position(tour, a)) == b ||
           tour_after(tour, tour_position(tour, b)) == a;
}

/* A 2-opt move is the positions i and j of its two edges. An insertion is a position and a city. */
static inline move_t tour_move(int i, int j)
{
    return (move_t)i * MOST_CITIES + j;
}

/* The move reverses the cities at positions i + 1 to j. */
static inline struct trade tour_two_opt(const struct tour *tour, int i, int j)
{
    int a = tour->city[i], b = tour_after(tour, i), c = tour->city[j], d = tour_after(tour, j);
    return (struct trade){{{a, b}, {c, d}}, {{a, c}, {b, d}}};
}

static inline int64_t trade_cost(const struct cities *cities, struct trade trade)
{
    int64_t sum = 0;
    for (int k = 0; k < 2; k++)
        sum += distance(cities, trade.in[k].from, trade.in[k].to) -
               distance(cities, trade.out[k].from, trade.out[k].to);
    return sum;
}

struct trade tour_trade_of(const struct tour *tour, move_t move, bool inserts);
/* Reverses `count` cities from position `first` on, going round the end if need be. */
void tour_reverse(struct tour *tour, int first, int count);

/* Callbacks of struct local_model. */
size_t tour_size(const struct context *ctx);
void tour_start(const struct context *ctx, struct rng *rng, void *state);
double tour_length(const struct context *ctx, const void *state);
void tour_make(const struct context *ctx, void *state, move_t move);
