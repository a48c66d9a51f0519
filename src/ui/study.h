/* study.h: a lesson's place in the course: what comes before and after it, and what is kept of it.
 */
#ifndef STUDY_H
#define STUDY_H
#include "lesson/playlist.h"
#include "ui/stage.h"

/* A lesson by id or path, at this page or else its last. */
bool study_open(struct app *app, const char *name, int page, struct error *err);

void study_visit(struct stage *stage);              /* its page has been turned */
void study_answer(struct stage *stage, bool right); /* its question has been answered */

/* Goes past the last page, or back past the first: along the playlist that the lesson was opened
 * from, or else along the whole course. True if another lesson has taken this one's place. */
bool study_move_on(struct stage *stage, int by);

void study_show_plan(struct app *app, struct playlist *playlist);
void act_plan(struct stage *stage, int unused);
#endif
