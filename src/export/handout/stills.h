/* stills.h: pictures of single panes, of a size that suits both a phone and half a sheet. */
#pragma once
#include "ui/viewer/viewer.h"

/* At this width a picture's text is over 10 pixels high on a phone, and two fit across A4. */
enum { HALF_SHEET = 56 };

/* Draws the pane at the viewer's step, cropped to what it shows. The caller frees it. */
struct still still_take(struct viewer *viewer, const struct pane *pane, bool second);
bool pane_is_listing(const struct pane *pane);    /* it is code, which a handout keeps as text */
bool still_marks_line(const struct still *still); /* of a listing */

/* The share of the cells in use that are not the same in both, from 0 to 1. */
double canvas_difference(const struct canvas *a, const struct canvas *b);

/* Writes a <figure>. Its caption has `label`, which may be empty, then the pane's title, and with
 * `explained`, the sentence about the step. */
void still_html(const struct still *still, const char *label, bool explained, struct buf *out);
