/* savings.h: what each cut saved: the ghost subtree that would be there with its rule off.
 * It is found by forking the run at the cut, with that moment's best solution, limit and memo. */
#pragma once
#include "timeline/timeline.h"

struct savings;

struct saving {
    enum { SAVING_UNKNOWN, SAVING_EXACT, SAVING_AT_LEAST, SAVING_ESTIMATE } kind;
    double nodes;
    int also; /* another rule that would have cut the same child, so that nothing was saved */
};

struct savings *savings_new(struct timeline *timeline); /* borrows it */
void savings_free(struct savings *savings);

bool savings_reach(const struct savings *savings, uint64_t step); /* can that cut be followed? */
/* What the cut at `step` saved, if that has been counted. */
struct saving savings_peek(const struct savings *savings, uint64_t step);
/* Queues the cut at `step`. savings_work() counts the cuts in the order in which they were asked.
 */
void savings_ask(struct savings *savings, uint64_t step);
void savings_forget_questions(struct savings *savings);
bool savings_work(struct savings *savings); /* a little; false if nothing is wanted */

/* A run whose next step tries the child that was cut at `step`, with that rule off. */
struct run *ghost_origin(struct timeline *timeline, uint64_t step);
