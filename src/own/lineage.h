/* lineage.h: the nodes of a recording, and which came from which. A node is the index of the step
 * that made it: a call, a push, or a pop whose push was not recorded. */
#pragma once
#include "own/engine.h"

enum { MOST_NUMBERS = 8 };

/* The index of the run's last step. It is NOT_RECORDED at step 0 and outside the window. */
int32_t own_step_index(const struct run *run);
/* The node that the step at this index makes, ends, pops or fires in; or else NOT_RECORDED. */
int32_t own_node_at(const struct own_recording *recording, int32_t index);
int32_t own_parent_node(const struct run *run, int32_t node); /* NOT_RECORDED for a root */
/* Whether the step is a push that starts a search, and so has no parent. */
bool own_is_seed(const struct run *run, const struct own_step *step);
/* Lists the recorded pushes whose entries are in the queue after the step at `index`, newest first.
 * The list lives in `arena`. */
int32_t *own_waiting_pushes(const struct own_recording *recording, int32_t index, int *count,
                            struct arena *arena);
/* The whole numbers in a node's arguments or entry, in order. Returns how many. */
int own_node_numbers(const struct own_recording *recording, int32_t node,
                     long numbers[static MOST_NUMBERS]);
bool own_is_goal(const struct own_recording *recording, const struct own_step *step);
