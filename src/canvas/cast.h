/* cast.h: canvases as an asciicast v2 recording. */
#pragma once
#include "canvas/canvas.h"
#include "canvas/theme.h"

struct cast {
    const struct theme *theme;
    struct buf *out;
    struct size size;
    struct buf *rows; /* as last sent */
};

struct cast cast_open(struct size size, const struct theme *theme, const char *title,
                      struct buf *out);
/* Sends the rows that have changed. `marker`, unless it is NULL, names a chapter that starts here.
 */
void cast_frame(struct cast *cast, double seconds, const struct canvas *canvas, const char *marker);
void cast_close(struct cast *cast, double seconds);
