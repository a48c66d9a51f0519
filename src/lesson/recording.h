/* recording.h: a trace in the place of a board. */
#pragma once
#include "lesson/lesson.h"

/* Adds the trace at `path` ("-" for standard input) to the lesson's boards, with the source file
 * that it names if that lies beside it. `built_in` takes both from the program's own files. */
const struct board *recording_add(struct lesson *lesson, const char *path, bool built_in,
                                  uint64_t max_events, struct error *err);

/* One page with no text, around a trace. NULL on bad input. */
struct lesson *lesson_of_trace(const char *path, uint64_t max_events, struct error *err);
