/* blocks.h: numbers and chess pieces drawn large, out of half blocks. */
#pragma once
#include "canvas/canvas.h"

#include <stdbool.h>

/* Draws the number or the piece in `text` as large as the area allows, with any marks before and
 * after it at their usual size. False, with nothing drawn, if it has neither or they do not fit. */
bool draw_blocks(struct area area, style_t style, const char *text);
