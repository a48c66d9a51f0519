/* dot.h: the search tree, with its cuts, in Graphviz's language. */
#pragma once
#include "timeline/player.h"

bool dot_suits(const struct setup *setup); /* whether its runs have a tree */

/* Writes the tree at the player's step, in at most `most` boxes. A subtree that does not fit is
 * shown as a count. */
void dot_tree(struct player *player, const char *title, int most, struct buf *out);
