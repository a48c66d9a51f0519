/* reload.h: a lesson that follows its file, and the board files that it names, as they are saved.
 */
#pragma once
#include "base/error.h"
#include "ui/app.h"

struct viewer;

struct reload {
    uint64_t loaded, seen; /* stamps of the files: when last read, and at the last look */
    bool broken;           /* the stage still has the version before */
    struct error err;
};

void reload_start(struct viewer *viewer);
bool reload_poll_files(struct screen *screen); /* true if there is something new to draw */
void reload_draw(const struct viewer *viewer, struct area area); /* what is wrong, over `area` */
