/* question.h: a page's question on the stage: asked, answered and marked. */
#pragma once
#include "ui/viewer/viewer.h"

bool question_open(const struct viewer *viewer);
/* The lines that it needs, before and after it is answered alike; 0 if the page has none. */
int question_height(const struct viewer *viewer, int width);
void question_draw(const struct viewer *viewer, struct area area);
bool question_key(struct viewer *viewer, int key); /* true if it used the key */
void question_close(struct viewer *viewer);  /* the run is about to move; it can score no more */
void question_reveal(struct viewer *viewer); /* unmarked */
