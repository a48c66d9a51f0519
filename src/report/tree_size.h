/* tree_size.h: says an estimate of a tree's size in words, for the estimate pane and command. */
#pragma once
#include "engine/tree_size.h"

/* `counted` is the real run, as far as it has been counted. `speed` is in nodes a second; 0 if it
 * is not known. The screen stresses the figures and uses names, where a command uses ids. */
void tree_size_verdict(const struct tree_size *estimate, const struct run *counted, double speed,
                       bool on_screen, struct buf *out);
