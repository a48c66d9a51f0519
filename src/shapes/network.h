/* network.h: a graph with all its edges. A few vertices stand in a row (network/row.c). More are
 * spread out like a map (network/map.c). One too dense to draw is listed, vertex by vertex. */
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
    bool marked;     /* some step will give a vertex a mark */
    int value_count; /* that each vertex shows */
    int value_width; /* of the widest value that any step will show */
    int focus;       /* the vertex to keep in view */
};

struct network *picture_network(struct picture *picture);

/* The rest is for the ways of drawing one. */

#define VERTEX_TITLE(vertex) FORMAT("%s%s", (vertex)->mark ? (vertex)->mark : "", (vertex)->name)
int network_title_width(const struct network *network, int vertex); /* the most, at any step */

enum { ROW_VERTICES = 12, ROW_LINKS = 24 }; /* the most that a row takes */
extern const struct shape network_row, network_map;
bool network_map_possible(const struct network *network); /* false if the edges find no room */
