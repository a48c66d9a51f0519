/* programs.h: the programs that a lesson names. Their sources are read when the lesson is begun,
 * and just those bytes are built later. No other code starts the build of a lesson's program, and
 * this code starts none until every one of them is allowed. */
#pragma once
#include "lesson/lesson.h"
#include "own/program.h"

enum { MOST_RUN_SECONDS = 60 }; /* that a lesson may ask for */

struct lesson_program {
    const char *path;
    struct source_pos pos; /* where the lesson first names it */
    struct own_choices choices;
    struct buf source;
    bool allowed;                /* it is built in, or the user's own choice, or has consent */
    struct own_program *program; /* NULL until its build starts */
    struct lesson_program *next;
};

/* Reads the source of each `program` in the lesson's YAML. */
bool programs_read(struct lesson *lesson, struct error *err);
/* Adds a source file that the user named on the command line, and so has allowed. */
struct lesson_program *programs_add_chosen(struct lesson *lesson, const char *path,
                                           struct own_choices choices);
void programs_free(struct lesson *lesson);

/* The first program that the user must be asked about, or NULL. */
struct lesson_program *programs_unallowed(const struct lesson *lesson);
void program_allow(struct lesson_program *program); /* and remembers that for its present text */
void program_write_question(const struct lesson_program *program, struct buf *out);
bool program_refuse(const struct lesson_program *program, struct error *err); /* always false */

/* Builds them in turn, and never waits. A program that is not allowed makes it fail. */
enum own_progress programs_poll(struct lesson *lesson, struct error *err);
bool programs_wait(struct lesson *lesson, struct error *err);
/* The base name of the source whose turn it is; NULL if there is none, or one is not allowed. */
const char *programs_compiling(const struct lesson *lesson);
const struct own_build *programs_failed_build(const struct lesson *lesson); /* or else NULL */

/* The built program that the `program` key of this map names. */
struct own_program *programs_find(struct lesson *lesson, const struct yaml *map, struct error *err);
