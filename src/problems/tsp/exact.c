/* exact.c: the branch and bound of shared/route.c, with Held and Karp's bound for closed tours.
 *
 * The rest of a tour is an edge from the present city, a path through the unvisited ones, and an
 * edge home. A 1-tree allows any spanning tree in place of that path, so the cheapest is a lower
 * bound. Each city has a toll, which is added to every edge there. A tour pays each toll exactly
 * twice, so that much is subtracted again. A tree that forks at the city pays more, which raises
 * the bound. Any tolls give a valid bound, so the search is free to look for good ones. */
#include "problems/tsp/iterated.h"

#include "shapes/bounds/gauge.h"

enum { TOLL_GRAIN = 1024 }; /* tolls are multiples of 1 / TOLL_GRAIN, so that all sums are exact */
enum { ROUNDS_AT_ROOT = 2000, ROUNDS_AT_NODE = 20 };
#define MOST_TOLL 1e10
#define SHRINK_AT_ROOT 0.997
#define SHRINK_AT_NODE 0.95
#define MOMENTUM 0.85 /* the share of its last push that a toll keeps; without it, tolls zigzag */

struct tolled_route {
    struct route_state route;
    double rest; /* the bound that `tolls` give; 0 if they were not adjusted for this node */
    double tolls[ROUTE_MOST];
};

/* Returns the bound, and fills `links` with the 1-tree. */
static double one_tree(const struct route *route, const struct route_state *state,
                       const double *tolls, struct route_links *links)
{
    uint64_t left = state->left;
    links->count = 0;
    if (!left)
        return 0;
    double sum = route_link_cheapest(route, tolls, 0, left, links) - tolls[0];
    sum += route_link_cheapest(route, tolls, state->at, left, links) - tolls[state->at];
    sum += route_link_tree(route, tolls, bits_first(left), left & (left - 1), links);
    for (; left; left &= left - 1)
        sum -= 2 * tolls[bits_first(left)];
    return sum;
}

/* For each unvisited city, writes how many more edges it has than the two that a tour has. */
static void count_surplus(const struct route_links *links, uint64_t left,
                          int surplus[static ROUTE_MOST])
{
    for (int city = 0; city < ROUTE_MOST; city++)
        surplus[city] = left >> city & 1 ? -2 : 0;
    for (int i = 0; i < links->count; i++) {
        surplus[links->items[i].from] += (int)(left >> links->items[i].from & 1);
        surplus[links->items[i].to]++;
    }
}

/* Looks for tolls whose bound reaches `target`, and keeps the best in `s`. Each round raises the
 * tolls where the tree forks, and lowers them at its dead ends (subgradient ascent). The steps are
 * in proportion to what the bound still lacks, and they shrink from round to round. */
static void adjust_tolls(const struct route *route, struct tolled_route *s, double target,
                         int rounds, double shrink)
{
    double tolls[ROUTE_MOST], push[ROUTE_MOST] = {0}, pace = 2;
    memcpy(tolls, s->tolls, sizeof tolls);
    for (int round = 0; round < rounds; round++) {
        struct route_links links;
        int surplus[ROUTE_MOST];
        double rest = one_tree(route, &s->route, tolls, &links), squares = 0;
        if (rest > s->rest) {
            s->rest = rest;
            memcpy(s->tolls, tolls, sizeof tolls);
        }
        if (ceil(s->rest) >= target)
            return;
        count_surplus(&links, s->route.left, surplus);
        bool is_tour = true;
        for (int city = 0; city < route->n; city++) {
            is_tour &= !surplus[city];
            push[city] = surplus[city] + MOMENTUM * push[city];
            squares += push[city] * push[city];
        }
        if (is_tour || squares < 1e-3)
            return;
        double step = TOLL_GRAIN * pace * (target - s->rest) / squares;
        pace *= shrink;
        for (int city = 0; city < route->n; city++)
            tolls[city] =
                CLAMP(tolls[city] + trunc(step * push[city]) / TOLL_GRAIN, -MOST_TOLL, MOST_TOLL);
    }
}

