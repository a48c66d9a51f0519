/* rerun.h: puts a program that has been saved again in place of its old version. The reader keeps
 * the switches, the panes and the step, and the banner compares the two runs. */
#pragma once
#include "engine/solve.h"
#include "lesson/lesson.h"

struct viewer;

struct rerun {
    struct setup setup;   /* of the new version's run; zeroed if the page has not been run again */
    struct solved before; /* only the status, the counts and the output of the old version's run */
};

/* Whether the open page shows a program, both now and in `next`. */
bool rerun_suits(const struct viewer *viewer, const struct lesson *next);
/* Counts the run on show, if it is a program's. Call it until it returns true. */
bool rerun_measure_old(struct viewer *viewer);
void rerun_show(struct viewer *viewer, struct lesson *next); /* takes `next` */
void rerun_forget(struct rerun *rerun);
