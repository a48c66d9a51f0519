/* check_projector.h: whether a page can be followed on a projector, with the font at its largest.
 */
#pragma once
#include "ui/viewer/viewer.h"

/* Shows the open page, which has been found, at 60x18: its opening, its question before and after,
 * and each step that PageDown stops at. Fails if a step's sentence is cut short, or if a pane that
 * would mark the step's node or cell with more room does not. */
bool check_projected(struct app *app, struct viewer *viewer, enum language language,
                     struct error *err);
