/* menu.h: the course menu: a front page, and the lists that open over it. */
#pragma once
#include "lesson/course/playlist.h"
#include "ui/app.h"

void menu_open(struct app *app);
bool menu_is_open(const struct app *app); /* whether the top screen is one of its lists */
void menu_offer_playlist(struct app *app, const char *name); /* on the front page, just opened */
/* Opens the front page, and over it the playlist of a class or of a teacher's folder. */
bool menu_open_playlist(struct app *app, const char *name, struct error *err);

/* Closes every screen above the topmost menu, or opens a menu if there is none. The cursor goes to
 * `lesson` if that menu lists it. `lesson` may be NULL. */
void menu_return(struct app *app, const char *lesson);
struct playlist *menu_playlist(const struct app *app); /* the topmost menu's playlist, or NULL */

/* student.c: asks who is at the keyboard, and makes that the progress's student. */
struct student_request {
    void (*done)(void *data, bool known); /* optional; `known` is false if the user cancelled */
    void *data;
    bool needs_name; /* or else the name may be left empty, until there is one */
};
void menu_ask_student(struct app *app, struct student_request request);

/* plan.c */
void menu_show_plan(struct app *app, struct playlist *playlist);
void menu_show_ending(struct app *app); /* ends the class that the topmost menu shows */

void menu_leave_playlist(struct app *app); /* goes to the next class on the front page */
