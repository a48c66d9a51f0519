/* course.h: the lessons that ship, in the order and the chapters of assets/course.yaml. */
#ifndef COURSE_H
#define COURSE_H
#include "lesson/lesson.h"

struct course_entry {
    const char *id;
    int chapter;
};

struct course {
    struct prose *chapters;
    int chapter_count;
    struct course_entry *entries;
    int count;
};

const struct course *course_get(void); /* lives as long as the program */

/* A shipped lesson by its id, or else a file by its path. NULL on failure; `*usage` then says
 * whether it was the name or `overrides` that was wrong, rather than the file. */
struct lesson *lesson_open(const char *name, const struct request *overrides, bool *usage,
                           struct error *err);
struct lesson *lesson_open_file(const char *path, const struct request *overrides,
                                struct error *err);

/* A shipped lesson's title and summary, without the cost of checking it. They live in `arena`. */
void course_blurb(const char *id, struct arena *arena, struct prose *title, struct prose *about);

bool course_ships(const char *id); /* whether that lesson is built into the program */
#endif
