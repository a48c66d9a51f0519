/* choice.h: lets the caller choose which node a one-way frontier search pops next, as a game does.
 * The caller must then choose every pop of that run, and must not step the run's clones. */
#pragma once
#include "engine/run.h"

bool frontier_awaits_pop(const struct run *run);        /* true if a pop is what comes next */
void frontier_pop_chosen(struct run *run, uint32_t id); /* the node must be waiting and not stale */
void frontier_preview(struct run *clone, uint32_t id);  /* makes the scene show a waiting node */
