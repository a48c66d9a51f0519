/* browse.h: the cursor and the folds of the tree and the outline. While there is a cursor, the
 * other panes show the node under it. */
#pragma once
#include "ui/panes/pane.h"

extern const struct pane_state browse_state; /* a struct folds */

/* A pane's `key`. PRESS_NONE only puts the cursor down. */
struct command browse_key(const struct view *view, void *state, int key);
/* A pane's `click`. The first click puts the cursor on a node, and the second goes there. */
struct command browse_click(const struct view *view, uint64_t step);
