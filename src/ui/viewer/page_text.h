/* page_text.h: shows a page's text and its question, in several parts if they are too long. */
#pragma once
#include "canvas/canvas.h"

#include <stdbool.h>

struct viewer;

enum { BRIEF_LINES = 3 }; /* the lines in one part, on a projector or a small screen */

struct page_text {
    int part;

    /* page_text_divide() sets these. */
    int part_count;
    int question_part; /* the part that shows the question; -1 if there is none */
    int lines;         /* the lines of text in the longest part */
    int height;        /* the height of the present part, with its question */
    struct buf shown;  /* the text of the present part */
    bool clipped;      /* the text needed more room, although the screen is of full size */
};

/* Divides the page's text into parts of at most `room` lines, between sentences where it can. With
 * `brief`, the parts have BRIEF_LINES lines, and a long question gets a part of its own. */
void page_text_divide(struct viewer *viewer, int width, int room, bool brief);
void page_text_draw(const struct viewer *viewer, struct area area);

bool page_text_shows_question(const struct viewer *viewer);
/* If `key` would answer a question that is not in view yet, shows the question and returns true. */
bool page_text_key(struct viewer *viewer, int key);
