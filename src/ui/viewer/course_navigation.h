/* course_navigation.h: a lesson's place in the course: the lessons before and after it. */
#pragma once
#include "ui/viewer/private.h"

/* Goes past the last page, or back past the first. It follows the playlist that the lesson was
 * opened from, or else the whole course. True if another lesson has replaced this one. */
bool course_move_on(struct viewer *viewer, int by);
/* Opens another lesson in place of this one. If it cannot, it tells the user and returns NULL. */
struct viewer *course_swap_lesson(struct viewer *viewer, const char *id, int page);
