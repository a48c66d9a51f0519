/* remote.h: a lesson played with PageDown and PageUp alone, and the teacher's bookmarks. */
#ifndef REMOTE_H
#define REMOTE_H
#include "ui/moment.h"

struct app;

enum { LONGEST_STRETCH = 12 }; /* that PageDown takes a step at a time; longer ones it plays */

struct bookmark {
    struct moment moment;
    char *command; /* that reopens it; NULL if none can */
};

/* It passes from stage to stage as one lesson leads to the next. */
struct remote {
    struct moment *undo; /* before each PageDown */
    int undo_count;
    size_t undo_room;
    int toggles; /* of the page's, how many have been made */
    bool returning;
    struct moment return_to;

    struct bookmark *bookmarks;        /* in the order set */
    int bookmark_count, last_bookmark; /* the one set or visited last */
    size_t bookmark_room;
};

/* remote.c */
void act_page(struct stage *stage, int by); /* 0 restores the page */
const char *remote_hint(const struct stage *stage, char out[static FORMAT_SIZE]); /* PageDown's */
bool remote_takes_arrows(const struct stage *stage); /* Left and Right act as PageUp and PageDown */
void act_arrows(struct stage *stage, int unused);
void remote_ask_about_arrows(struct app *app);
bool remote_at_end(const struct stage *stage); /* PageDown would leave the lesson */
void remote_release(struct stage *stage);

/* bookmarks.c */
void act_bookmark(struct stage *stage, int unused);
void act_to_bookmark(struct stage *stage, int by);
int bookmark_here(const struct stage *stage); /* its number, from 1; 0 if there is none */
void bookmarks_release(struct stage *stage);  /* leaves their commands in the app's farewell */
#endif
