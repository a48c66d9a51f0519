/* halves.h: the silhouette of meet in the middle.
 *
 * The unpruned tree decides every item in turn. Its upper levels are the first half's tree, and
 * beneath each leaf of that hangs a copy of the second half's tree. The search walks the first tree
 * and one copy of the second. It is spared all the other copies. */
#pragma once
#include "engine/mitm/view.h"
#include "timeline/silhouette/silhouette.h"

struct silhouette_counts halves_counts(const struct mitm *mitm);
/* The picture of one half's tree at the run's step, in at most `room` columns. Each fork has its
 * own fate. Below the forks, each level's shares are spread evenly. The map lives in `arena`. */
struct silhouette_map *halves_map(const struct mitm *mitm, int half, int room, struct arena *arena);
