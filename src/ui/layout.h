/* layout.h: shares a rectangle out among panes. It tries every way of putting them in two or
 * three rows or columns, and keeps the one that leaves them least short of what they want. */
#pragma once
#include "canvas/canvas.h"

#include <stdbool.h>

enum { MAX_PANES = 6, LARGER_SIZES = 3 };

/* Sizes are of the inside of the frame. */
struct wants {
    struct size least, ideal;
    bool grows;  /* takes what the others leave */
    bool greedy; /* a larger picture matters more than what the others would like */
    struct size larger[LARGER_SIZES]; /* for a picture that comes in steps; zero for none */
};

struct rect {
    int x, y, width, height;
};

/* The last question and its answer, since most frames ask the same. It starts zeroed. */
struct layout {
    struct wants wants[MAX_PANES];
    struct size room;
    int count, placed;
    struct rect frames[MAX_PANES];
};

/* Panes come most important first. Returns how many of the first ones were given a frame. */
int layout_panes(struct layout *last, const struct wants *wants, int count, struct size room,
                 struct rect *frames);
