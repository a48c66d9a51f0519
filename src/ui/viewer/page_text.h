/* page_text.h: a page's text and its question, shown a part at a time where they do not fit at
 * once.
 */
#pragma once
#include "canvas/canvas.h"

#include <stdbool.h>

struct viewer;

enum { SPARE_LINES = 3 }; /* of prose at a time, on a projector or a small screen */

struct page_text {
    int part;

    /* page_text_divide() sets these. */
    int part_count;
    int question_part; /* the part that shows the question; -1 if there is none */
    int lines;         /* of text in the longest part */
    int height;        /* of the present part, with its question */
    struct buf shown;  /* the text of the present part */
    bool clipped;      /* the text did not fit at once, on a screen where it should */
};

/* Divides the page's text into parts of at most `room` lines, between sentences where it can. With
 * `spare`, the parts are SPARE_LINES long, and a long question gets a part of its own. */
void page_text_divide(struct viewer *viewer, int width, int room, bool spare);
void page_text_draw(const struct viewer *viewer, struct area area);

bool page_text_shows_question(const struct viewer *viewer);
/* A key meant as an answer brings up a question that is not in view yet. True if it did. */
bool page_text_key(struct viewer *viewer, int key);
