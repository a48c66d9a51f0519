/* balance.h: what balance.c shares with finish.c. */
#pragma once
#include "shapes/points.h"

struct table {
    int n;
    const struct place *holes;
    const double *weights;
    double span, total_weight;
    bool aims; /* true if some moves follow the pull of the strings */
};

double balance_distance(struct place a, struct place b);
/* The position of least cost, to six decimals. This is fast if `near` is close to it. */
struct place balance_bottom(const struct table *table, struct place near);
