/* plan.h: where a map puts a graph's vertices, edges and labels. The vertices are placed once, on a
 * coarse grid of slots. Each scale then spaces out that grid and routes the edges again. */
#pragma once
#include "shapes/network.h"

enum { MOST_SLOTS = 16 }; /* the most along each side of the grid */

struct point {
    int x, y;
};

struct spacing {
    int lines;  /* the height of a vertex: its name, and perhaps its values */
    int across; /* columns between vertices, beyond those that a label needs */
    int ports;  /* how many columns of width a vertex gets for each of its edges */
    int down;   /* lines between vertices */
};

/* place.c */

/* Chooses each vertex's slot. The same graph and seed always give the same slots. Returns
 * how often the edges would cross, if they were straight. */
int network_place(const struct network *network, uint64_t seed, struct point *slots);
/* The size to keep within: the pane's room at 80x24, or more if the graph is large. */
struct size network_room(const struct network *network);
/* Finds each vertex's top left corner from its slot and width. Returns the size of the whole. */
struct size network_spread(const struct network *network, const struct point *slots,
                           const int *widths, struct spacing spacing, struct point *corners);

/* route.c */

struct network_plan {
    struct size size;    /* zero if some edge or label did not fit */
    int cost;            /* of all the lines: their lengths, bends and crossings */
    struct point origin; /* the top left corner of what is drawn */
    int lines, widths[NETWORK_VERTICES];
    struct point corners[NETWORK_VERTICES];
    struct link_path {
        struct point *cells; /* from a cell of one vertex to a cell of the other */
        int length;
        struct point label;
    } paths[NETWORK_LINKS];
};

/* The cells of the paths are allocated in `arena`. */
void network_route(const struct network *network, const struct point *slots, struct spacing spacing,
                   struct network_plan *plan, struct arena *arena);
