/* rows.h: what the menu's screen and its lists share. */
#pragma once
#include "ui/menu/menu.h"

struct menu;

/* One row of a list. Its strings last until the list is rebuilt, at the next frame or key. */
struct row {
    const char *text, *about;
    const char *detail; /* a column after the text */
    struct lesson_record record;
    /* This is NULL if the row is a heading. */
    bool (*open)(struct menu *menu, const struct row *row, struct error *err);
    const char *name; /* the name of a lesson or a playlist */
    const struct problem *problem;
    const struct method *method;
    const struct listing *list;
};

struct listing {
    const char *title; /* a message key; unused if the list is of a playlist or a problem */
    void (*fill)(struct menu *menu);
    bool searches; /* typed characters go to the search query */
};

struct menu {
    struct screen screen;
    const struct listing *list;
    struct playlist *playlist;     /* the playlist that this menu lists, or NULL */
    const struct problem *problem; /* the problem that this menu is about, or NULL */
    struct playlist **courses;     /* the playlists on the front page */
    size_t course_count, course_room;
    struct buf query, notice;
    struct buf receipt; /* what was last handed in */

    struct row *rows;
    int count, at;
    size_t room;
    struct arena arena;
};

struct menu *menu_push(struct app *app, const struct listing *list);
bool menu_push_playlist(struct app *app, const char *name, struct error *err);
void menu_add(struct menu *menu, struct row row); /* copies the row's text, about and detail */

/* lessons.c */
extern const struct listing list_front, list_playlist, list_search;
void menu_add_lesson(struct menu *menu, const char *name, const struct blurb *blurb,
                     const char *detail);

/* homework.c */
void menu_add_round(struct menu *menu, const struct set_round *round); /* of the menu's playlist */
void menu_add_hand_in(struct menu *menu); /* and a row for the student's name, if there is one */

/* problems.c */
extern const struct listing list_problems, list_games;
void menu_add_problem(struct menu *menu, const struct problem *problem);
