/* main_loop.h: runs the app on the real terminal. */
#pragma once
#include "ui/app.h"

/* Returns when the user leaves, with the terminal restored. Fails if there is no terminal to use.
 * `stdin_used` says that standard input has been read for a board, so keys cannot come from it. */
bool main_loop_run(struct app *app, bool stdin_used, struct error *err);
