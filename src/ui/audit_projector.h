/* audit_projector.h: whether a page can be followed on a projector, with the font at its largest.
 */
#ifndef AUDIT_PROJECTOR_H
#define AUDIT_PROJECTOR_H
#include "ui/stage.h"

/* Shows the open page, which has been found, at 60x18: its opening, its question before and after,
 * and each step that PageDown stops at. Fails if a step's sentence is cut short, or if a pane that
 * would mark the step's node or cell with more room does not. */
bool audit_projected(struct stage *stage, enum language language, struct error *err);
#endif
