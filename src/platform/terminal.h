/* terminal.h: the user's terminal, which shows a canvas and delivers events. It is drawn through
 * ncurses, which only the terminal*.c files use. All of this is for the main thread. */
#pragma once
#include "canvas/canvas.h"
#include "canvas/theme.h"
#include "platform/keys.h"

struct terminal_event {
    enum {
        TERMINAL_NOTHING, /* the time ran out */
        TERMINAL_KEY,
        TERMINAL_MOUSE,
        TERMINAL_PASTE,
        TERMINAL_REDRAW, /* a resize, the end of a suspension, or bytes that mean nothing to us */
        TERMINAL_LEAVE,  /* the terminal has gone, or a signal asks the program to end */
    } kind;
    int key;          /* a key of keys.h, or an enum mouse_action */
    int x, y;         /* of the mouse, from 0 */
    const char *text; /* of a paste; it ends in a NUL, and is valid until the next event */
    size_t length;
};

/* Fails if there is no terminal that can move its cursor. If standard input has been used for a
 * board, keys come from the controlling terminal. A crash or an exit restores the terminal. */
bool terminal_open(bool stdin_used, struct error *err);
/* Restores the terminal. If a signal asked the program to end, this ends it by that signal. */
void terminal_close(void);

struct size terminal_size(void);
/* Sends only what has changed since the last canvas. */
void terminal_show(const struct canvas *canvas, const struct theme *theme);
/* Chooses whether the program takes the mouse, and Ctrl-Z. If not, the mouse selects text as usual,
 * and Ctrl-Z suspends the program. */
void terminal_take(bool mouse, bool control_z);
/* Waits up to this long for an event. A signal may end the wait sooner. */
struct terminal_event terminal_next(double seconds);
