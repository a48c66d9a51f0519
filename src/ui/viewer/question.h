/* question.h: shows a page's question, takes the answer, and marks it right or wrong. */
#pragma once
#include "canvas/canvas.h"
#include "lesson/course/progress.h"
#include "lesson/lesson.h"

struct viewer;

struct question {
    enum { NOT_ASKING, ASKING, ANSWERED_RIGHT, ANSWERED_WRONG, REVEALED } state;
    int choice;
    struct buf typed;
    bool given_away[MAX_PAGES]; /* the user has seen that page's answer, so it no longer scores */
    struct grade score;
};

void question_start(struct question *question, const struct page *page);
void question_release(struct question *question); /* leaves the struct ready for another lesson */

bool question_open(const struct viewer *viewer);
/* The lines that the question needs, the same before and after the answer. It is 0 if none. */
int question_height(const struct viewer *viewer, int width);
void question_draw(const struct viewer *viewer, struct area area);
bool question_key(struct viewer *viewer, int key); /* true if it used the key */
/* Call this before a move that could reveal the answer. */
void question_close(struct viewer *viewer);
