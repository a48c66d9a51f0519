/* layout.h: divides a rectangle among panes. It tries every way to put them in up to three rows or
 * columns, and keeps the one that comes closest to the sizes that they want. */
#pragma once
#include "canvas/canvas.h"

#include <stdbool.h>

enum { MAX_PANES = 6, LARGER_SIZES = 3 };

/* The sizes that a pane wants, not counting its frame. */
struct wants {
    struct size least, ideal;
    bool grows;                       /* it takes the room that the others leave */
    bool greedy;                      /* its size matters more than the ideal sizes of the others */
    struct size larger[LARGER_SIZES]; /* the sizes of its picture at larger scales; zero if none */
};

struct rect {
    int x, y, width, height;
};

/* The last call's arguments and result, kept because most frames repeat them. It starts zeroed. */
struct layout {
    struct wants wants[MAX_PANES];
    struct size room;
    int count, placed;
    struct rect frames[MAX_PANES];
};

/* List the most important pane first. The last ones may get no frame. Returns how many got one. */
int layout_panes(struct layout *last, const struct wants *wants, int count, struct size room,
                 struct rect *frames);