/* Makes each city try its successor in the tour before any other. */
static void follow_tour(int *order, const int *tour, int n)
{
    for (int i = 0; i < n; i++) {
        int *row = order + (ptrdiff_t)tour[i] * n, next = tour[(i + 1) % n], at = 0;
        while (row[at] != next)
            at++;
        memmove(row + 1, row, (size_t)at * sizeof *row);
        row[0] = next;
    }
}

static void root(const struct context *ctx, void *state)
{
    struct tolled_route *s = state;
    route_root(ctx, &s->route);
    memcpy(s->tolls, ((const struct cities *)ctx->in)->tolls, sizeof s->tolls);
}

void exact_prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct cities *cities = instance;
    struct route *route = &cities->route;
    struct tolled_route start = {.route.left = bits_below(route->n) - 1};
    int tour[ROUTE_MOST];
    route_prepare(instance, setup, arena);
    double length = quick_tour(cities, tour);
    if (setup->on & RULE(GOOD_TOUR_FIRST))
        follow_tour(route->order, tour, route->n);
    adjust_tolls(route, &start, length, ROUNDS_AT_ROOT, SHRINK_AT_ROOT);
    memcpy(cities->tolls, start.tolls, sizeof start.tolls);
}

/* The tolls change no move and no length, so they may depend on the best so far. */
static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    struct tolled_route *s = child;
    route_apply(ctx, parent, move, &s->route);
    s->rest = 0;
    memcpy(s->tolls, ((const struct tolled_route *)parent)->tolls, sizeof s->tolls);
    double target = ctx->best - s->route.length;
    if (rule_on(ctx, NEW_TOLLS) && isfinite(target) && target > 0)
        adjust_tolls(ctx->in, s, target, ROUNDS_AT_NODE, SHRINK_AT_NODE);
}

static double bound(const struct context *ctx, const void *state, int rule)
{
    const struct cities *cities = ctx->in;
    const struct tolled_route *s = state;
    struct route_links links;
    if (rule != TOLL_BOUND && rule != NEW_TOLLS)
        return route_bound(ctx, state, rule);
    const double *tolls = rule == NEW_TOLLS ? s->tolls : cities->tolls;
    return ceil(one_tree(&cities->route, &s->route, tolls, &links));
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct tolled_route *s = child;
    double slack = ctx->best - s->route.length;
    int rule = route_prune_child(ctx, child);
    if (rule || isinf(slack))
        return rule;
    if (rule_on(ctx, TOLL_BOUND) && slack <= bound(ctx, s, TOLL_BOUND))
        return TOLL_BOUND;
    return rule_on(ctx, NEW_TOLLS) && slack <= ceil(s->rest) ? NEW_TOLLS : NO_RULE;
}

const struct model exact_model = {
    ROUTE_MODEL,
    .state_size = sizeof(struct tolled_route),
    .root = root,
    .apply = apply,
    .prune_child = prune_child,
    .bound = bound,
};

void exact_vars(const struct scene *scene, struct template_vars *vars)
{
    route_vars(scene, vars);
    route_add_bound(scene, vars, "tolled", TOLL_BOUND);
    route_add_bound(scene, vars, "retolled", NEW_TOLLS);
}

/* The 1-tree is shown at each step that tests it.  */
void exact_draw(const struct scene *scene, struct picture *picture)
{
    const struct cities *cities = scene->ctx->in;
    const struct tolled_route *s = scene->state;
    enum event_kind kind = scene->event.kind;
    int rule = gauge_rule(scene, s), surplus[ROUTE_MOST];
    bool tested = kind == EVENT_ROUND || kind == EVENT_ENTER || scene_cut_rule(scene) == rule;
    struct route_bound_picture tree = {0};
    if (tested && (rule == TOLL_BOUND || rule == NEW_TOLLS)) {
        tree.tolls = rule == NEW_TOLLS ? s->tolls : cities->tolls;
        one_tree(&cities->route, &s->route, tree.tolls, &tree.links);
        count_surplus(&tree.links, s->route.left, surplus);
        for (int city = 0; city < cities->route.n; city++)
            tree.forks |= surplus[city] > 0 ? BIT(city) : 0;
    }
    route_draw(scene, picture, tree);
}
