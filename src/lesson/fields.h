/* fields.h: the readers for a lesson's kinds of value. */
#pragma once
#include "lesson/lesson.h"

/* Each accepts a NULL node, and then changes nothing. */
bool field_prose(const struct yaml *node, struct prose *prose, struct error *err);
bool field_target(const struct yaml *node, const struct setup *setup, struct target *target,
                  struct error *err);
bool field_ask(const struct yaml *node, const struct setup *setup, struct arena *arena,
               const struct ask **ask, struct error *err);

/* Fails if the `format` at the top of a file is newer than this program's. */
bool field_format(const struct yaml *root, struct error *err);

/* The first of a list of names, where one name alone counts as a list; follow with field_next(). */
bool field_names(const struct yaml *node, const struct yaml **first, struct error *err);
const struct yaml *field_next(const struct yaml *list, const struct yaml *item);
