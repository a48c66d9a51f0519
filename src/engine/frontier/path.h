/* path.h: the way to a node, read back along its parents. */
#pragma once
#include "engine/frontier/loop.h"

static inline struct node *frontier_node(const struct frontier *f, enum side side, uint32_t id)
{
    return store_node(f->model, &f->tables->stores[side], id);
}

double frontier_shown(const struct frontier *f, cost_t cost); /* in the problem's own unit */
int frontier_depth(const struct frontier *f, enum side side, uint32_t id); /* -1 for node 0 */
/* A node's children have consecutive ids. Returns how many it has so far, and the first. */
uint32_t frontier_children(const struct frontier *f, enum side side, uint32_t id, uint32_t *first);
/* Writes the `depth` moves that lead to a node. */
void frontier_path(const struct frontier *f, enum side side, uint32_t id, int depth, move_t *path);
/* Makes the outcome the way to node `forward`, and on from its twin `backward` if that is not 0. */
void frontier_keep(struct frontier *f, uint32_t forward, uint32_t backward);
