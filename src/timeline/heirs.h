/* heirs.h: the subtree under one node of a frontier search, whose pops are mingled with others. */
#ifndef HEIRS_H
#define HEIRS_H
#include "search/run.h"

/* Zeroed, it is empty. */
struct heirs {
    bool *is_heir; /* by node */
    size_t room;
    uint64_t waiting, popped;
};

/* From the node that `run` has just pushed or popped. */
void heirs_start(struct heirs *heirs, const struct run *run);
/* Takes up to `steps` steps. True once the subtree can grow no more. */
bool heirs_follow(struct heirs *heirs, struct run *run, int steps);
void heirs_free(struct heirs *heirs);
#endif
