/* export.h: what is on the screen, as a file. docs/handouts.md describes the formats. */
#pragma once
#include "export/frame_sequence.h"

enum { USUAL_DOT_NODES = 100, MOST_DOT_NODES = 100000 };

struct export_job {
    struct app *app;
    struct viewer *viewer; /* NULL if another screen is open */
    struct size size;
    bool at_step; /* the user chose this very step */
    int nodes;    /* for dot */
};

/* False if there is no such format, or it has nothing to show here. May move the stage on. */
bool export_write(const struct export_job *job, const char *format, struct buf *out,
                  struct error *err);
const char *export_format(int index); /* its name; NULL past the last */
