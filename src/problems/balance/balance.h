/* balance.h: weights hang through holes from one knot, which comes to rest where the sum of
 * weight times distance is least. State: the knot's place. */
#pragma once
#include "shapes/points.h"

struct table {
    int n;
    const struct place *holes;
    const double *weights;
    double span, total_weight;
    bool aims; /* some moves follow the pull of the strings */
};

double balance_distance(struct place a, struct place b);
/* The place of least cost, to six decimals. It is quick if `near` is close to it. */
struct place balance_bottom(const struct table *table, struct place near);
