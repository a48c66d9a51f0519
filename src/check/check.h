/* check.h: reads a lesson as a student would, to find what its author should mend. */
#pragma once
#include "lesson/lesson.h"

/* Takes `lesson`, and shows every page in both languages on the smallest full screen. Fails on a
 * target that is never reached, a value that does not exist, text or panes that do not fit, an
 * expectation that does not hold, or a translation that is missing. Text given as one string
 * counts as untranslated only in a lesson of the course. */
bool check_lesson(struct lesson *lesson, struct error *err);
bool check_text(const struct buf *text, struct error *err); /* the same, for a lesson in no file */
