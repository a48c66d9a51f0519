/* layout.h: divides a rectangle among panes. It tries every way to put them in up to three rows or
 * columns, and keeps the one that comes closest to the sizes that they want. */
#pragma once
#include "canvas/canvas.h"

#include <stdbool.h>

enum { MAX_PANES = 7, MAX_FRAMES = MAX_PANES + 1 /* one more for the text */, LARGER_SIZES = 3 };
enum { FRAME_CELLS = 2 }; /* what a frame adds to a pane's width, and to its height */

/* The sizes that a pane wants, not counting its frame. */
struct wants {
    struct size least, ideal;
    struct size larger[LARGER_SIZES]; /* the sizes of its picture at larger scales; zero if none */
    bool grows;                       /* it takes the room that the others leave */
    bool greedy;                      /* its size matters more than the ideal sizes of the others */

    /* Only the viewer sets these. */
    bool minor;   /* its size matters less than the sizes of the others */
    bool follows; /* it goes in the same row or column as the pane before it */
};

struct rect {
    int x, y, width, height;
};

/* The last call's arguments and result, kept because most frames repeat them. It starts zeroed. */
struct layout {
    struct wants wants[MAX_FRAMES];
    struct size room;
    int count;
    struct rect frames[MAX_FRAMES];
};

/* Whether there is a layout that gives each pane its least size. */
bool layout_fits(const struct wants *wants, int count, struct size room);
/* Gives a frame to each of at most MAX_FRAMES panes. If they do not fit, all of them are cramped.
 */
void layout_panes(struct layout *last, const struct wants *wants, int count, struct size room,
                  struct rect *frames);
