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

/* Writes the MEMO_KEY_WORDS words under which `rule`, one of the model's two memo rules, files a
 * state in this round. The problem's own key starts at the second word. */
void dfs_memo_key(const struct run *run, int rule, const void *state, uint64_t *key);
