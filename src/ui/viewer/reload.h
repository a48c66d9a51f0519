/* reload.h: reloads a lesson whenever its file, or a board file that it names, is saved. */
#pragma once
#include "ui/app.h"

struct viewer;

struct reload {
    uint64_t loaded, seen; /* the files' stamps when they were last read, and at the last poll */
    bool broken;           /* the file has an error, so the viewer keeps the previous version */
    struct error err;
};

void reload_start(struct viewer *viewer);
bool reload_poll_files(struct screen *screen); /* true if there is something new to draw */
void reload_draw(const struct viewer *viewer, struct area area); /* draws the error, if any */
