/* sheet.h: a page of text over the screen, which scrolls if it must. */
#ifndef SHEET_H
#define SHEET_H
#include "ui/app.h"

/* `data` must outlive it. */
struct sheet {
    const char *title, *hints;                  /* catalogue keys */
    void (*write)(void *data, struct buf *out); /* at each frame; `backquotes` stress */
    void (*next)(void *data); /* optional: after Enter, or PageDown at the end, has closed it */
    void *data;
};
void sheet_open(struct app *app, struct sheet sheet);
#endif
