/* editor.h: the screen on which a board is typed, pasted or changed, beside its live picture. */
#pragma once
#include "engine/run.h"
#include "lesson/lesson.h"
#include "ui/app.h"
#include "ui/editor/edit_buffer.h"

/* What the editor needs of the screen that opens it. The pointers must outlive the editor. */
struct editor_host {
    const struct setup *setup;
    const struct board *board; /* the board to start from */
    int instance;              /* its case; a new board with as many cases opens at the same one */
    uint64_t *seed;            /* of the last random board */
    void *data;
    /* One of these is called as the editor closes. `run` takes `board`. */
    void (*run)(void *data, struct lesson *board, const char *notice);
    void (*cancel)(void *data, const char *text);
};

struct editor {
    struct screen screen;
    struct editor_host host;
    struct edit_buffer buffer;
    bool untouched; /* a paste then replaces the text */
    bool at_once;   /* it is open only to fetch a board, and runs it if it is good */
    struct buf notice;
    struct buf path; /* of the file last loaded, whose text may name another file beside it */

    unsigned read_version; /* of the text that the next four are about */
    enum { INPUT_GOOD, INPUT_BAD, INPUT_UNREAD /* too long to read at every key */ } verdict;
    struct error err;
    struct lesson *board; /* the last good one, and its step 0; NULL if none */
    struct run *run;
};

/* Undo brings back `earlier_text`, which may be NULL. */
struct editor *editor_open(struct app *app, struct editor_host host, const char *earlier_text);
void editor_offer(struct editor *editor, const char *text, size_t length); /* replaces the text */
void editor_ask_random(struct editor *editor);
void editor_ask_file(struct editor *editor);

/* editor_draw.c */
void editor_draw(const struct screen *screen, struct area area);
/* The width of the pictured board, if the cursor is on one of its squares; otherwise 0. */
int editor_board_width(const struct editor *editor);
