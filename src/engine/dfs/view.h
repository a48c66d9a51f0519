/* view.h: functions that read a depth-first run, for drawing and explaining it. struct engine in
 * run.h describes them. A pane that suits any tree should call them through that struct. */
#pragma once
#include "engine/run.h"

void dfs_scene(const struct run *run, struct scene *scene, struct arena *arena);
const char *dfs_explain(const struct scene *scene, struct template_vars *vars);
struct level dfs_level(const struct run *run, int depth);
int dfs_pending(const struct run *run, int depth, move_t *moves, int room);
struct figures dfs_figures(const struct run *run, const void *state, int depth);
struct space dfs_space(const struct run *run);

/* At a cut, sets the variables of the question that asks why it is safe. */
void dfs_add_argument(const struct scene *scene, struct template_vars *vars);
/* Writes why `rule` did not cut the node that the step entered, if the engine knows. */
void dfs_explain_spared(const struct scene *scene, int rule, struct buf *out);

/* Writes the MEMO_KEY_WORDS words under which `rule`, one of the model's two memo rules, files a
 * state in this round. The problem's own key starts at the second word. */
void dfs_memo_key(const struct run *run, int rule, const void *state, uint64_t *key);
