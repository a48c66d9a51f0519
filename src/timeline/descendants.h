/* descendants.h: the subtree under one node of a frontier search, whose pops are mingled with
 * others. */
#pragma once
#include "engine/run.h"

/* Zeroed, it is empty. */
struct descendants {
    bool *is_heir; /* by node */
    size_t room;
    uint64_t waiting, popped;
};

/* From the node that `run` has just pushed or popped. */
void descendants_start(struct descendants *descendants, const struct run *run);
/* Takes up to `steps` steps. True once the subtree can grow no more. */
bool descendants_follow(struct descendants *descendants, struct run *run, int steps);
void descendants_free(struct descendants *descendants);
