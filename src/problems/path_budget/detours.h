/* detours.h: Eppstein's algorithm, which lists a graph's walks from a tree with a node per walk.
 *
 * A walk follows the shortest paths to the goal, except on its detours. A detour is any other arc,
 * and adds a fixed extra cost. Each vertex has a heap of the detours that leave its shortest path,
 * and shares most of that heap with the next vertex. A child of a walk either swaps the last detour
 * for one of its two children in the heap, or adds the cheapest further detour. So no child is
 * cheaper than its parent, and the search pops one node per walk, however long it is.
 *
 * State: the heap node of the last detour. A walk ends when it first reaches the goal. */
#pragma once
#include "problems/shared/digraph.h"

enum { DETOUR_LEFT, DETOUR_RIGHT, DETOUR_ADD, DETOUR_MOVES };
/* These two nodes have no arc: the root (the zeroed state), and its child, the shortest walk. */
enum { DETOUR_ROOT, DETOUR_NONE };

struct detour {
    cost_t extra;
    int32_t next[DETOUR_MOVES]; /* the node that each move leads to; 0 for none */
    int32_t arc;
    int32_t rank; /* the leftist heap's rank: the length of the rightmost path below */
};

/* A problem's instance must begin with this. */
struct detour_map {
    struct digraph graph;
    cost_t *distances; /* from each vertex to the goal; NO_COST if there is no path */
    int *ways;         /* the first arc of each vertex's shortest path */
    struct detour *detours;
};

void detours_build(struct detour_map *map, struct arena *arena);

/* The extra cost that an arc adds to a walk, or NO_COST if no walk can take it. */
cost_t detour_extra(const struct detour_map *map, int arc);

/* The moves are here so that the engine's loop can be compiled around them. */

static inline const struct detour *detour_of(const struct context *ctx, const void *state)
{
    return &((const struct detour_map *)ctx->in)->detours[*(const int32_t *)state];
}

static inline bool detours_next(const struct context *ctx, const void *state, void *cursor,
                                move_t *move)
{
    while (next_below(cursor, DETOUR_MOVES, move))
        if (detour_of(ctx, state)->next[*move])
            return true;
    return false;
}

static inline void detours_apply(const struct context *ctx, const void *parent, move_t move,
                                 void *child)
{
    *(int32_t *)child = detour_of(ctx, parent)->next[move];
}

static inline enum verdict detours_classify(const struct context *ctx, const void *state)
{
    return *(const int32_t *)state == DETOUR_ROOT ? UNFINISHED : SOLVED_SO_FAR;
}

static const struct model detours_moves = {.state_size = sizeof(int32_t),
                                           .next = detours_next,
                                           .apply = detours_apply,
                                           .classify = detours_classify};

static inline cost_t detours_cost(const struct context *ctx, const void *from, move_t move,
                                  const void *to)
{
    return detour_of(ctx, to)->extra - (move == DETOUR_ADD ? 0 : detour_of(ctx, from)->extra);
}
