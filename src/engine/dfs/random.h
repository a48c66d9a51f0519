/* random.h: depth-first search that tries each node's children in a random order, and starts
 * again from the root after `moves` nodes. It suits a model with no rounds of its own, and no
 * `back` that bars siblings. */
#pragma once
#include "engine/dfs/loop.h"

void dfs_random_start(struct dfs *dfs);
/* Whether this round has used up its nodes, so that the deepest node is to be left. */
bool dfs_random_gives_up(const struct dfs *dfs);
bool dfs_random_restarts(const struct dfs *dfs); /* between rounds: is there to be another? */
