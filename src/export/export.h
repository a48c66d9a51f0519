/* export.h: what is on the screen, as a file. docs/handouts.md describes the formats. */
#pragma once
#include "export/frame_sequence.h"

enum { USUAL_DOT_NODES = 100, MOST_DOT_NODES = 100000 };

struct export_job {
    struct app *app;
    struct viewer *viewer; /* NULL if another screen is open */
    struct size size;
    bool at_step; /* the user chose the step with --step */
    int nodes;    /* the most boxes in a DOT file */
};

/* Fails if there is no such format, or if it cannot show this screen. It may move the viewer on. */
bool export_write(const struct export_job *job, const char *format, struct buf *out,
                  struct error *err);
bool export_gave_up(const struct export_job *job); /* it stopped at a run that took too long */
const char *export_format(int index);              /* a format's name; NULL past the last */
