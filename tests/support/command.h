/* command.h: runs the program's command line in this process, and captures what it prints. */
#pragma once
#include "support/support.h"

/* The strings are valid until the next call. */
struct result {
    int status;
    const char *out, *err;
};

/* `line` is split at spaces. A word "@" stands for a file that holds `file`. */
struct result command(const char *line, const char *file);

/* Runs a script in a new folder that holds `file` as "in". Fails the test unless it succeeds.
 * Returns what it printed, which is valid until the next call. */
const char *shell(const char *script, const char *file);
