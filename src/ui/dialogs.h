/* dialogs.h: small overlays that ask for one thing. `data` must outlive them. */
#pragma once
#include "ui/app.h"

/* A list to choose from. `row` is called for each frame, so the rows follow the language. */
struct chooser {
    const char *title; /* a message key */
    int count, at;
    void (*row)(void *data, int index, struct buf *left, struct buf *right);
    void (*chosen)(void *data, int index); /* called after the list has closed */
    void *data;
    const char *hints; /* optional: a message key */
    int last_row_key;  /* optional: a key that chooses the last row at once */
    /* Optional. Draws beneath the list, as far as there is room, and returns the lines it wants. */
    int (*footer)(void *data, struct area area);
    int footer_width;
    void (*cancelled)(void *data); /* optional */
};
void dialog_choose(struct app *app, struct chooser chooser);

/* A line of text to type. If `entered` fails, the prompt stays open and shows the error. */
struct prompt {
    const char *title; /* copied */
    bool (*entered)(void *data, const char *text, struct error *err);
    void *data;
    const char *initial; /* optional; copied. Typing replaces it, and Backspace edits it */
    void (*cancelled)(void *data); /* optional */
};
void dialog_prompt(struct app *app, struct prompt prompt);

/* Adds the character `key` to the text, or deletes one for Backspace. False for other keys. */
bool edit_line(struct buf *text, int key);
