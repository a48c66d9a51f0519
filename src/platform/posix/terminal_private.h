/* terminal_private.h: what the three parts of the terminal share. */
#pragma once
#include "platform/terminal.h"

#include <curses.h>

#ifndef BUTTON5_PRESSED /* an old curses cannot report that the wheel turns down */
#define BUTTON5_PRESSED 0
#endif

/* terminal.c: modes and signals. */
void terminal_send(const char *sequence); /* a private one, which is dropped unless it is safe */
bool terminal_must_leave(void);           /* a signal has asked the program to end */
bool terminal_resumed(void); /* suspends the program if a signal asked; true after a suspension */

/* terminal_keys.c: `fd` is the keyboard's. */
void keyboard_open(int fd);
void keyboard_close(void);
