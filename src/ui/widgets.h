/* widgets.h: pieces that several screens draw. */
#pragma once
#include "canvas/canvas.h"

#include <stdbool.h>

/* Draws a box with a title, and returns the area inside it. */
struct area draw_frame(struct area area, const char *title, bool focused);
struct area draw_styled_frame(struct area area, const char *title, style_t lines, style_t style);
/* Draws an empty box in the middle of `area`, and returns its inside, which is at most `inner`. */
struct area draw_dialog(struct area area, struct size inner, const char *title);

/* Draws text as it is, from its line `first`, and returns how many lines it has. A line that
 * reaches the edge goes on in the next, so nothing is hidden. */
int draw_verbatim(struct area area, int first, style_t style, const char *text);

/* Draws key hints such as "`q` quit", given with | between them. The last hint is always drawn, and
 * the others if they fit. */
void draw_hints(struct area row, const char *hints);
