/* explain.h: turns a step into a sentence. Only the main thread may use it. */
#pragma once
#include "engine/run.h"

/* Adds every variable that a template may use at this step: the run's counts, then the engine's
 * variables, then the problem's. Returns the template of the sentence that explains the step. */
const char *explain(const struct scene *scene, struct template_vars *vars);

/* Writes the label of the move that leads to a node at `depth`, or for a root, of its round. */
void explain_move(const struct run *run, const void *from, move_t move, int depth, struct buf *out);

/* Writes an answer on one short line. */
void explain_answer(const char *answer, struct buf *out);
