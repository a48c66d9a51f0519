/* browse.h: the cursor and the folds of the tree and the outline. While there is a cursor, the
 * other panes show the node under it. */
#pragma once
#include "ui/panes/pane.h"

extern const struct pane_state browse_state; /* the state is a struct folds */

/* The `key` function of both panes. PRESS_NONE shows the cursor without moving it. */
struct command browse_key(const struct view *view, void *state, int key);
/* Their `click` function. One click puts the cursor on a node, and a second goes to its step. */
struct command browse_click(const struct view *view, uint64_t step);
