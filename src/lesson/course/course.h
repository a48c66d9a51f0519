/* course.h: the lessons that ship, in the order and the chapters of assets/course.yaml. */
#pragma once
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
int course_find(const char *id);       /* its entry, or -1 */
bool course_lacks(const char *id, struct source_pos pos,
                  struct error *err); /* fails, with a hint */

/* A shipped lesson by its id, or else a file by its path. NULL on failure; `*usage` then says
 * whether it was the name or `overrides` that was wrong, rather than the file. */
struct lesson *lesson_open(const char *name, const struct request *overrides, bool *usage,
                           struct error *err);
struct lesson *lesson_open_file(const char *path, const struct request *overrides,
                                struct error *err);

bool course_ships(const char *id); /* whether that lesson is built into the program */

/* What a menu says of a lesson, read without the cost of checking it. */
struct blurb {
    struct prose title, about;
    const char *problem; /* the id that it opens with; may be empty */
};
const struct blurb *course_blurb(const char *id); /* NULL if no such lesson ships */
/* Of an id or a path. A lesson that cannot be read has its file's name for a title. */
struct blurb blurb_read(const char *name, struct arena *arena);

/* The shipped lesson that teaches a problem: the one that its words name, or that has its id, or
 * else the first that opens with it. NULL if there is none. */
const char *course_lesson_on(const struct problem *problem);
