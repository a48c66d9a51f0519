/* scene.h: reads a depth-first run for those who draw or explain it. See struct engine. */
#pragma once
#include "engine/dfs/loop.h"

void dfs_path(const struct dfs *dfs, int length, move_t *path);
void dfs_scene(const struct run *run, struct scene *scene, struct arena *arena);
const char *dfs_explain(const struct scene *scene, struct template_vars *vars);
struct level dfs_level(const struct run *run, int depth);
int dfs_pending(const struct run *run, int depth, move_t *moves, int room);
struct figures dfs_figures(const struct run *run, const void *state, int depth);
struct space dfs_space(const struct run *run);
