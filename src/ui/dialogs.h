/* dialogs.h: small overlays that ask for one thing. `data` must outlive them. */
#pragma once
#include "ui/app.h"

/* A list. `row` writes row number `index` each time it is drawn, so it follows the language. */
struct chooser {
    const char *title; /* a catalogue key */
    int count, at;
    void (*row)(void *data, int index, struct buf *left, struct buf *right);
    void (*chosen)(void *data, int index); /* after the list has closed */
    void *data;
    const char *hints; /* optional: a catalogue key */
};
void dialog_choose(struct app *app, struct chooser chooser);

/* A line of text. If `entered` fails, the prompt stays open with the error and what was typed. */
struct prompt {
    const char *title; /* copied */
    bool (*entered)(void *data, const char *text, struct error *err);
    void *data;
    const char *initial; /* optional; copied. Typing replaces it, and Backspace edits it */
    void (*cancelled)(void *data); /* optional */
};
void dialog_prompt(struct app *app, struct prompt prompt);

/* Types `key` into a line of text, or deletes from it. False if it is no such key. */
bool edit_line(struct buf *text, int key);
