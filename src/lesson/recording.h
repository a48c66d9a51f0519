/* recording.h: lets a lesson show a recorded trace in place of a board. */
#pragma once
#include "lesson/lesson.h"

/* Adds the trace at `path` ("-" for standard input) to the lesson's boards, with its source file if
 * that is in the same folder. With `built_in`, it reads both from the program's assets. */
const struct board *recording_add(struct lesson *lesson, const char *path, bool built_in,
                                  uint64_t max_events, struct error *err);

/* Makes a lesson of one page, with no text, that shows a trace. Returns NULL on bad input. */
struct lesson *lesson_of_trace(const char *path, uint64_t max_events, struct error *err);
struct lesson *lesson_of_empty_trace(struct error *err); /* the same, for a trace of no events */
