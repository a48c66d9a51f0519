/* fields.h: reads each kind of value in a lesson file. */
#pragma once
#include "lesson/lesson.h"

/* Each of these three accepts a NULL node, and then changes nothing. */
bool field_prose(const struct yaml *node, struct prose *prose, struct error *err);
bool field_target(const struct yaml *node, const struct setup *setup, struct target *target,
                  struct error *err);
bool field_ask(const struct yaml *node, const struct setup *setup, struct arena *arena,
               const struct ask **ask, struct error *err);

/* Fails if the `format` at the top of a file is newer than this program's. */
bool field_format(const struct yaml *root, struct error *err);

/* Gets the first item of a list of names, and field_next() the rest. One name counts as a list. */
bool field_names(const struct yaml *node, const struct yaml **first, struct error *err);
const struct yaml *field_next(const struct yaml *list, const struct yaml *item);

/* Adds a wish to `request` for each parameter in the value of a `set` key. */
bool field_settings(const struct yaml *map, struct request *request, struct error *err);

/* Appends the path of a file that the lesson names, which starts from the lesson's folder. Devices
 * and pipes may block, so they fail. */
bool field_path(const struct lesson *lesson, const struct yaml *node, struct buf *path,
                struct error *err);
/* Appends that file's bytes. `pos` is where the lesson names it. */
bool field_read_file(const struct lesson *lesson, const char *path, struct source_pos pos,
                     size_t most, struct buf *out, struct error *err);
