/* paint.h: a cell as true colours and rectangles, for the SVG export and the web page. */
#pragma once
#include "canvas/canvas.h"
#include "canvas/theme.h"

struct paint {
    unsigned ink, ground; /* 0xRRGGBB */
    bool bold, underline;
};
struct paint paint_of(const struct theme *theme, style_t style);
struct cell paint_cell(struct cell cell, const struct theme *theme); /* with `c` as it is shown */

/* A rectangle, in eighths of a cell. */
struct eighths {
    int x, y, width, height;
};

enum { BLOCK_BOXES = 3 };
bool paint_is_block(uint32_t c);
/* Stores the rectangles that make up a block, and returns how many there are. */
int paint_block(uint32_t c, struct eighths boxes[static BLOCK_BOXES]);
double paint_opacity(uint32_t c); /* 1, unless it is a shade */
