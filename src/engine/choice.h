/* choice.h: a one-way frontier search whose pops are chosen from outside. Such a run must
 * have all its pops chosen, and its clones must not be stepped. */
#pragma once
#include "engine/run.h"

bool frontier_awaits_pop(const struct run *run);        /* it has nothing left to do before one */
void frontier_pop_chosen(struct run *run, uint32_t id); /* a node that is waiting, and not stale */
void frontier_preview(struct run *clone, uint32_t id);  /* makes its scene that of a waiting node */
