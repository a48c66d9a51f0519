/* reached.h: what a lesson has introduced by a given page. The panes that only fill spare room keep
 * to this, so that a wide window does not run ahead of the text. */
#pragma once
#include "lesson/lesson.h"

/* The RULE()s of the page's problem that this page or an earlier one has had on, or has flipped. */
unsigned rules_reached(const struct lesson *lesson, int page);

/* A lesson that has pages about code reaches a method's code at the first of them that runs that
 * method. Any other lesson has nothing to hold back, so this is then true on every page. */
bool code_reached(const struct lesson *lesson, int page);
