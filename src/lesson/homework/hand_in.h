/* hand_in.h: the file in which a student sends work to the teacher. docs/homework.md describes it.
 *
 * It is JSON in plain ASCII, so that no change of encoding on the way can harm a Chinese name. */
#pragma once
#include "lesson/course/playlist.h"
#include "lesson/course/progress.h"

#define HAND_IN_KEY "searchlab-hand-in" /* its value is the format */

enum { HAND_IN_FORMAT = 1, HAND_IN_MAX_BYTES = 4 << 20, HAND_IN_MAX_TASKS = 300 };

/* Writes the present student's work on the playlist's tasks, and a sentence that sums it up. With
 * no playlist, it takes the homework that was last worked on, and what has been done since. */
void hand_in_write(const struct progress *progress, const struct playlist *playlist,
                   struct buf *out, struct buf *summary);

struct handed_question {
    const char *id;
    int page; /* from 0 */
    struct reply reply;
};

struct handed_task {
    const char *name;   /* from task_shared_name() */
    struct prose title; /* only a lesson's file has one */
    bool is_set;        /* it is part of the homework */
    int pages, seen;    /* no pages if the student could not open it */
    struct handed_question *questions;
    int count;
};

/* Its strings are free of control characters, but may be anything else. */
struct hand_in {
    const char *file, *name, *id;
    int64_t at;
    struct prose homework; /* the playlist's title, if there is one */
    struct handed_task *tasks;
    int count;
    struct hand_in *next;
};

/* Appends each hand-in in a file's bytes to the list at `*list`. The bytes may be UTF-8, UTF-16 or
 * GBK, with other text around the hand-ins, and a NUL must follow them. Fails if there is none, or
 * if any is damaged; the good ones are still appended. All is stored in `arena`. */
bool hand_in_read(const char *file, const char *bytes, size_t length, struct arena *arena,
                  struct hand_in **list, struct error *err);

/* These return NULL if there is none, and accept NULL. */
const struct handed_task *hand_in_task(const struct hand_in *hand_in, const char *name);
const struct handed_question *handed_question(const struct handed_task *task, const char *id);
struct grade handed_grade(const struct handed_task *task);
