/* changes.h: which branches a change of setup has grown or cut, found by following the same
 * labels down the tree of the run before it. */
#pragma once
#include "timeline/player.h"

enum { CHANGES_STEPS = 1 << 24 }; /* of the old run; nothing is marked beyond them */

enum change { CHANGE_NONE, CHANGE_APPEARED, CHANGE_VANISHED };

/* What the old run had where the new one has some node. */
struct counterpart {
    enum { COUNTERPART_UNKNOWN, COUNTERPART_ABSENT, COUNTERPART_FOUND } kind;
    struct tree_node node;
};

struct counterpart counterpart_of_top(const struct player *old);
/* `parent` is the counterpart of the parent of `node`. What the old run has not counted yet,
 * or would take long to list, is unknown. */
struct counterpart counterpart_of(const struct player *old, const struct counterpart *parent,
                                  const struct tree_node *node);
enum change change_from(const struct counterpart *counterpart, const struct tree_node *node);
