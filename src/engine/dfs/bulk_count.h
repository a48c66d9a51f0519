/* bulk_count.h: how a quiet run counts a steady sieve.
 *
 * Cuts and BACKs are steps, but they change nothing. So a prepaid sprint counts a node's cuts when
 * it opens the node, and its BACK when it enters it. It then sees only the moves that are not
 * barred, and goes back in one leap to the nearest node that has any left. When it stops, it takes
 * back what it paid for steps that are still to come. */
#pragma once
#include "engine/dfs/dfs.h"

struct bulk_count {
    int floor;                 /* the depth that the sprint does not leave */
    uint64_t opened_by;        /* nodes that start later than this have no cursor yet */
    uint64_t cuts[MASK_RULES]; /* paid, less refunded; the steps go straight to the tally */
};

/* Pays for the nodes from the floor down, and readies their frames. */
void bulk_count_begin(struct dfs *dfs, struct bulk_count *bulk);
/* Leaves the counts and those frames as single steps would have left them. */
void bulk_count_end(struct dfs *dfs, struct bulk_count *bulk);
