/* strip.h: a list of any length as one row of cells, scrolled to keep one of them in view. */
#pragma once
#include "canvas/canvas.h"

struct strip {
    struct area area; /* it is one cell high */
    int pitch;        /* the width of a cell plus the gap after it */
    size_t count;
    size_t first, end; /* the cells in view */
};

/* Makes cells wide enough for `text_width` and a mark on either side. It also draws an arrow at
 * each end where more cells are out of view. */
struct strip strip_open(struct area area, int text_width, size_t count, size_t focus);
/* `marks` is "[]" to bracket the text, one character to put before it, or "". A cell that is out of
 * view is not drawn. */
void strip_cell(const struct strip *strip, size_t index, style_t style, const char *marks,
                const char *text);
/* The x of a cell's middle. For a cell out of view, it is the x of the nearer end of the strip. */
int strip_x(const struct strip *strip, size_t index);
/* Draws a scroll bar as wide as `area`, unless the whole list is in view. */
void strip_rail(const struct strip *strip, struct area area, style_t style);
