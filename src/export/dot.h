/* dot.h: the search tree, with its cuts, in Graphviz's language. */
#pragma once
#include "timeline/player.h"

bool dot_suits(const struct setup *setup); /* whether its runs have a tree */

/* The tree as it stands at the player's step, in at most `most` boxes. What does not fit is folded
 * into counts. */
void dot_tree(struct player *player, const char *title, int most, struct buf *out);
