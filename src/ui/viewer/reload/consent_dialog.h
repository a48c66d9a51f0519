/* consent_dialog.h: shows the source of a lesson's program, and asks whether it may be run. */
#pragma once
#include "lesson/programs/programs.h"
#include "ui/app.h"

/* It borrows `program`. `answered` is called once the dialog has closed. Only the key y, or a move
 * to "Run it" and then Enter, means yes, so the keys that turn pages can never give consent. */
void consent_dialog_open(struct app *app, const struct lesson_program *program,
                         void (*answered)(void *data, bool yes), void *data);
