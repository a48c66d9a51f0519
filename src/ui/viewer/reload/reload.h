/* reload.h: loads a new version of what is on show whenever one of its files is saved: a lesson, a
 * board, a program or its input. A program takes time to build, and may need the user's consent.
 * Meanwhile the viewer keeps the old version, or a stand-in if there is none yet. */
#pragma once
#include "lesson/lesson.h"
#include "ui/app.h"
#include "ui/viewer/reload/rerun.h"
#include "ui/viewer/reload/watched_files.h"

struct viewer;

struct reload {
    struct watched_files files;
    struct lesson *next; /* the version that has been begun, but is not on show yet; or NULL */
    bool text_changed;   /* the lesson's own file differs from the version on show */
    int page;            /* where the real lesson opens, while a stand-in is on show */
    bool has_step;
    uint64_t step;
    double step_seconds;

    struct rerun rerun;

    bool broken; /* the newest version has an error, so the viewer keeps the previous one */
    struct error err;
    struct buf details; /* what the compiler said, and the user's line */
};

void reload_start(struct viewer *viewer);
/* Takes a lesson from lesson_begin(), and shows it in place of the stand-in once it is ready. */
void reload_await(struct viewer *viewer, struct lesson *begun, int page);
void reload_release(struct reload *reload);

bool reload_poll_files(struct screen *screen); /* true if there is something new to draw */
struct work_status reload_work(struct viewer *viewer);
/* The name of the program that is being compiled; NULL if there is none. */
const char *reload_compiling(const struct viewer *viewer);
void reload_draw(const struct viewer *viewer, struct area area); /* draws the error, if any */
