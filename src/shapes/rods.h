/* rods.h: pieces that stand side by side, each as tall as it is long, so that their order by size
 * can be seen. */
#pragma once
#include "shapes/picture.h"

struct rod {
    double length;
    char label[12]; /* written beneath it, if there is room */
    style_t style;  /* the rod has the ink, and its label has the whole style */
    bool gone;      /* it has been taken away, so only its shadow is drawn */
};

/* Returns the `count` rods, zeroed. Where several must share a column, the rod of this step is the
 * one that is shown. */
struct rod *picture_rods(struct picture *picture, int count);
/* Returns a rod with a copy of the label. One whose style is INK_GHOST is gone. */
struct rod rod_of(double length, style_t style, const char *label);
