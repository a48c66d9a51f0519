/* detours.h: the walks of a graph as a tree in which each node is one whole walk (Eppstein).
 *
 * A walk follows the shortest ways to the goal, except on its detours: other arcs, each of which
 * adds a fixed extra cost. Every vertex has a heap of the detours that leave its shortest way,
 * and shares most of it with the next vertex. A walk's children swap its last detour for one of
 * the two beneath it in that heap, or add the cheapest further one. So none is cheaper than its
 * parent, and a search pops one node for each walk, however long the walk is.
 *
 * State: the heap node of the last detour. A walk ends when it first reaches the goal. */
#pragma once
#include "problems/shared/digraph.h"

enum { DETOUR_LEFT, DETOUR_RIGHT, DETOUR_ADD, DETOUR_MOVES };
/* Two nodes stand for no arc: the root, which is the zeroed state, and its one child, the
 * shortest walk. */
enum { DETOUR_ROOT, DETOUR_NONE };

struct detour {
    cost_t extra;
    int32_t next[DETOUR_MOVES]; /* 0 for none */
    int32_t arc;
    int32_t rank; /* the length of the way down to the right: the heap is leftist */
};

/* A problem's instance must begin with this. */
struct detoured {
    struct digraph graph;
    cost_t *distances; /* to the goal; NO_COST if there is no way */
    int *ways;         /* the first arc of each vertex's shortest way */
    struct detour *detours;
};

void detours_build(struct detoured *map, struct arena *arena);

extern const struct model detours_moves;
cost_t detours_cost(const struct context *ctx, const void *from, move_t move, const void *to);

/* What taking an arc adds to a walk; NO_COST if no walk can take it. */
cost_t detour_extra(const struct detoured *map, int arc);
