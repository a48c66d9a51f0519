/* strip.h: a list of any length as one row of cells, scrolled to keep one of them in view. */
#pragma once
#include "canvas/canvas.h"

struct strip {
    struct area area; /* as tall as a cell */
    int pitch;        /* a cell, and the gap after it */
    size_t count;
    size_t first, end; /* the cells in view */
};

/* Cells are wide enough for `text_width` and a mark on either side. Marks the ends that scroll. */
struct strip strip_open(struct area area, int text_width, size_t count, size_t focus);
/* `marks` stand round the text: "[]", or one before it, or none. Ignores a cell out of view. */
void strip_cell(const struct strip *strip, size_t index, style_t style, const char *marks,
                const char *text);
/* The column of a cell's middle, or of the edge that it lies beyond. */
int strip_x(const struct strip *strip, size_t index);
/* If the strip scrolls: a rail as wide as `area`, with the part in view marked on it. */
void strip_rail(const struct strip *strip, struct area area, style_t style);
