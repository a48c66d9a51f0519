/* compiler_error.h: the part of a failed build's log that fits on the screen. */
#pragma once
#include "own/build.h"

/* Appends the compiler's first error, and then the user's line that the build's error names. Each
 * is on a line of its own and is safe to show. Either may be missing. */
void own_write_first_error(const struct own_build *build, struct buf *out);
