/* ansi.h: a canvas as the escape sequences that turn the frame before it into this one.
 * Curses would send about twice as many bytes, which matters over SSH. */
#pragma once
#include "canvas/canvas.h"
#include "canvas/theme.h"

/* What a terminal is showing. Zeroed, that is unknown, and the next frame clears the screen. */
struct ansi_screen {
    struct size size;
    struct glyph *glyphs;
};

/* Appends UTF-8 that leaves the cursor at home and the style plain. A NULL theme blanks it all. */
void ansi_frame(struct ansi_screen *screen, const struct canvas *canvas, const struct theme *theme,
                int colours, struct buf *out);
void ansi_forget(struct ansi_screen *screen); /* frees it, and leaves it zeroed */
