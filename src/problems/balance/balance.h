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

/* Where `move` takes a knot that is at `from`. */
struct place balance_target(const struct table *table, struct place from, move_t move);
/* The farthest that a blind move goes along each axis. */
double balance_reach(const struct table *table, double warmth);
double balance_distance(struct place a, struct place b);
/* The place of least cost, to six decimals. It is quick if `near` is close to it. */
struct place balance_bottom(const struct table *table, struct place near);

void balance_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void balance_vars(const struct scene *scene, struct template_vars *vars);
void balance_draw(const struct scene *scene, struct picture *picture);
