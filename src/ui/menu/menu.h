/* menu.h: the course menu: a front page, and the lists that open over it. */
#pragma once
#include "lesson/course/playlist.h"
#include "ui/app.h"

void menu_open(struct app *app);
/* The front page, with a class or a teacher's folder open over it. */
bool menu_open_playlist(struct app *app, const char *name, struct error *err);

/* Closes everything over the topmost menu, opening one if need be. `lesson` may be NULL; if that
 * menu lists it, it is chosen. */
void menu_return(struct app *app, const char *lesson);
struct playlist *menu_playlist(const struct app *app); /* that the topmost menu shows, or NULL */

/* plan.c */
void menu_show_plan(struct app *app, struct playlist *playlist);
void menu_show_ending(struct app *app); /* of the class that the topmost menu shows */

void menu_leave_playlist(struct app *app); /* for the front page, with the next class chosen */
