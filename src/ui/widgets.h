/* widgets.h: pieces that several screens draw. */
#pragma once
#include "canvas/canvas.h"

#include <stdbool.h>

/* A titled box. Returns its inside. */
struct area draw_frame(struct area area, const char *title, bool focused);
/* A blank framed box in the middle of `area`, as near this inner size as fits. */
struct area draw_dialog(struct area area, struct size inner, const char *title);

/* Key hints such as "`q` quit", with | between them. Leaves out those that do not fit, from the
 * last but one backwards. */
void draw_hints(struct area row, const char *hints);

/* A bar as long as `fraction` of the row. Returns where it ends. */
int draw_bar(struct area row, style_t style, double fraction);
