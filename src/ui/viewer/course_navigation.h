/* course_navigation.h: a lesson's place in the course: what comes before and after it, and what is
 * kept of it.
 */
#pragma once
#include "lesson/course/playlist.h"
#include "ui/viewer/viewer.h"

/* A lesson by id or path, at this page or else its last. */
bool course_open_lesson(struct app *app, const char *name, int page, struct error *err);

void course_visit(struct viewer *viewer);              /* its page has been turned */
void course_answer(struct viewer *viewer, bool right); /* its question has been answered */

/* Goes past the last page, or back past the first: along the playlist that the lesson was opened
 * from, or else along the whole course. True if another lesson has taken this one's place. */
bool course_move_on(struct viewer *viewer, int by);

void course_show_plan(struct app *app, struct playlist *playlist);
void act_plan(struct viewer *viewer, int unused);
