#include "problems/shared/route.h"

#include "base/order.h"

#include <math.h>

double route_nearest_bound(const struct route *route, const struct route_state *state)
{
    double sum = route->closed && state->left ? route->nearest[0] : 0;
    for (uint64_t left = state->left; left; left &= left - 1)
        sum += route->nearest[bits_first(left)];
    return sum;
}

static double tolled(const struct route *route, const double *tolls, int from, int to)
{
    return route_distance(route, from, to) + (tolls[from] + tolls[to]);
}

double route_link_cheapest(const struct route *route, const double *tolls, int from, uint64_t among,
                           struct route_links *links)
{
    int best = bits_first(among);
    for (; among; among &= among - 1)
        if (tolled(route, tolls, from, bits_first(among)) < tolled(route, tolls, from, best))
            best = bits_first(among);
    links->items[links->count++] = (struct route_link){from, best};
    return tolled(route, tolls, from, best);
}

/* Returns `choose ? a : b`. It has no branch, for here a branch would often be mispredicted. */
static int select_int(bool choose, int a, int b)
{
    return b ^ ((a ^ b) & -(int)choose);
}

/* Prim's algorithm. Each point outside the tree has the cheapest edge to it from inside. */
double route_link_tree(const struct route *route, const double *tolls, int root, uint64_t others,
                       struct route_links *links)
{
    int outside[ROUTE_MOST], from[ROUTE_MOST], count = 0;
    double costs[ROUTE_MOST], sum = 0;
    for (; others; others &= others - 1) {
        outside[count] = bits_first(others);
        from[count] = root;
        costs[count++] = INFINITY;
    }
    for (int added = root; count;) {
        int best = 0;
        double least = INFINITY;
        for (int i = 0; i < count; i++) {
            double cost = tolled(route, tolls, added, outside[i]);
            from[i] = select_int(cost < costs[i], added, from[i]);
            costs[i] = cost = MIN(costs[i], cost);
            best = select_int(cost < least, i, best);
            least = MIN(least, cost);
        }
        sum += least;
        added = outside[best];
        links->items[links->count++] = (struct route_link){from[best], added};
        outside[best] = outside[--count];
        from[best] = from[count];
        costs[best] = costs[count];
    }
    return sum;
}

/* The rest of the route is a spanning tree of this point and the unvisited ones, so the minimum
 * spanning tree is a lower bound. */
double route_tree_bound(const struct route *route, const struct route_state *state,
                        struct route_links *links)
{
    static const double no_tolls[ROUTE_MOST];
    uint64_t left = state->left;
    links->count = 0;
    if (!left)
        return 0;
    double sum = route->closed ? route_link_cheapest(route, no_tolls, 0, left, links) : 0;
    return sum + route_link_tree(route, no_tolls, state->at, left, links);
}

void route_prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct route *route = instance;
    size_t n = (size_t)route->n;
    int *order = arena_alloc(arena, n * n, sizeof *order);
    for (size_t from = 0; from < n; from++) {
        const double *row = route->distances + from * n;
        route->nearest[from] = INFINITY;
        for (size_t to = 0; to < n; to++) {
            order[from * n + to] = (int)to;
            if (to != from)
                route->nearest[from] = MIN(route->nearest[from], row[to]);
        }
        if (setup->on & RULE(NEAREST_FIRST))
            order_by(order + from * n, row, route->n);
    }
    route->order = order;
}

void route_root(const struct context *ctx, void *state)
{
    ((struct route_state *)state)->left = bits_below(((const struct route *)ctx->in)->n) - 1;
}

bool route_next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct route *route = ctx->in;
    const struct route_state *s = state;
    for (move_t i; next_below(cursor, route->n, &i);) {
        *move = route->order[(move_t)s->at * route->n + i];
        if (s->left & BIT(*move))
            return true;
    }
    return false;
}

void route_apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct route *route = ctx->in;
    const struct route_state *s = parent;
    struct route_state next = {s->left & ~BIT(move), (int)move,
                               s->length + route_distance(route, s->at, (int)move)};
    if (route->closed && !next.left)
        next.length += route_distance(route, next.at, 0);
    *(struct route_state *)child = next;
}

int route_prune_child(const struct context *ctx, const void *child)
{
    const struct route *route = ctx->in;
    const struct route_state *s = child;
    double slack = ctx->best - s->length;
    struct route_links links;
    if (isinf(slack))
        return NO_RULE;
    if (rule_on(ctx, OVER_BEST) && slack <= 0)
        return OVER_BEST;
    if (rule_on(ctx, NEAREST_BOUND) && slack <= route_nearest_bound(route, s))
        return NEAREST_BOUND;
    if (rule_on(ctx, TREE_BOUND) && slack <= route_tree_bound(route, s, &links))
        return TREE_BOUND;
    return NO_RULE;
}

double route_bound(const struct context *ctx, const void *state, int rule)
{
    const struct route *route = ctx->in;
    struct route_links links;
    switch (rule) {
    case OVER_BEST:
        return 0;
    case NEAREST_BOUND:
        return route_nearest_bound(route, state);
    case TREE_BOUND:
        return route_tree_bound(route, state, &links);
    default:
        return NAN;
    }
}

enum verdict route_classify(const struct context *ctx, const void *state)
{
    return ((const struct route_state *)state)->left ? UNFINISHED : SOLVED;
}

double route_value(const struct context *ctx, const void *state)
{
    return ((const struct route_state *)state)->length;
}

void route_key(const struct context *ctx, const void *state, uint64_t *key)
{
    const struct route_state *s = state;
    key[0] = s->left;
    key[1] = (uint64_t)s->at;
}
