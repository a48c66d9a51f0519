/* faults.h: finds the errors in a page that show only once it is open, such as a target that is
 * never reached, or a name in its text that has no value. */
#pragma once
#include "lesson/lesson_run.h"

/* Checks the open page. Call lesson_run_say() first. */
bool lesson_run_check(const struct lesson_run *lesson_run, struct error *err);

/* Always fails, with a similar name from `known` as a hint, or else the message `otherwise`. */
bool fail_no_value(const char *name, const struct template_vars *known, const char *otherwise,
                   struct source_pos pos, struct error *err);
