/* menu.h: the course menu. */
#ifndef MENU_H
#define MENU_H
#include "ui/app.h"

void menu_open(struct app *app, const char *lesson); /* with that lesson chosen; may be NULL */
#endif
