/* tree_path.h: where a run stands, in terms that another run of the same input can follow. */
#pragma once
#include "engine/run.h"

/* Steps mean nothing after a toggle, so a place is a path. Moves are matched by their labels,
 * since an ordering rule may renumber them. */
struct tree_path {
    struct event event; /* that happened there */
    uint64_t step;
    const struct engine *engine;
    void *bookmark; /* in place of a path, if the engine makes them */
    int length;
    struct turn {
        move_t move;
        char *label;
    } * turns; /* from a root down; none if the run stands outside any tree */
};

struct tree_path *tree_path_of(const struct run *run);
void tree_path_free(struct tree_path *path); /* accepts NULL */

/* Whether the child that `run` has just entered or cut is the place's turn at that depth. */
bool tree_path_matches(const struct tree_path *path, const struct run *run);
/* A run, at step 0, that goes straight to the place by skipping every subtree on the way; it gets
 * there at `*step`. Its counts mean nothing. NULL if the engine cannot skip, or it takes long. */
struct run *tree_path_shortcut(const struct tree_path *path, const struct setup *setup,
                               const void *instance, uint64_t *step);
