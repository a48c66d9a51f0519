/* escapes.h: a canvas as the escape sequences of an xterm with 256 colours, in UTF-8. This is for
 * recordings, and for any system that has no curses. */
#pragma once
#include "canvas/canvas.h"
#include "canvas/theme.h"

#define CSI "\033[" /* the start of a control sequence */

/* Appends what draws all of row `y`, whatever the screen showed before. A caller may therefore skip
 * a row whose bytes are the same as last time. */
void escapes_row(const struct canvas *canvas, const struct theme *theme, int y, struct buf *out);
