/* source_lines.h: simple questions about the text of a user's source, in any of the languages. The
 * answers only sharpen a finding's advice; no fault is found by them. Lines count from 1. */
#pragma once
#include <stdbool.h>

/* The last of the lines `first` to `last` that seems to write to the variable, or else `first`. */
int line_that_writes(const char *source, const char *name, int first, int last);
/* Whether the variable keeps a minimum or a maximum on `line`, and is compared nowhere else. */
bool is_best_never_compared(const char *source, const char *name, int line);
