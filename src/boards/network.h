/* network.h: a small graph. The vertices stand in a row; an edge joins neighbours directly, or
 * arches above them if it goes right and below if it goes left, so that none hides another. */
#ifndef NETWORK_H
#define NETWORK_H
#include "boards/picture.h"

enum { NETWORK_VERTICES = 12, NETWORK_LINKS = 24, NETWORK_LINES = 3 };

struct network {
    int vertex_count, link_count;
    struct vertex {
        char lines[NETWORK_LINES][24]; /* its name, then its numbers */
        style_t style;
    } vertices[NETWORK_VERTICES];
    struct link {
        int from, to;
        bool both_ways;
        char label[12];
        style_t style; /* a BOLD one is drawn heavy, and over the others */
    } links[NETWORK_LINKS];
    int lines;      /* that each vertex shows */
    int text_width; /* of the widest line that any step will show */
    int focus;      /* the vertex to keep in view */
};

struct network *picture_network(struct picture *picture);
#endif
