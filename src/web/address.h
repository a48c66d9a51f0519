/* address.h: the part of the page's address after the #, which names a place in the program:
 *
 *     class=class-1&lesson=tour&page=2&off=diagonal&step=40
 *
 * Each key is an option of the command line, or says what to open. An address can only choose among
 * what the page already holds. docs/web.md lists the keys. */
#pragma once
#include "ui/app.h"

/* The folders of lessons that are in the page are kept here. */
#define ADDRESS_LESSONS "/lessons"

/* Pushes the screens that the address names, over a menu. On failure it prints the error, and some
 * of them may have been pushed. */
bool address_open(struct app *app, const char *address);

/* Appends the address of the topmost viewer, or else of the menu. After a failure, `out` holds the
 * address of the menu. */
bool address_write(struct app *app, struct buf *out, struct error *err);

struct viewer *topmost_viewer(const struct app *app); /* NULL if there is none */
