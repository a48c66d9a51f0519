/* blocks.h: numbers and chess pieces drawn large, out of half blocks. */
#pragma once
#include "canvas/canvas.h"

/* Draws the number or piece in `text` as large as the area allows. Other characters keep their
 * usual size. Returns false, and draws nothing, if there is no number or piece, or no room. */
bool draw_blocks(struct area area, style_t style, const char *text);
