/* browse.h: the cursor of the tree and the outline. The other panes show the node under it. */
#pragma once
#include "ui/viewer/viewer.h"

/* A pane's `key`. PRESS_NONE only puts the cursor down. `outline` lays the arrows out for rows. */
bool browse_key(struct viewer *viewer, int key, bool outline);
