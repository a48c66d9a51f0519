/* page_navigation.h: a lesson played with PageDown and PageUp alone, and the teacher's bookmarks.
 */
#pragma once
#include "ui/viewer/saved_position.h"

struct app;

enum { LONGEST_STRETCH = 12 }; /* that PageDown takes a step at a time; longer ones it plays */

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

/* remote.c */
void act_page(struct viewer *viewer, int by); /* 0 restores the page */
const char *navigation_hint(const struct viewer *viewer,
                            char out[static FORMAT_SIZE]); /* PageDown's */
bool navigation_takes_arrows(
    const struct viewer *viewer); /* Left and Right act as PageUp and PageDown */
void act_arrows(struct viewer *viewer, int unused);
void navigation_ask_about_arrows(struct app *app);
bool navigation_at_end(const struct viewer *viewer); /* PageDown would leave the lesson */
void navigation_release(struct viewer *viewer);

/* bookmarks.c */
void act_bookmark(struct viewer *viewer, int unused);
void act_to_bookmark(struct viewer *viewer, int by);
int bookmark_here(const struct viewer *viewer); /* its number, from 1; 0 if there is none */
void bookmarks_release(struct viewer *viewer);  /* leaves their commands in the app's farewell */
