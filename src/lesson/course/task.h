/* task.h: a lesson or a round of practice, as a piece of work that a student's progress records. */
#pragma once
#include "lesson/course/playlist.h"

/* The name under which its progress is kept. NULL if none is, as for a board by itself. */
const char *task_name(const struct lesson *lesson, struct arena *arena);
/* The name that it has on any computer. A file goes by its path within the playlist's folder, or
 * else by its own name. `playlist` may be NULL. */
const char *task_shared_name(const char *name, const struct playlist *playlist,
                             struct arena *arena);
/* As lesson_begin_named(), but a round of practice comes finished. */
struct lesson *task_begin(const char *name, struct error *err);
