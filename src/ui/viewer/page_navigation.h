/* page_navigation.h: a lesson played with PageDown and PageUp alone, and the teacher's bookmarks.
 */
#pragma once
#include "ui/viewer/saved_position.h"

struct bookmark {
    struct saved_position position;
    char *command; /* that reopens it; NULL if none can */
};

/* It passes from stage to stage as one lesson leads to the next. */
struct page_navigation {
    struct saved_position *undo; /* before each PageDown */
    int undo_count;
    size_t undo_room;
    int toggles; /* of the page's, how many have been made */
    bool returning;
    struct saved_position return_to;

    struct bookmark *bookmarks;        /* in the order set */
    int bookmark_count, last_bookmark; /* the one set or visited last */
    size_t bookmark_room;
};

/* The key hint that says what PageDown will do next. */
const char *navigation_hint(const struct viewer *viewer, char out[static FORMAT_SIZE]);
/* Whether Left and Right now act as PageUp and PageDown. */
bool navigation_takes_arrows(const struct viewer *viewer);
void navigation_release(struct viewer *viewer); /* leaves it ready for another lesson */

/* bookmarks.c */
int bookmark_here(const struct viewer *viewer); /* its number, from 1; 0 if there is none */
void bookmarks_release(struct viewer *viewer);  /* their commands are printed at exit */
