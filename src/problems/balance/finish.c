/* finish.c: finds the last digits of the answer, where costs are too close to compare.
 *
 * When the holes lie nearly in a line, the cost has a long, flat valley. The costs of two points a
 * whole unit apart may then differ by less than a double's rounding error. The sign of the slope is
 * still reliable, so this file does a binary search on the slope. */
#include "problems/balance/balance.h"

#include <math.h>
#include <stdlib.h>

/* The holes, rotated so that the x axis runs from the first hole to the one farthest from it. They
 * are also scaled by the length of that axis, so that they stay exact whole numbers. */
struct valley {
    const struct table *table;
    struct place axis, *holes;
    double low, high; /* the range of the holes' y */
};

static struct place rotated(const struct valley *valley, struct place place)
{
    double x = place.x - valley->table->holes[0].x, y = place.y - valley->table->holes[0].y;
    return (struct place){x * valley->axis.x + y * valley->axis.y,
                          y * valley->axis.x - x * valley->axis.y};
}

static struct place rotated_back(const struct valley *valley, struct place place)
{
    struct place axis = valley->axis, origin = valley->table->holes[0];
    double square = axis.x * axis.x + axis.y * axis.y;
    return (struct place){origin.x + (place.x * axis.x - place.y * axis.y) / square,
                          origin.y + (place.x * axis.y + place.y * axis.x) / square};
}

static double slope_across(const struct valley *valley, struct place at)
{
    double sum = 0;
    for (int i = 0; i < valley->table->n; i++)
        if (at.y != valley->holes[i].y)
            sum += valley->table->weights[i] * (at.y - valley->holes[i].y) /
                   balance_distance(at, valley->holes[i]);
    return sum;
}

/* The point of least cost that has this x. */
static struct place lowest_at(const struct valley *valley, double x)
{
    double low = valley->low, high = valley->high;
    for (int i = 0; i < 53; i++) {
        double middle = (low + high) / 2;
        *(slope_across(valley, (struct place){x, middle}) < 0 ? &low : &high) = middle;
    }
    return (struct place){x, (low + high) / 2};
}

/* Whether the cost falls as x grows. Each string pulls along x with nearly its whole weight, and
 * those pulls nearly cancel. To keep precision, the whole weights are summed separately from the
 * small amounts by which the pulls are less: 1 - dx/r = dy^2 / (r (r + dx)). */
static bool falls_at(const struct valley *valley, double x)
{
    struct place at = lowest_at(valley, x);
    double whole = 0, shortfall = 0;
    for (int i = 0; i < valley->table->n; i++) {
        double dx = at.x - valley->holes[i].x, dy = at.y - valley->holes[i].y;
        double r = balance_distance(at, valley->holes[i]);
        double weight = copysign(valley->table->weights[i], dx);
        if (dx != 0) {
            whole += weight;
            shortfall += weight * dy * dy / (r * (r + fabs(dx)));
        }
    }
    return whole < shortfall;
}

/* Moves from `x` in growing steps until the slope changes sign, then does a binary search. */
static struct place bottom_near(const struct valley *valley, double x)
{
    double unit = balance_distance(valley->axis, (struct place){0, 0}), finest = 1e-6 * unit;
    bool falls = falls_at(valley, x);
    double stride = falls ? finest : -finest;
    while (falls_at(valley, x + stride) == falls) {
        x += stride;
        stride *= 8;
    }
    while (fabs(stride) > finest) {
        stride /= 2;
        x += falls_at(valley, x + stride) == falls ? stride : 0;
    }
    return lowest_at(valley, x + stride / 2);
}

struct place balance_bottom(const struct table *table, struct place near)
{
    struct valley valley = {.table = table, .holes = xcalloc((size_t)table->n, sizeof near)};
    struct place first = table->holes[0], far = first;
    for (int i = 1; i < table->n; i++)
        if (balance_distance(first, table->holes[i]) > balance_distance(first, far))
            far = table->holes[i];
    valley.axis = (struct place){far.x - first.x, far.y - first.y};
    for (int i = 0; i < table->n; i++) {
        valley.holes[i] = rotated(&valley, table->holes[i]);
        valley.low = MIN(valley.low, valley.holes[i].y);
        valley.high = MAX(valley.high, valley.holes[i].y);
    }
    if (valley.low < valley.high) /* holes that are exactly in a line need no correction */
        near = rotated_back(&valley, bottom_near(&valley, rotated(&valley, near).x));
    free(valley.holes);
    return near;
}
