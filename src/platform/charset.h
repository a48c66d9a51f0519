/* charset.h: what the terminal can show: everything, Chinese with ASCII symbols, or only ASCII. */
#pragma once

#include "base/messages.h"

#include <stdbool.h>
#include <stdio.h>

/* Many Chinese terminals draw lines and symbols such as these two cells wide. */
#define CHARSET_SAMPLE "─●"
enum { CHARSET_SAMPLES = 2 };

void charset_choose(void);        /* sets the locale */
void charset_measured(int cells); /* that the sample took on the terminal */

enum language charset_user_language(void);

/* Takes up the user's locale for printing. True if that has an encoding of its own, such as GBK. */
bool charset_is_foreign(void);
/* As fprintf, in that encoding. It is for people; data such as JSON is always UTF-8. */
void charset_print(FILE *file, const char *format, ...) PRINTF_LIKE(2);
#define PRINT(...) charset_print(stdout, __VA_ARGS__)
