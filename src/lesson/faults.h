/* faults.h: the faults of a page that show once it is open: a target that is never reached, or a
 * name in its text that has no value. */
#pragma once
#include "lesson/lesson_run.h"

/* Checks the open page. Call lesson_run_say() first. */
bool lesson_run_check(const struct lesson_run *lesson_run, struct error *err);

/* Always fails. It suggests the nearest of the names `known`, or else gives the message
 * `otherwise`. */
bool fail_no_value(const char *name, const struct template_vars *known, const char *otherwise,
                   struct source_pos pos, struct error *err);
