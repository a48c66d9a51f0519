/* projector.h: checks that a page can be followed on a projector, with the font at its largest. */
#pragma once
#include "ui/viewer/viewer.h"

/* Draws the open page at 60x18, at each step where PageDown stops. The viewer must have reached the
 * page's step already. Fails if a step's sentence is cut short, or if a pane does not highlight the
 * step's node or cell although it would with more room. */
bool check_projected(struct app *app, struct viewer *viewer, enum language language,
                     struct error *err);
