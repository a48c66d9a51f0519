/* timeline.h: a search that can be viewed at any step.
 *
 * Steps are not stored. One run, the lead, goes ahead and leaves copies of itself, the checkpoints.
 * Engines are deterministic, so any step up to the lead is reached by replaying from the checkpoint
 * before it. A seek therefore costs the gap between two checkpoints, which is at first a quarter of
 * a millisecond. The checkpoints take at most 24 MB. All this is for the main thread. */
#pragma once
#include "engine/run.h"

struct timeline;

/* The timeline owns `origin`, its first step. Pass NO_FLOOR for a whole search. Otherwise it holds
 * only the subtree of the next child that `origin` tries, and `floor` is that child's depth. */
struct timeline *timeline_new(struct run *origin, int floor);
void timeline_free(struct timeline *timeline);

/* Starts again from another origin of the same search, which it takes as timeline_new() does. */
void timeline_restart(struct timeline *timeline, struct run *origin);

const struct run *timeline_origin(const struct timeline *timeline);
const struct run *timeline_lead(const struct timeline *timeline); /* the last step counted */
bool timeline_has_floor(const struct timeline *timeline);
bool timeline_complete(const struct timeline *timeline);
double timeline_seconds(const struct timeline *timeline); /* spent on counting */

/* Moves the lead on, for well under a millisecond. Returns false if the search is over. */
bool timeline_count(struct timeline *timeline);

/* Whether the last count took no step, since the search is in another process that is behind. */
bool timeline_waiting(const struct timeline *timeline);

/* These three move a run that the caller owns, and never go past the lead. They free it and put a
 * clone in its place where that is quicker. For timeline_seek(), `*run` may be NULL. */
void timeline_seek(struct timeline *timeline, struct run **run, uint64_t step);

/* Goes forward to the first step that passes `test`. This is a binary search, so once the test is
 * true it must stay true. If no step up to the lead passes, it stops there and returns false. */
typedef bool run_condition(const struct run *run, const void *data);
bool timeline_find(struct timeline *timeline, struct run **run, run_condition *test,
                   const void *data);

/* Goes to the step that leaves the node which step `start` entered at `depth`. False as above. */
bool timeline_leave(struct timeline *timeline, struct run **run, int depth, uint64_t start);

/* Whether the node entered at step `start` is on the run's path. */
bool run_within(const struct run *run, int depth, uint64_t start);
