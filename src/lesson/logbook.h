/* logbook.h: what the student has read and answered, kept between runs.
 *
 * Changes are noted in memory. Saving replays them on the file as it then stands, under a lock, so
 * several copies of the program can share it. Nothing here can fail: trouble with the file only
 * sets logbook_trouble(). Every function accepts NULL, which remembers nothing. */
#ifndef LOGBOOK_H
#define LOGBOOK_H
#include "base/buf.h"

#include <stdbool.h>

enum { LOGBOOK_FORMAT = 1 };

struct logbook;

/* The user's XDG state folder for this program. False if the environment names none. */
bool logbook_folder(struct buf *out);
struct logbook *logbook_open(const char *folder); /* makes no file until there is a change */
void logbook_save(struct logbook *logbook);       /* does nothing if nothing has changed */
void logbook_free(struct logbook *logbook);       /* tries once more to save */
/* Appends why progress was lost or is not being kept. False if all is well. */
bool logbook_trouble(const struct logbook *logbook, struct buf *out);

/* A page, from 0. `lesson` is an id or a path, and so is `playlist`, which may be empty. */
struct visit {
    const char *lesson, *playlist;
    int page;
};
void logbook_visit(struct logbook *logbook, struct visit visit, int pages);
/* The last one visited, valid until the next change or save. `lesson` is NULL if there is none. */
struct visit logbook_resume(const struct logbook *logbook);

/* Only the first answer to a page's question counts. */
void logbook_answer(struct logbook *logbook, const char *lesson, int page, bool right);

struct grade {
    int right, asked;
};

struct lesson_record {
    int seen, pages; /* both 0 for a lesson that was never opened */
    struct grade score;
};
struct lesson_record logbook_record(const struct logbook *logbook, const char *lesson);

/* For a problem: questions answered in practice, and boards on which the driver did as well as the
 * engine. */
enum game { GAME_PRACTICE, GAME_DRIVE };
void logbook_play(struct logbook *logbook, enum game game, const char *problem, bool right);
struct grade logbook_score(const struct logbook *logbook, enum game game, const char *problem);
#endif
