/* cast.h: canvases as an asciicast v2 recording. A cast borrows `out` until cast_close(). */
#pragma once
#include "canvas/canvas.h"
#include "canvas/theme.h"

struct cast {
    const struct theme *theme;
    struct buf *out;
    struct size size;
    struct buf *rows; /* the bytes that were last written for each row */
};

struct cast cast_open(struct size size, const struct theme *theme, const char *title,
                      struct buf *out);
/* Appends the rows that have changed. Unless `marker` is NULL, a chapter of that name starts
 * here. */
void cast_frame(struct cast *cast, double seconds, const struct canvas *canvas, const char *marker);
void cast_close(struct cast *cast, double seconds);
