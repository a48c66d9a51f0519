/* svg.h: a canvas as a picture. Words stay text, each pinned to its cells, so columns line up in
 * any font. Lines and blocks become shapes, so they join. */
#pragma once
#include "canvas/canvas.h"
#include "canvas/theme.h"

/* Appends one <svg> element, which is also a whole file. */
void canvas_svg(const struct canvas *canvas, const struct theme *theme, struct buf *out);
/* The same within HTML, with no margin and no ground. The page's style must give it a size, a
 * monospaced font of 16.6px and `text-anchor: middle`. */
void canvas_svg_inline(const struct canvas *canvas, const struct theme *theme, struct buf *out);

/* Appends text as XML or HTML that shows just that text, also within an attribute. */
void markup_add(struct buf *out, const char *text);
