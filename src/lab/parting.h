/* parting.h: the first step at which two runs of one input do different things. */
#ifndef PARTING_H
#define PARTING_H
#include "search/run.h"

/* Zeroed, it is not looking. */
struct parting {
    struct run *runs[2]; /* at the last step known to agree */
    uint64_t stride;
    uint64_t step; /* the answer, once the search is over; 0 if they never part */
};

void parting_start(struct parting *parting, const struct run *a,
                   const struct run *b);    /* at step 0 */
bool parting_work(struct parting *parting); /* a little; false once the search is over */
void parting_stop(struct parting *parting);
#endif
