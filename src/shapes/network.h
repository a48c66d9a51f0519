/* network.h: a graph with all its edges. A small graph is drawn in a row (network/row.c), and a
 * larger one as a map (network/map.c). One that is too dense for that is an adjacency list. */
#pragma once
#include "shapes/picture.h"

enum { NETWORK_VERTICES = 64, NETWORK_LINKS = 400, NETWORK_VALUES = 2 };

/* The names, ends and labels must be the same at every step, since they decide the layout. */
struct network {
    int vertex_count, link_count;
    struct vertex {
        char name[52];
        const char *mark; /* a glyph before the name; may be NULL */
        char values[NETWORK_VALUES][24];
        style_t style;
    } vertices[NETWORK_VERTICES];
    struct link {
        int from, to;
        bool both_ways;
        char label[24];
        style_t style; /* a BOLD one is drawn heavy, and over the others */
    } links[NETWORK_LINKS];
    bool marked;     /* true if any step gives a vertex a mark */
    int value_count; /* how many values each vertex shows */
    int value_width; /* of the widest value that any step will show */
    int focus;       /* the vertex to keep in view */
};

struct network *picture_network(struct picture *picture);

/* The rest is only for the files in network/. */

#define VERTEX_TITLE(vertex) FORMAT("%s%s", (vertex)->mark ? (vertex)->mark : "", (vertex)->name)
int network_title_width(const struct network *network, int vertex); /* the widest at any step */

enum { ROW_VERTICES = 12, ROW_LINKS = 24 }; /* the largest graph that is drawn in a row */
extern const struct shape network_row, network_map;
bool network_map_possible(const struct network *network); /* false if the edges do not fit */
