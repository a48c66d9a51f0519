/* sentences.h: lays out the plain text that `why` and `stress` print. */
#pragma once
#include "own/program.h"

/* Wraps a text, and ends its last line. The lines after the first are indented by `indent`, which
 * is also the column at which the first one starts. */
void add_wrapped(const char *text, int indent, struct buf *out);
/* Indents each line of a text. The lines after the `most`th are only counted. */
void add_indented(const char *text, int most, struct buf *out);

/* Adds a line with the shell command `open` or `why` for this input, at `step` unless that is 0. If
 * `path` is NULL, the command carries the input itself, or else asks for a file if that is long. */
void add_command(const char *command, const struct own_input *input, const char *path,
                 uint64_t step, struct buf *out);

/* One line of a table: a condition's line and its text, and then some words about it. */
struct condition_row {
    const struct own_condition *condition;
    char words[FORMAT_SIZE * 2];
};
void add_condition_rows(const struct condition_row *rows, int count, struct buf *out);
