/* timeline.h: a search that can be viewed at any step.
 *
 * A lead run counts ahead and leaves checkpoints, thinned to stay within a fixed memory. Any step
 * up to the lead is reached by replaying from the nearest one. */
#pragma once
#include "engine/run.h"

struct timeline;

/* Takes `origin`. With a `floor`, the timeline holds only the next child that `origin` tries,
 * which is at that depth; otherwise pass NO_FLOOR. */
struct timeline *timeline_new(struct run *origin, int floor);
void timeline_free(struct timeline *timeline);

const struct run *timeline_origin(const struct timeline *timeline);
const struct run *timeline_lead(const struct timeline *timeline); /* the last step counted */
bool timeline_has_floor(const struct timeline *timeline);
bool timeline_complete(const struct timeline *timeline);
double timeline_seconds(const struct timeline *timeline); /* spent on counting */

/* Counts a little further: well under a millisecond of work. False if there is no more. */
bool timeline_count(struct timeline *timeline);

/* These move a run of the caller's, replacing it with a clone where that is quicker, and never
 * go past the lead. For timeline_seek, `*run` may be NULL. */
void timeline_seek(struct timeline *timeline, struct run **run, uint64_t step);

/* Forward to the first step that passes `test`, which once true must stay true. If no counted
 * step does, stops at the lead and returns false. */
typedef bool run_condition(const struct run *run, const void *data);
bool timeline_find(struct timeline *timeline, struct run **run, run_condition *test,
                   const void *data);

/* Forward to the step that leaves the node entered at step `start`, at `depth`. False as above. */
bool timeline_leave(struct timeline *timeline, struct run **run, int depth, uint64_t start);

/* Whether the node entered at step `start` is on the run's path. */
bool run_within(const struct run *run, int depth, uint64_t start);
