/* breaks.h: where a line of English or Chinese may end. */
#pragma once
#include <stdbool.h>

/* A flag for each byte of `text`: whether a line may end after it. The caller frees them. */
bool *breaks_find(const char *text);

/* The same without libunibreak, of which Debian has no archive for a static binary to link. */
bool *breaks_guess(const char *text);
