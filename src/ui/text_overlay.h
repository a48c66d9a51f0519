/* text_overlay.h: a page of text over the screen, which scrolls if it must. */
#pragma once
#include "ui/app.h"

/* `data` must outlive it. */
struct text_overlay {
    const char *title, *hints;                  /* catalogue keys */
    void (*write)(void *data, struct buf *out); /* at each frame; `backquotes` stress */
    void (*next)(void *data); /* optional: after Enter, or PageDown at the end, has closed it */
    void *data;
};
void text_overlay_open(struct app *app, struct text_overlay overlay);
