/* charset.h: what the terminal can show: everything, Chinese with ASCII symbols, or only ASCII. */
#ifndef CHARSET_H
#define CHARSET_H

/* Many Chinese terminals draw lines and symbols such as these two cells wide. */
#define CHARSET_SAMPLE "─●"
enum { CHARSET_SAMPLES = 2 };

void charset_choose(void);        /* sets the locale */
void charset_measured(int cells); /* that the sample took on the terminal */
#endif
