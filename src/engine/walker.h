/* walker.h: a position in a search's unpruned tree, which can move down to any child and back up.
 * It cuts nothing, finds nothing and learns nothing, so it can visit the nodes in any order. */
#pragma once
#include "engine/run.h"

/* The head of each engine's own struct. A new walker stands at the root. */
struct walker {
    /* Writes the first `room` moves of the present node, and returns how many it wrote. A leaf has
     * none, and nor has a node at the depth limit. */
    int (*list)(struct walker *walker, move_t *moves, int room);
    void (*down)(struct walker *walker, move_t move); /* list() must have offered it */
    void (*up)(struct walker *walker);
    const void *(*state)(const struct walker *walker); /* optional: for the problem's `label` */
    void (*free)(struct walker *walker);
    int depth;
    int horizon; /* the depth limit of a deepening search; otherwise INT_MAX */
};

/* For a tree in which a node's children depend on what was searched before it. This runs the whole
 * search of `like` with just these rules on, so that search must be short. */
struct walker *walker_of_recording(const struct run *like, unsigned on);
