/* terminal_private.h: what the three parts of the console share. */
#pragma once
#include "platform/terminal.h"
#include "platform/windows/wide.h"

/* terminal.c: the keyboard's modes, and requests to end. */
bool terminal_must_leave(void);
void terminal_interrupt(void); /* the user has pressed Ctrl-C */

/* terminal_draw.c: takes over the window, and later puts back what it showed. */
bool window_open(void);
void window_close(void);
void window_forget(void);      /* the next canvas is drawn in full */
SMALL_RECT window_place(void); /* the part of the console's buffer that is in view */

/* terminal_keys.c */
void keyboard_open(HANDLE console);
void keyboard_close(void);
