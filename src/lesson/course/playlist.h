/* playlist.h: lessons in the order that they are taught: one of the classes in assets/classes/, or
 * a teacher's folder. docs/teaching.md describes the format. */
#pragma once
#include "lesson/course/course.h"

#define PLAYLIST_FILE "playlist.yaml" /* in a folder; without it, the files go by their names */

struct slot {
    const char *lesson; /* an id, or the whole path of a file */
    struct blurb blurb;
    int minutes; /* 0 if it is not timed */
    struct prose note;
    struct source_pos pos;
};

struct playlist {
    const char *name; /* an id, or the whole path of the folder */
    struct prose title, about, notes, homework;
    int minutes;
    struct source_pos pos;
    struct slot *slots; /* the lessons, and then those set as homework */
    int count, homework_count;
    struct arena arena;
};

const char *playlist_shipped(int index); /* a class's id; NULL past the last */
bool playlist_named(const char *name);   /* a class, a folder, or a folder's playlist file */
struct playlist *playlist_open(const char *name, struct error *err); /* NULL on bad input */
void playlist_free(struct playlist *playlist);                       /* accepts NULL */

int playlist_find(const struct playlist *playlist, const char *lesson); /* its slot, or -1 */

/* Fails on what opening lets pass: a lesson that is missing or listed twice, minutes that do not
 * add up, a missing translation. It does not run the lessons. */
bool playlist_check(const struct playlist *playlist, struct error *err);
