/* cities.h: an instance of `tsp`: the distances, and each city's neighbour list. */
#pragma once
#include "problems/shared/route.h"

#include <math.h>

enum { MOST_CITIES = 10000, MOST_NEIGHBOURS = 26 /* 12, unless cities share a place */ };
enum metric { EUC_2D, CEIL_2D, ATT, GEO, EXPLICIT, METRICS };

/* The few cities to which a city is likely to be joined in a short tour, nearest first. */
struct neighbours {
    int count;
    struct neighbour {
        int city, distance;
    } items[MOST_NEIGHBOURS];
};

struct cities {
    struct route route; /* its `distances` are NULL if there are too many for the exact search */
    enum metric metric;
    const int32_t *table; /* n by n, or NULL if each distance is computed when it is needed */
    const struct neighbours *neighbours;
    double tolls[ROUTE_MOST]; /* those that the exact search chooses before it starts */
};

/* These complete an instance that has its places and its metric, or the table of a matrix. */
void cities_measure(struct cities *cities, struct arena *arena);
void cities_find_neighbours(struct cities *cities, struct arena *arena);

int cities_compute_distance(enum metric metric, struct place a, struct place b);

static inline int euclidean_distance(struct place a, struct place b)
{
    return (int)(sqrt(squared_distance(a, b)) + 0.5);
}

static inline int64_t distance(const struct cities *cities, int from, int to)
{
    const struct place *places = cities->route.places;
    if (cities->table)
        return cities->table[from * cities->route.n + to];
    if (cities->metric == EUC_2D)
        return euclidean_distance(places[from], places[to]);
    return from == to ? 0 : cities_compute_distance(cities->metric, places[from], places[to]);
}
