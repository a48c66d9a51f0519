/* open_command.h: the shell command that opens a given run on any machine. It names no file, since
 * the board travels in the option --board. */
#pragma once
#include "model/setup.h"

void open_command_write(const struct setup *setup, const char *board, int instance,
                        struct buf *out);

/* The same for a user's program, which it names by its file. The input travels in --board only if
 * `input_file` is NULL. */
void open_command_write_program(const struct setup *setup, const char *input_file,
                                const char *input, struct buf *out);

/* Writes the options for the algorithm, and for each switch and parameter that is not as usual. */
void open_command_write_choices(const struct setup *setup, struct buf *out);

/* Writes the options that turn `base` into `setup`, with the seed. If `base` is NULL or has another
 * algorithm, they name the algorithm, and start from its usual setup. */
void open_command_write_changes(const struct setup *base, const struct setup *setup,
                                struct buf *out);
/* Appends a space and a word, in quotes if a shell needs them. */
void open_command_write_word(const char *word, struct buf *out);
/* Reads the text of --board, in which \n is a new line, \\ a backslash, and \xHH any byte. */
void open_command_read_board(const char *line, struct buf *board);
