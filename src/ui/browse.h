/* browse.h: the cursor of the tree and the outline. The other panes show the node under it. */
#ifndef BROWSE_H
#define BROWSE_H
#include "ui/stage.h"

/* A pane's `key`. PRESS_NONE only puts the cursor down. `outline` lays the arrows out for rows. */
bool browse_key(struct stage *stage, int key, bool outline);
#endif
