/* walks.h: the frontier engine's part in listing the shortest walks. */
#pragma once
#include "engine/frontier/loop.h"

/* The node just popped ends a walk. True if the quota wants more. */
bool frontier_take_walk(struct frontier *f);
