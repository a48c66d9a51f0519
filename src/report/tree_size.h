/* tree_size.h: an estimate of a tree's size in words, as both the screen and `estimate` say it. */
#pragma once
#include "engine/tree_size.h"

/* `counted` is the real run, as far as it has been counted. `speed` is in nodes a second; 0 if it
 * is not known. */
void tree_size_verdict(const struct tree_size *estimate, const struct run *counted, double speed,
                       bool stress, struct buf *out);
