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
    int instance;              /* the case on show; kept if the new board has as many cases */
    uint64_t *seed;            /* the seed of the last random board */
    void *data;
    /* The editor calls one of these as it closes. `run` takes ownership of `board`. */
    void (*run)(void *data, struct lesson *board, const char *notice);
    void (*cancel)(void *data, const char *text);
};

struct editor {
    struct screen screen;
    struct editor_host host;
    struct edit_buffer buffer;
    bool untouched;    /* no key has been pressed yet, so a paste replaces the text */
    bool runs_at_once; /* run the next board that is offered, and stay open only if it has an error
                        */
    struct buf notice;
    struct buf path; /* the file loaded last; its text may name another file in the same folder */

    unsigned read_version; /* the version of the text that `verdict` and `err` describe */
    /* The text is INPUT_UNREAD if it is too long to parse after each key. */
    enum { INPUT_GOOD, INPUT_BAD, INPUT_UNREAD } verdict;
    struct error err;
    struct lesson *board; /* the last valid board, or NULL; `run` is its step 0 */
    struct run *run;
};

/* Opens the editor. The first undo brings back `earlier_text`, unless that is NULL. */
struct editor *editor_open(struct app *app, struct editor_host host, const char *earlier_text);
void editor_offer(struct editor *editor, const char *text, size_t length); /* replaces the text */
void editor_ask_random(struct editor *editor);
void editor_ask_file(struct editor *editor);

/* draw.c */
void editor_draw(const struct screen *screen, struct area area);
/* The pictured board's number of columns, or 0 if the cursor is on none of its squares. */
int editor_board_width(const struct editor *editor);
