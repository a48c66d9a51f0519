/* ghost.h: how many calls one cut of a user's program saved. The program is run again as far as
 * that cut, with the condition off from there on, and the calls that then follow are counted. */
#pragma once
#include "own/engine.h"

struct own_ghost {
    struct own_job *job;
    uint64_t step, nodes_before, call; /* `call` is the step that began the call with the cut */
    enum own_reach reach;

    uint64_t nodes; /* the results */
    bool exact;
    int also; /* the rule that fired in its place, or NO_RULE */
};

bool own_ghost_possible(const struct run *run, uint64_t step);
void own_ghost_start(struct own_ghost *ghost, const struct run *at_cut);
bool own_ghost_work(struct own_ghost *ghost); /* a little; true once the results are there */
void own_ghost_stop(struct own_ghost *ghost); /* accepts a zeroed ghost */
