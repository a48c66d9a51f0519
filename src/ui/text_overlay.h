/* text_overlay.h: a page of text over the screen, which scrolls if it must. */
#pragma once
#include "ui/app.h"

/* `data` must outlive the overlay. */
struct text_overlay {
    const char *title, *hints;                  /* message keys */
    void (*write)(void *data, struct buf *out); /* called at each frame; `this` is bold */
    void (*next)(void *data); /* optional: called when the reader goes on past the end */
    void *data;
    /* In place of `write`: draws the text from its line `first`, and returns how many it has. */
    int (*draw)(void *data, struct area area, int first);
    int close_key; /* optional: one more key that closes it */
};
void text_overlay_open(struct app *app, struct text_overlay overlay);
