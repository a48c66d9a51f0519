/* progress.h: what the student has read and answered, kept between runs.
 *
 * Changes are logged in memory. Saving locks the file, reads it again and applies the log, so
 * several copies of the program can share it. No function here fails: progress_trouble() reports
 * any trouble with the file. Every function accepts a NULL `progress`, which records nothing. */
#pragma once
#include "base/buf.h"

#include <stdbool.h>

enum { PROGRESS_FORMAT = 1 };

struct progress;

struct progress *progress_open(const char *folder); /* makes no file until there is a change */
void progress_save(struct progress *progress);      /* does nothing if nothing has changed */
void progress_free(struct progress *progress);      /* tries once more to save */
/* Appends why progress was lost or is not being kept. False if all is well. */
bool progress_trouble(const struct progress *progress, struct buf *out);

/* A visit to a page, counted from 0. `lesson` and `playlist` (or "") are each an id or a path. */
struct visit {
    const char *lesson, *playlist;
    int page;
};
void progress_visit(struct progress *progress, struct visit visit, int pages);
/* The last visit, valid until the next change or save. Its `lesson` is NULL if there is none. */
struct visit progress_resume(const struct progress *progress);

/* Only the first answer to a page's question counts. */
void progress_answer(struct progress *progress, const char *lesson, int page, bool right);

struct grade {
    int right, asked;
};

struct lesson_record {
    int seen, pages; /* both 0 for a lesson that was never opened */
    struct grade score;
};
struct lesson_record progress_record(const struct progress *progress, const char *lesson);

/* Each problem has a score for each game. Practice counts right answers, and driving counts the
 * boards on which the student did as well as the engine. */
enum game { GAME_PRACTICE, GAME_DRIVE };
void progress_play(struct progress *progress, enum game game, const char *problem, bool right);
struct grade progress_score(const struct progress *progress, enum game game, const char *problem);
