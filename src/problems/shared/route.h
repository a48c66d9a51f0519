/* route.h: the shortest route from point 0 through all the others, by branch and bound.
 * State: the points visited, the last of them, and the length. Move: go to an unvisited point.
 * The route of `cheese` ends anywhere. That of `tsp` is closed: it returns to point 0. */
#pragma once
#include "model/memo_layout.h"
#include "shapes/points.h"

enum { ROUTE_MOST = 64 /* the most points that the exact search takes */ };
enum {
    OVER_BEST = 1,
    NEAREST_BOUND,
    TREE_BOUND,
    NEAREST_FIRST,
    KNOWN_VALUE,
    DOMINATED,
    ROUTE_RULE_END
};

#define ROUTE_RULES                                                                                \
    [OVER_BEST] = {.id = "over-best", .family = OPTIMALITY},                                       \
    [NEAREST_BOUND] = {.id = "nearest-bound", .family = BOUNDS},                                   \
    [TREE_BOUND] = {.id = "tree-bound", .family = BOUNDS},                                         \
    [NEAREST_FIRST] = {.id = "nearest-first", .family = ORDERING},                                 \
    [KNOWN_VALUE] = {.id = "known-value", .family = MEMO},                                         \
    [DOMINATED] = {.id = "dominated", .family = MEMO}

struct route {
    int n; /* the number of points, including the start */
    bool closed;
    int first_number; /* what the user calls point 0 */
    const struct place *places;
    /* An n by n table. Entries are multiples of a power of two, so that their sums are exact. */
    const double *distances;

    int *order; /* n by n: for each point, the order in which to try the next */
    double nearest[ROUTE_MOST];
};

struct route_state {
    uint64_t left; /* the points not yet visited */
    int at;
    double length;
};

static inline double route_distance(const struct route *route, int from, int to)
{
    return route->distances[from * route->n + to];
}

/* Callbacks for a struct model whose state begins with a struct route_state. A problem lists
 * ROUTE_MODEL, and then the first four, or its own that call them. */
void route_root(const struct context *ctx, void *state);
void route_apply(const struct context *ctx, const void *parent, move_t move, void *child);
int route_prune_child(const struct context *ctx, const void *child);
double route_bound(const struct context *ctx, const void *state, int rule);
bool route_next(const struct context *ctx, const void *state, void *cursor, move_t *move);
enum verdict route_classify(const struct context *ctx, const void *state);
double route_value(const struct context *ctx, const void *state);
void route_key(const struct context *ctx, const void *state, uint64_t *key);
#define ROUTE_MODEL                                                                                \
    .next = route_next, .classify = route_classify, .value = route_value, .more_key_words = 1,     \
    .key = route_key, .memo_layout = &route_memo_layout, .memo_rule = KNOWN_VALUE,                 \
    .dominance_rule = DOMINATED

void route_prepare(void *instance, const struct setup *setup, struct arena *arena);

/* Lower bounds on the rest of the route. The first sums each unvisited point's shortest edge. */
double route_nearest_bound(const struct route *route, const struct route_state *state);
struct route_links {
    int count;
    struct route_link {
        int from, to;
    } items[ROUTE_MOST];
};
/* Fills `links` with the edges that it added up. */
double route_tree_bound(const struct route *route, const struct route_state *state,
                        struct route_links *links);
/* These add edges to `links`, and return their cost: the cheapest from `from` into a set, and the
 * minimum spanning tree of `root` and a set. An edge also costs the `tolls` of both its ends. */
double route_link_cheapest(const struct route *route, const double *tolls, int from, uint64_t among,
                           struct route_links *links);
double route_link_tree(const struct route *route, const double *tolls, int root, uint64_t others,
                       struct route_links *links);

extern const struct memo_layout route_memo_layout;
void route_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void route_rank(const struct context *ctx, const void *state, struct ranking *ranking);
void route_vars(const struct scene *scene, struct template_vars *vars);
/* Sets NAME to what the rule's bound adds, and with-NAME to the total. */
void route_add_bound(const struct scene *scene, struct template_vars *vars, const char *name,
                     int rule);
/* Draws the route, with the edges of a bound of the caller's own, the points at which they fork,
 * and the tolls. */
struct route_bound_picture {
    struct route_links links;
    uint64_t forks;
    const double *tolls; /* may be NULL */
};
void route_draw(const struct scene *scene, struct picture *picture,
                struct route_bound_picture bound);
/* Adds a small map on which to draw the best route. */
struct points *route_thumbnail(const struct route *route, struct picture *picture);
