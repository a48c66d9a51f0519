/* progress.h: what each student at this computer has read and answered, kept between runs.
 *
 * A task is a lesson, named by its id or its absolute path, or a round of practice, named as in
 * games/round_name.h. No function here fails: progress_trouble() reports any trouble with the file.
 * Every function accepts a NULL `progress`, which records nothing. The strings that they return are
 * valid until the next change or save. */
#pragma once
#include "base/buf.h"
#include "lesson/course/reply.h"

struct arena;
struct progress;
struct question_list;

struct progress *progress_open(const char *folder); /* makes no file until there is a change */
void progress_save(struct progress *progress);      /* does nothing if nothing has changed */
void progress_free(struct progress *progress);      /* tries once more to save */
/* Appends why progress was lost or is not being kept. False if all is well. */
bool progress_trouble(const struct progress *progress, struct buf *out);

/* Each student has a record, and the functions below use the present student's. At first that is
 * whoever came last. Until a name is given there is one record, which the first name takes over. */
int progress_students(const struct progress *progress); /* how many have given a name */
const char *progress_student_at(const struct progress *progress, int index);
int progress_student_named(const struct progress *progress, const char *name); /* an index, or -1 */
const char *progress_student(const struct progress *progress); /* the present one's name, or "" */
const char *progress_student_id(const struct progress *progress); /* tells namesakes apart */
/* `name` is from student_name_read(), or "" if there are no names yet. */
void progress_arrive(struct progress *progress, const char *name);
void progress_rename(struct progress *progress, const char *name);
void progress_leave(struct progress *progress);
/* Whether the student has arrived during this run of the program, and has not left. */
bool progress_knows_student(const struct progress *progress);

/* A visit to a page, counted from 0. `playlist` is an id, a path or "". */
struct visit {
    const char *task, *playlist;
    int page;
    bool is_homework; /* the playlist sets this task */
};
void progress_visit(struct progress *progress, struct visit visit,
                    const struct question_list *questions);
/* The last visit to a lesson. Its `task` is NULL if there is none. */
struct visit progress_resume(const struct progress *progress);
/* The playlist whose homework was last worked on, or "". */
const char *progress_homework(const struct progress *progress);
/* The tasks that have been visited, the latest first, and then a NULL. */
const char **progress_tasks(const struct progress *progress, struct arena *arena);

/* Keeps the reply, with the present time, unless the question already has one. */
void progress_reply(struct progress *progress, const char *task, const char *id,
                    struct reply reply);
struct reply progress_first_reply(const struct progress *progress, const char *task,
                                  const struct question_list *questions, int index);

/* A task as it was when it was last opened. All is 0 if it never was. */
struct lesson_record {
    int seen, pages, questions;
    struct grade score;
    bool done; /* every page has been seen, and every question answered */
};
struct lesson_record progress_record(const struct progress *progress, const char *task);

/* Each problem has a score for each game. Practice counts the replies of all its rounds, and
 * driving counts the boards on which the student did as well as the engine. */
enum game { GAME_PRACTICE, GAME_DRIVE };
void progress_drive(struct progress *progress, const char *problem, bool won);
struct grade progress_score(const struct progress *progress, enum game game, const char *problem);
