/* changes.h: finds the branches that a change of setup has added or cut. It follows the same move
 * labels down the tree of the old run. */
#pragma once
#include "timeline/player.h"

enum { CHANGES_STEPS = 10000 }; /* only this many steps of the old run are compared */

enum change { CHANGE_NONE, CHANGE_APPEARED, CHANGE_VANISHED };

/* The node of the old run that matches a node of the new run. */
struct counterpart {
    enum { COUNTERPART_UNKNOWN, COUNTERPART_ABSENT, COUNTERPART_FOUND } kind;
    struct tree_node node;
};

struct counterpart counterpart_of_top(const struct player *old);
/* `parent` is the counterpart of the parent of `node`. The result is COUNTERPART_UNKNOWN if the old
 * run has not been counted that far, or if the search would take long. */
struct counterpart counterpart_of(const struct player *old, struct counterpart *parent,
                                  const struct tree_node *node);
enum change change_from(const struct counterpart *counterpart, const struct tree_node *node);
