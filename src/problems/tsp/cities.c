/* cities.c: TSPLIB's distances. A few cities get a table of them; many would need too much room. */
#include "problems/tsp/cities.h"

enum { MOST_IN_TABLE = 1100 };

/* Converts from degrees.minutes, with the value of pi that TSPLIB prescribes. */
static double radians(double written)
{
    double degrees = trunc(written);
    return 3.141592 * (degrees + 5 * (written - degrees) / 3) / 180;
}

int cities_compute_distance(enum metric metric, struct place a, struct place b)
{
    if (metric == EUC_2D)
        return euclidean_distance(a, b);
    if (metric != GEO)
        return (int)ceil(sqrt(squared_distance(a, b) / (metric == ATT ? 10 : 1)));
    double q1 = cos(radians(a.x) - radians(b.x)), q2 = cos(radians(a.y) - radians(b.y));
    double q3 = cos(radians(a.y) + radians(b.y)), cosine = ((1 + q1) * q2 - (1 - q1) * q3) / 2;
    return (int)(6378.388 * acos(CLAMP(cosine, -1, 1)) + 1);
}

void cities_measure(struct cities *cities, struct arena *arena)
{
    int n = cities->route.n;
    size_t pairs = (size_t)n * (size_t)n;
    if (!cities->table && n <= MOST_IN_TABLE) {
        int32_t *table = arena_alloc(arena, pairs, sizeof *table);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < i; j++)
                table[i * n + j] = table[j * n + i] = (int32_t)distance(cities, i, j);
        cities->table = table;
    }
    if (n <= ROUTE_MOST) {
        double *distances = arena_alloc(arena, pairs, sizeof *distances);
        for (int i = 0; i < n * n; i++)
            distances[i] = (double)distance(cities, i / n, i % n);
        cities->route.distances = distances;
    }
}
