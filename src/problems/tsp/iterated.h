/* iterated.h: what iterated local search keeps besides the tour. */
#pragma once
#include "problems/tsp/chain.h"

/* It follows the tour in the state. */
struct repairs {
    struct chain chain; /* the last one found; `loose` moves on as its links are made */
    int made;           /* how many of them have been */
    int first, waiting; /* the queue of cities from which to look for a chain */
    uint16_t queue[];   /* a ring of n, and then a byte for each city: whether it is waiting */
};

static inline struct repairs *repairs_of(const struct tour *tour)
{
    return (void *)(tour->city + 2 * (size_t)tour->count);
}

/* Writes a short tour: the best of a few starts, each of them repaired. Returns its length. */
double quick_tour(const struct cities *cities, int *order);
