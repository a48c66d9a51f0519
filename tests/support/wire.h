/* wire.h: plays the terminal's part for the real program, byte by byte. Unlike tmux it can give
 * any answer to a question, or vanish. Each wait fails the test after half a minute. */
#pragma once
#include "support/support.h"

/* Runs a line of shell on a new 80x24 terminal. "$SEARCHLAB" is the program;
 * TERM is xterm-256color, and no locale is set. */
void wire_start(const char *line);
void wire_send(const char *bytes);

/* Waits for text. Returns what has been printed since the last wait, up to the end of that text. */
const char *wire_expect(const char *text);
/* The same, after having the whole screen drawn afresh as often as it takes. */
const char *wire_expect_screen(const char *text);

void wire_signal(int number);
void wire_hang_up(void);
int wire_finish(void);       /* waits; the status as a shell would give it */
bool wire_is_restored(void); /* after wire_finish(): echo, line editing, screen, cursor and mouse */
