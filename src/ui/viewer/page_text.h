/* page_text.h: a page's text and its question, shown a part at a time where they do not fit at
 * once.
 */
#pragma once
#include "canvas/canvas.h"

#include <stdbool.h>

struct viewer;

enum { SPARE_LINES = 3 }; /* of prose at a time, on a projector or a small screen */

/* All but `part` is as of the last frame. */
struct page_text {
    int part, part_count;
    int question_part; /* the one that shows the question; -1 if there is none */
    int lines;         /* of text in the longest part */
    int height;        /* of the present part, question included */
};

/* Divides `text` into parts of at most `room` lines, between sentences where it can. If `spare`,
 * the question gets a part of its own unless it is short. Appends the present part to `out`. */
void page_text_divide(struct viewer *viewer, const char *text, int width, int room, bool spare,
                      struct buf *out);
void page_text_draw(struct viewer *viewer, const char *part, struct area area);

bool page_text_shows_question(const struct viewer *viewer);
/* A key meant as an answer brings up a question that is not in view yet. True if it did. */
bool page_text_key(struct viewer *viewer, int key);
