/* print.h: the two forms of `searchlab report`. */
#pragma once
#include "lesson/homework/review.h"

/* For a terminal of 80 columns. Its last lines, which stay on the screen, say who has not finished
 * and what to go over. `skipped` is how many files were left out. */
void homework_write_table(const struct gradebook *book, const struct lesson_places *places,
                          int skipped, struct buf *out);
/* UTF-8 with a byte-order mark, which Excel and WPS need to read Chinese. */
void homework_write_csv(const struct gradebook *book, struct buf *out);

/* A, B, ... Z, A2, B2, ...: what both call a task. It lives until the end of the enclosing block.
 */
#define TASK_LETTER(index)                                                                         \
    FORMAT("%c%s", 'A' + (index) % 26, (index) < 26 ? "" : NUM((index) / 26 + 1))
