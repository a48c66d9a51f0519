/* view.h: reads a depth-first run, for those who draw or explain it. These functions fill in its
 * struct engine, which describes them; a pane that suits any tree should call them from there. */
#pragma once
#include "engine/run.h"

void dfs_scene(const struct run *run, struct scene *scene, struct arena *arena);
const char *dfs_explain(const struct scene *scene, struct template_vars *vars);
struct level dfs_level(const struct run *run, int depth);
int dfs_pending(const struct run *run, int depth, move_t *moves, int room);
struct figures dfs_figures(const struct run *run, const void *state, int depth);
struct space dfs_space(const struct run *run);
