/* page_navigation.h: plays a lesson with PageDown and PageUp alone, and keeps the bookmarks. */
#pragma once
#include "ui/viewer/saved_position.h"

struct bookmark {
    struct saved_position position;
    char *command; /* the shell command that reopens it, or NULL */
};

/* When one lesson leads to the next, this is handed on to the next lesson's viewer. */
struct page_navigation {
    struct saved_position *undo; /* the position before each PageDown, for PageUp */
    int undo_count;
    size_t undo_room;
    int toggles; /* how many of the page's toggles have been made */
    bool returning;
    struct saved_position return_to;

    struct bookmark *bookmarks;        /* in the order that they were set */
    int bookmark_count, last_bookmark; /* the second is the one set or visited last */
    size_t bookmark_room;
};

/* The key hint that says what PageDown will do next. */
const char *navigation_hint(const struct viewer *viewer, char out[static FORMAT_SIZE]);
/* Whether Left and Right now act as PageUp and PageDown. */
bool navigation_takes_arrows(const struct viewer *viewer);
void navigation_release(struct viewer *viewer); /* leaves the struct ready for another lesson */

/* bookmarks.c */
int bookmark_here(const struct viewer *viewer); /* the bookmark's number, from 1; 0 if none */
void bookmarks_release(struct viewer *viewer);  /* also adds their commands to the exit message */
