/* graph.h: a small graph that is typed by name, with an h per vertex. */
#pragma once
#include "problems/shared/digraph.h"
#include "shapes/network.h"

enum { GRAPH_VERTICES = NETWORK_VERTICES }; /* so that every graph can be drawn */

struct graph {
    struct digraph digraph;
    cost_t typed[GRAPH_VERTICES];
    cost_t truth[GRAPH_VERTICES]; /* the real distance to the goal, to audit the typed h against */
    cost_t cheapest, dearest;     /* of the arcs */
};

/* graph_input.c. Fills in all but `truth`, and leaves the digraph without its index. */
void graph_read(struct reader *in, struct graph *graph, struct arena *arena);
