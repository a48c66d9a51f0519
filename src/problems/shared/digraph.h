/* digraph.h: the model of a weighted graph, for problems whose input is a graph.
 * State: a vertex, from 0. Move: the index of an arc, which a backward search follows in reverse.
 * A problem's instance must begin with its struct digraph. */
#pragma once
#include "model/frontier_model.h"

typedef int32_t vertex_t;

struct arc {
    vertex_t from, to;
    cost_t cost;
    bool paired; /* the next arc is this one reversed, and they are drawn as one edge */
};

struct digraph {
    int vertex_count, arc_count;
    struct arc *arcs;
    vertex_t start, goal;
    bool passes_goal;   /* true if a walk may continue past the goal */
    int passing_rule;   /* the mistake that lets a walk continue when it should not */
    const char **names; /* NULL if the vertices are just numbered from 1 */
    /* Adjacency lists, out of and into each vertex v. They start at lists[side][first[side][v]]. */
    int *first[SIDES], *lists[SIDES];
};

/* Builds the lists, once `arcs` is complete. */
void digraph_index(struct digraph *graph, struct arena *arena);

/* Dijkstra's algorithm from the goal. Finds each vertex's distance (NO_COST if it has no path) and
 * the first arc of its path. Lists the vertices reached, nearest first; returns how many. */
int digraph_distances(const struct digraph *graph, cost_t *distances, int *ways, vertex_t *order);

/* The parts of a struct frontier_model that every graph shares. */
extern const struct model digraph_moves;
cost_t digraph_cost(const struct context *ctx, const void *from, move_t move, const void *to);
uint64_t digraph_key(const struct context *ctx, const void *state);
uint64_t digraph_key_range(const struct context *ctx);
void digraph_name(const struct context *ctx, const void *state, struct buf *out);
#define DIGRAPH_MODEL                                                                              \
    .moves = &digraph_moves, .backward = &digraph_moves, .cost = digraph_cost, .key = digraph_key, \
    .key_range = digraph_key_range, .name = digraph_name

/* digraph_view.c: for struct problem. */
void digraph_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void digraph_draw(const struct scene *scene, struct picture *picture);
