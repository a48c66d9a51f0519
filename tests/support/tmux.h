/* tmux.h: drives the real program in a private tmux server, waiting for text instead of sleeping.
 */
#pragma once
#include "support/support.h"

/* Fixtures for cmocka: an 80x24 shell in an empty folder, where "$SEARCHLAB" is the program. */
int tmux_start(void **state);
int tmux_stop(void **state);
#define tmux_test(name) cmocka_unit_test_setup_teardown(name, tmux_start, tmux_stop)

const char *tmux_folder(void); /* the shell's, which is also its home */

/* Runs a tmux command, and returns what it prints. Valid until the next call. */
#define TMUX(...) tmux_command((const char *const[]){__VA_ARGS__, NULL})
const char *tmux_command(const char *const *arguments);

void tmux_shell(const char *line);  /* types it, and Enter */
void tmux_press(const char *keys);  /* by name, with spaces between */
const char *tmux_screen(void);      /* valid until the next call */
void tmux_expect(const char *text); /* fails if it is not on the screen within half a minute */
