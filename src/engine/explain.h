/* explain.h: a step in words. Main thread only. */
#pragma once
#include "engine/run.h"

/* Adds every value that a template may use at this step: the run's counts, then the engine's
 * facts, then the problem's. Returns the template of the sentence that says why. */
const char *explain(const struct scene *scene, struct template_vars *vars);

/* The name of the move that leads to a node at `depth`; for a root, the name of its round. */
void explain_move(const struct run *run, const void *from, move_t move, int depth, struct buf *out);

/* The judge's answer on one short line. */
void explain_answer(const char *answer, struct buf *out);
