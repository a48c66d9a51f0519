/* savings.h: how many nodes each cut saved: the size of its ghost subtree.
 *
 * A ghost subtree is what the search would have visited below the cut child with that rule off. We
 * fork the run just before the cut, with the best solution, limit and memo of that moment, turn the
 * rule off, and count nodes until the fork leaves the child. After a million steps we estimate the
 * rest by Knuth's random probes, or else report a lower bound. A frontier search has no such moment
 * of leaving, so there we count the pops of the child's descendants. */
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

bool savings_reach(const struct savings *savings, uint64_t step); /* can that cut be counted? */
/* What the cut at `step` saved, if that has been counted. */
struct saving savings_peek(const struct savings *savings, uint64_t step);
/* Queues the cut at `step`. savings_work() counts the cuts in that order, and caches the
 * results. */
void savings_ask(struct savings *savings, uint64_t step);
void savings_forget_questions(struct savings *savings);
bool savings_work(struct savings *savings); /* a little; false if nothing is wanted */

/* Returns a new run whose next step tries the child that was cut at `step`, with that rule off. */
struct run *ghost_origin(struct timeline *timeline, uint64_t step);
