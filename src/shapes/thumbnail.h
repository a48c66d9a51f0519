/* thumbnail.h: what the shapes' thumbnails share, so that they look alike. `style` is always the
 * one that a shape's `thumbnail` was given. */
#pragma once
#include "canvas/canvas.h"

style_t thumbnail_ink(style_t style);    /* for pieces and bars */
style_t thumbnail_ground(style_t style); /* sets the thumbnail apart from the lines around it */

/* Draws a thumbnail of one line, `width` wide. Returns its size, or zero if that is too wide. */
struct size draw_thumbnail_text(struct area area, style_t style, const char *text, int width);
