/* check.h: goes through a lesson as a student would, to find what its author should fix. */
#pragma once
#include "lesson/lesson.h"

/* Takes ownership of `lesson`, and draws every page in both languages on an 80x24 screen. Fails on
 * a target that is never reached, a value that does not exist, text or panes that do not fit, an
 * expectation that does not hold, or a missing translation. Text that is given as one string counts
 * as untranslated only in a built-in lesson. */
bool check_lesson(struct lesson *lesson, struct error *err);
bool check_text(const struct buf *text, struct error *err); /* the same, for a lesson's YAML text */
