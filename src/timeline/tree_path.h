/* tree_path.h: a position in a search tree, which another run on the same input can seek. */
#pragma once
#include "engine/run.h"

/* When a switch changes, the same node gets another step number, so a position is kept as the moves
 * from the root. Moves are matched by their labels, since an ordering rule may renumber them. */
struct tree_path {
    struct event event; /* the last step of the run */
    uint64_t step;
    const struct engine *engine;
    void *bookmark; /* replaces the path, if the engine makes bookmarks */
    int length;
    struct turn {
        move_t move;
        char *label;
    } * turns; /* the moves from the root down; none if the run is not in a tree */
};

struct tree_path *tree_path_of(const struct run *run);
void tree_path_free(struct tree_path *path); /* accepts NULL */

/* Whether the child that `run` has just entered or cut is the path's move at that depth. */
bool tree_path_matches(const struct tree_path *path, const struct run *run);
/* Returns a new run at step 0 that skips every subtree off the path, and so reaches the path's end
 * at `*step`. Its counts mean nothing. NULL if the engine cannot skip, or it would take long. */
struct run *tree_path_shortcut(const struct tree_path *path, const struct setup *setup,
                               const void *instance, uint64_t *step);
