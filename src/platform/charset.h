/* charset.h: the locale, and what it lets us show: everything, Chinese with ASCII, or only
 * ASCII. */
#pragma once

#include "base/messages.h"

#include <stdbool.h>
#include <stdio.h>

/* Many Chinese terminals draw lines and symbols such as these two cells wide. */
#define CHARSET_SAMPLE "─●"
enum { CHARSET_SAMPLES = 2 };

void charset_choose(void);        /* sets the locale for the screen */
void charset_measured(int cells); /* takes the width of the sample on the terminal */

enum language charset_user_language(void);
/* Appends a user's text as UTF-8. It is read as GBK, in which Chinese editors for Windows save
 * programs, unless it is UTF-8 already. */
void charset_decode(const char *bytes, struct buf *out);

/* Sets the user's locale for printing. Returns true if its encoding is not UTF-8, as with GBK. */
bool charset_is_foreign(void);
/* As fprintf, in that encoding, with ? for what it lacks. Data such as JSON must not use this. */
void charset_print(FILE *file, const char *format, ...) PRINTF_LIKE(2);
#define PRINT(...) charset_print(stdout, __VA_ARGS__)
