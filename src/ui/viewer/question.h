/* question.h: shows a page's question, takes the answer, and marks it right or wrong. */
#pragma once
#include "canvas/canvas.h"
#include "lesson/lesson.h"

struct view;
struct viewer;

struct question {
    enum { NOT_ASKING, ASKING, ANSWERED_RIGHT, ANSWERED_WRONG, REVEALED } state;
    int choice;       /* the option that is lit, or NO_CHOICE */
    bool looked_back; /* the reader has stepped back from the question */
    struct buf typed;
    int misses[FAMILIES]; /* the wrong answers about a cut, by its rule's family */
};

void question_start(struct question *question, const struct page *page);
void question_release(struct question *question); /* leaves the struct ready for another lesson */

bool question_open(const struct viewer *viewer);
bool question_looks_back(const struct viewer *viewer); /* it is open, at an earlier step */
/* Whether the question may stay open on the way to `target`, because that only looks back. */
bool question_allows(const struct viewer *viewer, const struct target *target);
bool question_has_verdict(const struct viewer *viewer);
/* Whether the verdict already holds the sentence about the step on show. */
bool question_retells_step(const struct viewer *viewer, const struct view *view);
/* The lines that the question and its options need. It is 0 if there is none. */
int question_height(const struct viewer *viewer, int width);
/* The lines of the verdict beneath them. Until there is one, those of the right answer's. */
int question_verdict_height(const struct viewer *viewer, int width);
void question_draw(const struct viewer *viewer, struct area area);
bool question_key(struct viewer *viewer, int key); /* true if it used the key */
/* Call this before a move that could reveal the answer. */
void question_close(struct viewer *viewer);
