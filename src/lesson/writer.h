/* writer.h: writes lesson files, for saving the screen and for `searchlab new`. */
#pragma once
#include "model/setup.h"

struct snapshot {
    const char *title;
    const char *board;
    const char *board_file; /* if not NULL, the lesson names this file in place of the board */
    int instance;
    const struct setup *setup;
    const struct setup *rival; /* may be NULL */
    const char *const *panes;  /* with none, the lesson has the usual ones */
    int pane_count;
    unsigned show;
    uint64_t step, probes;
};

/* Writes a lesson of one page. */
void write_snapshot(const struct snapshot *snapshot, struct buf *out);

void write_quoted(const char *text, struct buf *out);
void write_board(const char *text, struct buf *out); /* includes the key `board:` */
/* Writes the algorithm, and whatever differs from a lesson's defaults for that algorithm. */
void write_setup(const struct setup *setup, const char *indent, struct buf *out);
