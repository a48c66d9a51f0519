/* frontier_walks.h: the frontier engine's part in listing the shortest walks. */
#ifndef FRONTIER_WALKS_H
#define FRONTIER_WALKS_H
#include "search/frontier_loop.h"

/* The node just popped ends a walk. True if the quota wants more. */
bool frontier_take_walk(struct frontier *f);
#endif
