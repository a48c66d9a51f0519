/* editor.h: the screen on which a board is typed, pasted or changed, beside its live picture. */
#pragma once
#include "ui/editor/edit_buffer.h"
#include "ui/viewer/viewer.h"

struct editor {
    struct screen screen;
    struct viewer *viewer; /* beneath it, whose board it started from */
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

struct editor *editor_open(struct viewer *viewer);
void editor_offer(struct editor *editor, const char *text, size_t length); /* replaces the text */
void editor_ask_random(struct editor *editor);
void editor_ask_file(struct editor *editor);

/* editor_draw.c */
void editor_draw(struct screen *screen, struct area area);
/* The width of the pictured board, if the cursor is on one of its squares; otherwise 0. */
int editor_board_width(const struct editor *editor);
