/* playlist.h: lessons in the order that they are taught: one of the classes in assets/classes/, or
 * a teacher's folder. docs/teaching.md describes the format. */
#pragma once
#include "lesson/course/course.h"

#define PLAYLIST_FILE "playlist.yaml" /* a folder without one is sorted by file name */

struct slot {
    const char *lesson; /* an id, or the absolute path of a file */
    struct blurb blurb;
    int minutes; /* 0 if it is not timed */
    struct prose note;
    struct source_pos pos;
};

/* A round of practice that is set as homework. */
struct set_round {
    const char *name; /* see games/round_name.h */
    const struct problem *problem;
    struct request request; /* it has the seed */
    struct source_pos pos;
};

struct playlist {
    /* An id, or the absolute path of the folder, or of a file that is not its PLAYLIST_FILE. */
    const char *name;
    const char *folder; /* where its lessons' files are; NULL if it is built in */
    struct prose title, about, notes, homework;
    int minutes;
    struct source_pos pos;
    struct slot *slots; /* the lessons, then those set as homework, then those that go deeper */
    int count, homework_count, deeper_count;
    struct set_round *rounds;
    int round_count;
    struct arena arena;
};

const char *playlist_shipped(int index); /* a built-in class's id; NULL past the last */
bool playlist_named(const char *name);   /* is it a class, a folder or a playlist file? */
struct playlist *playlist_open(const char *name, struct error *err); /* NULL on bad input */
void playlist_free(struct playlist *playlist);                       /* accepts NULL */

int playlist_slots(const struct playlist *playlist); /* how many there are, of all three kinds */
/* Returns the index of the lesson's slot, or -1. */
int playlist_find(const struct playlist *playlist, const char *lesson);

bool playlist_sets_homework(const struct playlist *playlist);
/* The names of the tasks that a student hands in: the homework's lessons and then its rounds, or if
 * there is no homework, the playlist's own lessons. NULL past the last. */
const char *playlist_task(const struct playlist *playlist, int index);
bool playlist_has_task(const struct playlist *playlist, const char *task);
struct lesson *playlist_make_round(const struct set_round *round, struct error *err); /* or NULL */

/* Finds the errors that playlist_open() allows: a lesson that is missing or listed twice, minutes
 * that do not add up, a round that cannot be made, or a missing translation. It does not run the
 * lessons. */
bool playlist_check(const struct playlist *playlist, struct error *err);
