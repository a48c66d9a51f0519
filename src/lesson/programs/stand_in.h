/* stand_in.h: a lesson of one slide, which is shown while the real one cannot be. It has the real
 * one's name, so the lessons before and after it are reached as usual. */
#pragma once
#include "lesson/lesson.h"

/* `begun` comes from lesson_begin(), and is not borrowed. `key` is the message on the slide. */
struct lesson *stand_in_new(const struct lesson *begun, const char *key, struct error *err);
void stand_in_say(struct lesson *stand_in, const char *key);

/* If a build of the lesson failed only because this machine lacks the tools for it, this is the key
 * of the slide that says what is needed. Otherwise it is NULL. */
const char *stand_in_for_tools(const struct lesson *begun);
