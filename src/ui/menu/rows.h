/* rows.h: what the menu's screen and its lists share. */
#pragma once
#include "ui/menu/menu.h"

struct menu;

/* The strings live until the list is made again, which is at every frame and key. */
struct row {
    const char *text, *about;
    const char *detail; /* a column after the text */
    struct lesson_record record;
    bool (*open)(struct menu *menu, const struct row *row, struct error *err); /* NULL: a heading */
    const char *name; /* of a lesson or a playlist */
    const struct problem *problem;
    const struct method *method;
    const struct listing *list;
};

struct listing {
    const char *title; /* a catalogue key; a playlist or a problem goes by its own name */
    void (*fill)(struct menu *menu);
    bool searches; /* typing goes to the query */
};

struct menu {
    struct screen screen;
    const struct listing *list;
    struct playlist *playlist;     /* on show */
    const struct problem *problem; /* likewise */
    struct playlist **courses;     /* on the front page */
    size_t course_count, course_room;
    struct buf query, notice;

    struct row *rows;
    int count, at;
    size_t room;
    struct arena arena;
};

struct menu *menu_push(struct app *app, const struct listing *list);
bool menu_push_playlist(struct app *app, const char *name, struct error *err);
void menu_add(struct menu *menu, struct row row); /* copies its text, about and detail */

/* menu_lessons.c */
extern const struct listing list_front, list_playlist, list_search;
void menu_add_lesson(struct menu *menu, const char *name, const struct blurb *blurb,
                     const char *detail);

/* menu_problems.c */
extern const struct listing list_problems, list_games;
void menu_add_problem(struct menu *menu, const struct problem *problem);
