/* terminal.h: shows the app on the real terminal. The only user of curses. */
#pragma once
#include "ui/app.h"

/* Around each frame. A terminal that knows them shows it all at once; others ignore them. */
#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"

/* Returns when the user leaves, with the terminal restored. False if there is none to use.
 * Keys come from the controlling terminal if standard input has been used for a board. */
bool terminal_run(struct app *app, bool stdin_used, struct error *err);
