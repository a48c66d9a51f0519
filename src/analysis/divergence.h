/* divergence.h: the first step at which two runs of one input do different things. */
#pragma once
#include "engine/run.h"

/* It owns clones of both runs while it searches. A zeroed one is not searching. */
struct divergence {
    struct run *runs[2]; /* at the last step known to agree */
    uint64_t stride;
    uint64_t step; /* the answer, once the search is over; 0 if they never differ */
};

/* Both runs must be at step 0. */
void divergence_start(struct divergence *divergence, const struct run *a, const struct run *b);
bool divergence_work(struct divergence *divergence); /* a little; false once the search is over */
void divergence_stop(struct divergence *divergence);
