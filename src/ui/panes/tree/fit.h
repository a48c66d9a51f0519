/* fit.h: chooses how much of a tree to show in a pane, and in what format.
 *
 * The whole tree comes first, then the names of the rules, and then space between the nodes. Only a
 * tree that does not fit in the narrowest format is folded. */
#pragma once
#include "ui/panes/tree/layout.h"

/* Gathers the layout's tree, and sets the rest of the layout. Each node's `place` is then its
 * column in the room. The root stays in one column from step to step, and the rest may reach past
 * the edges. */
void fit_tree(struct tree_layout *layout, struct size room);

/* The rows above the top level, if the root is too far up to be in the view. */
enum { HEADING_ROWS = 2 };
bool root_is_out_of_view(const struct tree_view *tree);
