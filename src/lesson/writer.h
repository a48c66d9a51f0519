/* writer.h: lesson files written by the program: what is on the screen, and a starter. */
#pragma once
#include "model/setup.h"

struct snapshot {
    const char *title;
    const char *board;
    const char *board_file; /* named instead of writing the board out; may be NULL */
    int instance;
    const struct setup *setup;
    const struct setup *rival; /* may be NULL */
    const char *const *panes;  /* with none, the lesson has the usual ones */
    int pane_count;
    unsigned show;
    uint64_t step, probes;
};

void write_snapshot(const struct snapshot *snapshot, struct buf *out); /* a lesson of one page */

void write_quoted(const char *text, struct buf *out);
void write_board(const char *text, struct buf *out); /* with its key */
/* The algorithm, and whatever differs from a lesson's start under it. */
void write_setup(const struct setup *setup, const char *indent, struct buf *out);
