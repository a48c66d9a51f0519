/* course.h: the built-in lessons, in the order and the chapters of assets/course.yaml. */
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
int course_find(const char *id);       /* the index of its entry, or -1 */
/* Always fails, with an error that suggests a lesson with a similar id. */
bool course_lacks(const char *id, struct source_pos pos, struct error *err);

/* As lesson_begin(), for a built-in lesson by its id, or else a file by its path. */
struct lesson *lesson_begin_named(const char *name, const struct request *overrides,
                                  struct error *err);
struct lesson *lesson_begin_file(const char *path, const struct request *overrides,
                                 struct error *err);
/* Takes a lesson that has been begun, or NULL, and returns it finished, or NULL. A built-in lesson
 * whose programs this machine cannot compile becomes a stand-in that says so. */
struct lesson *lesson_complete(struct lesson *begun, struct error *err);
/* Does both. After a failure, `*usage` is true if the error is in the name or in `overrides`, and
 * not in the file. */
struct lesson *lesson_open(const char *name, const struct request *overrides, bool *usage,
                           struct error *err);

bool course_ships(const char *id); /* whether that lesson is built into the program */

bool course_is_yaml(const char *name); /* by the ending of a file's name */
/* The YAML of a file, unchecked. NULL if it is not a plain file of YAML. */
const struct yaml *course_peek(const char *name, struct arena *arena);

/* What a menu shows about a lesson. It is read quickly, without checking the lesson. */
struct blurb {
    struct prose title, about;
    const char *problem; /* the id of the lesson's first problem; may be empty */
};
const struct blurb *course_blurb(const char *id); /* NULL if no such lesson is built in */
/* `name` is an id or a path. If the lesson cannot be read, its title is the file's name. */
struct blurb blurb_read(const char *name, struct arena *arena);

/* The built-in lesson that teaches a problem: the one named by the message "<problem>.lesson", or
 * the one with the problem's id, or else the first that starts with it. NULL if there is none. */
const char *course_lesson_on(const struct problem *problem);
