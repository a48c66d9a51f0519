/* batch.h: lets the depth-first engine count a whole subtree, many nodes at a time.
 *
 * A search that takes one node at a time mostly waits for the processor to recover from a branch
 * that it guessed wrongly. But a subtree has the same counts in any order. So when nobody is
 * watching, the engine may keep each level's nodes in arrays, and expand several with one vector
 * instruction (engine/dfs/batch.c). This suits a model if all of these hold:
 *   - its mask is `stateless`, has at most 32 moves, and does all of the cutting;
 *   - its solutions are exactly the nodes at one depth, and have the same value;
 *   - its `on_solution` reads only the path, and may be given the solutions in any order. */
#pragma once
#include "model/move_mask.h"

enum { BATCH_SIZE = 120, BATCH_WORDS = 3 };

/* Nodes of one depth. The words are the first of the state, and the only ones that differ. */
struct batch {
    _Alignas(32) uint32_t words[BATCH_WORDS][BATCH_SIZE];
    uint32_t move[BATCH_SIZE];               /* as a set with one member */
    uint32_t barred[MASK_RULES][BATCH_SIZE]; /* as in a struct move_mask */
};

struct batch_model {
    bool (*suits)(const struct context *ctx); /* true if the switches meet those conditions */
    /* Returns how many levels lie between this node and the solutions, or 0 if its subtree may
     * not meet them. */
    int (*levels)(const struct context *ctx, const void *state);
    /* Makes each node's move, so that `words` become the child's, and writes the child's `barred`.
     * The children lie `level` levels below `root`, and have the same `todo`. The last few of the
     * `count` nodes may hold rubbish. Write it as one loop with no branches, and
     * mark it BATCH_CODE, so that the compiler turns it into vector instructions. */
    void (*expand)(const struct context *ctx, const void *root, int level, struct batch *batch,
                   int count);
    move_t base_step; /* how much a mask's `base` grows with each level */
};

#ifdef __x86_64__
#define BATCH_CODE __attribute__((target("avx2,popcnt")))
#else
#define BATCH_CODE
#endif
