/* question.h: a page's question on the stage: asked, answered and marked. */
#ifndef QUESTION_H
#define QUESTION_H
#include "ui/stage.h"

bool question_open(const struct stage *stage);
/* The lines that it needs, before and after it is answered alike; 0 if the page has none. */
int question_height(const struct stage *stage, int width);
void question_draw(const struct stage *stage, struct area area);
bool question_key(struct stage *stage, int key); /* true if it used the key */
void question_close(struct stage *stage);  /* the run is about to move; it can score no more */
void question_reveal(struct stage *stage); /* unmarked */
#endif
