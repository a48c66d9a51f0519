/* canvas.h: a grid of styled cells, and the areas that everything draws in.
 * Drawing outside an area is clipped, so callers need not check. */
#pragma once
#include "base/buf.h"
#include "canvas/style.h"

#include <stdint.h>

enum { CELL_ACCENTS = 2 };

struct cell {
    uint32_t c;                     /* 0 for the right half of a wide character */
    uint32_t accents[CELL_ACCENTS]; /* combining marks on it, up to the first 0 */
    uint32_t outline;               /* if not 0, it is shown instead where grounds have no colour */
    style_t style;
    uint8_t lines; /* the directions in which lines leave it */
    bool joined;   /* it continues the number in the cell on its left */
};

/* Returns the character to show for a cell: its own, or its outline if `grounds` have no colour. In
 * ASCII mode it returns the stand-in for that. */
uint32_t cell_shown(struct cell cell, enum ground_look grounds);
void cell_add_accents(struct cell cell, struct buf *out);

struct canvas {
    int width, height;
    struct cell *cells;
};

struct size {
    int width, height;
};

/* Coordinates given with an area count from its top left corner. */
struct area {
    struct canvas *canvas;
    int x, y, width, height;
    int clip_left, clip_top, clip_right, clip_bottom; /* on the canvas; right and bottom excluded */
};

/* Blanks the canvas at this size, and returns all of it. A zeroed canvas is ready for this. An area
 * borrows its canvas, and is valid until the next reset. */
struct area canvas_reset(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);
void canvas_text(const struct canvas *canvas, struct buf *out); /* no trailing spaces */

/* A part may reach outside `area`, to scroll something large, but drawing stays clipped to
 * `area`. */
struct area area_part(struct area area, int x, int y, int width, int height);
struct area area_row(struct area area, int y);
bool area_is_clipped(struct area area); /* some of it is out of view */

/* A style with no ground keeps the ground that is there. The text functions return the x at which
 * they stopped; control characters take no room, and STRESS_ON makes bold.
 * A number in a text is shown whole or not at all, since part of one would read as another: it is
 * left out if the area clips it, and erased if something is later drawn over part of it. */
void draw_char(struct area area, int x, int y, style_t style, uint32_t c);
int draw_text(struct area area, int x, int y, style_t style, const char *text);
int draw_right(struct area area, int end, int y, style_t style, const char *text); /* gives start */
int draw_centred(struct area area, int y, style_t style, const char *text);
int draw_fitted(struct area area, int x, int y, int width, style_t style, const char *text);
/* Wraps `text`, starting at its line `first`. Returns how many lines the whole text needs. */
int draw_wrapped(struct area area, int first, style_t style, const char *text);
void draw_fill(struct area area, style_t style, uint32_t c); /* replaces the ground too */
void draw_flags(struct area area, style_t flags);            /* adds them to what is there */
/* For a shape that only its ground sets apart, such as a chessboard's square. Where grounds have no
 * colour, its blank cells show a box around it, or a dot if it is only one line high. */
void draw_outline(struct area area);

/* Draws a character that means nothing without colour, and so shows `otherwise` there. */
void draw_colour_only(struct area area, int x, int y, style_t style, uint32_t c,
                      uint32_t otherwise);
style_t area_style(struct area area, int x, int y); /* of the cell there; 0 if it is out of view */
/* Where grounds have no colour, `shade` is shown in place of what has been drawn in the area. */
void draw_shade(struct area area, uint32_t shade);
void draw_mass(struct area area, style_t style, uint32_t shade); /* blanks it, and then shades it */

/* A line joins any line of the same weight that is already drawn in the same cell. A heavy line
 * hides a thin one. In draw_across() and draw_down(), the style may include HEAVY_LINE. */
enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8, HEAVY = 16, HEAVY_LINE = REVERSE << 1 };
void draw_joint(struct area area, int x, int y, style_t style, unsigned directions);
unsigned joint_directions(uint32_t c); /* 0 if it is not one of their characters */
void draw_across(struct area area, int left, int right, int y, style_t style);
void draw_down(struct area area, int x, int top, int bottom, style_t style);
/* Draws along row `y`, to join the cell above column `upper` to the cell below column `lower`. */
void draw_elbow(struct area area, int upper, int lower, int y, style_t style);
void draw_box(struct area area, style_t style);

/* Draws a bar over `fraction` of the row, and returns its length. */
int draw_bar(struct area row, style_t style, double fraction);

/* Returns the first of `count` items to show in `room` places, so that `focus` is near the
 * middle. */
int scroll_to(int focus, int count, int room);
