/* levels.h: a quiet loop for IDA* that counts whole subtrees, a level at a time.
 *
 * Whether a node has a child is as good as random, so a loop that takes one node at a time mostly
 * waits for the processor to recover from a wrong guess. But a subtree without a solution has the
 * same counts in any order. So this loop expands many nodes in turn, with no branch that depends on
 * a node. If it meets a solution, it forgets its counts, and the usual loop searches that subtree.
 *
 * The model's mask must be `stateless`, must have only the moves 0 to 3, and must do all of the
 * cutting, that of the limit included. No node may be a dead end that `classify` reports. */
#pragma once
#include "engine/dfs/loop.h"

#include <stdlib.h>

enum {
    LEVELS_MOVES = 4,
    LEVELS_WIDTH = 64, /* the most nodes that are expanded together */
    LEVELS_DEPTH = 8,  /* of the subtrees' roots, so that one subtree is a small part of a round */
    LEVELS_WORTH = 8192, /* the steps that a run must have behind it, and before it stops */
};

struct levels_counts {
    uint64_t nodes, cuts[MASK_RULES];
    bool solved;
};

/* Lists the unbarred moves of `count` states, each as its state's offset plus the move, and counts
 * the barred ones. Returns how many it has listed. */
static ALWAYS_INLINE size_t levels_list(const struct model *model, const struct context *ctx,
                                        const char *states, size_t count, uint16_t *moves,
                                        struct levels_counts *counts)
{
    static const uint8_t sizes[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    static const uint16_t members[][LEVELS_MOVES] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    size_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        const void *state = states + i * padded_size(model->state_size);
        struct move_mask mask;
        uint64_t barred[MASK_RULES], four;
        model_open(model, ctx, state, &mask);
        uint64_t open = mask_split(&model->mask, ctx, &mask, 0, barred);
#pragma GCC unroll 6
        for (int k = 0; k < MASK_RULES; k++)
            counts->cuts[k] += sizes[barred[k]];
        counts->solved |= model->classify(ctx, state) != UNFINISHED;
        memcpy(&four, members[open], sizeof four);
        four += i * padded_size(model->state_size) * UINT64_C(0x0001000100010001); /* to each */
        memcpy(moves + listed, &four, sizeof four);
        listed += sizes[open];
    }
    return listed;
}

/* The states that a level had no room for. */
struct levels_reserve {
    char *states;
    size_t size, count, room;
};

/* Moves states from a wide level to the reserve, or from there to a narrow one. Returns the level's
 * new count. Taking the newest first keeps the reserve small, as in a depth-first search. */
static inline size_t levels_balance(struct levels_reserve *reserve, char *level, size_t count)
{
    const size_t size = reserve->size, best = LEVELS_WIDTH * 3 / 4;
    if (count > LEVELS_WIDTH) {
        reserve->states =
            mem_reserve(reserve->states, &reserve->room, reserve->count + count, size);
        memcpy(reserve->states + reserve->count * size, level + best * size, (count - best) * size);
        reserve->count += count - best;
        return best;
    }
    size_t taken = count < LEVELS_WIDTH / 2 ? MIN(best - count, reserve->count) : 0;
    reserve->count -= taken;
    if (taken)
        memcpy(level + count * size, reserve->states + reserve->count * size, taken * size);
    return count + taken;
}

/* Each node is entered and left. */
static ALWAYS_INLINE uint64_t levels_steps(const struct levels_counts *counts)
{
    uint64_t steps = 2 * counts->nodes;
    for (int k = 0; k < MASK_RULES; k++)
        steps += counts->cuts[k];
    return steps;
}

/* Counts all below the deepest node, which has tried no move yet. It changes nothing if that holds
 * a solution, or would take the run to step `until`. */
static ALWAYS_INLINE void levels_count(const struct model *model, struct dfs *dfs, uint64_t until,
                                       unsigned on)
{
    struct run *run = &dfs->run;
    struct dfs_frame *top = dfs_frame(model, dfs, run->depth);
    struct context ctx = run->ctx;
    struct levels_counts counts = {0};
    const size_t size = padded_size(model->state_size),
                 level_bytes = size * LEVELS_WIDTH * LEVELS_MOVES;
    char *levels = xrealloc(NULL, 2 * level_bytes), *children = levels + level_bytes;
    char *parents = memcpy(levels, dfs_state(top), size);
    struct levels_reserve reserve = {.size = size};
    ctx.on = on;
    for (size_t count = 1;
         count && !counts.solved && levels_steps(&counts) < until - run->tally.steps;) {
        uint16_t moves[LEVELS_WIDTH * LEVELS_MOVES];
        size_t listed = levels_list(model, &ctx, parents, count, moves, &counts);
        for (size_t i = 0; i < listed; i++) {
            size_t move = moves[i] % LEVELS_MOVES;
            model->apply(&ctx, parents + (moves[i] - move), (move_t)move, children + i * size);
        }
        counts.nodes += listed;
        count = levels_balance(&reserve, children, listed);
        char *spare = parents;
        parents = children;
        children = spare;
    }
    free(levels);
    free(reserve.states);
    if (counts.solved || levels_steps(&counts) >= until - run->tally.steps)
        return;
    dfs_add_counts(dfs, levels_steps(&counts), counts.nodes, counts.cuts);
    for (int k = 0; k < MASK_RULES; k++)
        if (model->mask.rules[k] == model->limit_rule && counts.cuts[k])
            dfs->next_limit = MIN(dfs->next_limit, ctx.limit + model->mask.overshoot);
    struct move_mask *cursor = dfs_cursor(model, top);
    top->tried = (uint64_t)bits_count(cursor->word[0].todo);
    cursor->word[0].todo = 0;
}

/* A model's `fast_loop`. It goes from one subtree to the next a move at a time. `count` is
 * levels_count() and `usual` is the usual quiet loop, both compiled for the model. */
static inline void levels_loop(struct dfs *dfs, uint64_t until, int floor,
                               void (*count)(struct dfs *dfs, uint64_t until),
                               void (*usual)(struct dfs *dfs, uint64_t until, int floor))
{
    struct run *run = &dfs->run;
    uint64_t before = 0;
    if (run->tally.steps < LEVELS_WORTH)
        usual(dfs, MIN(until, LEVELS_WORTH), floor);
    while (run->tally.steps > before && run->tally.steps + LEVELS_WORTH < until) {
        before = run->tally.steps;
        if (run->depth == LEVELS_DEPTH && dfs->stage == STAGE_OPEN &&
            !dfs_frame(dfs->model, dfs, run->depth)->tried)
            count(dfs, until);
        if (run->depth >= LEVELS_DEPTH)
            usual(dfs, until, MAX(floor, LEVELS_DEPTH));
        if (run->tally.steps < until)
            dfs_loop(dfs->model, dfs, run->tally.steps + 1, floor, run->ctx.on, QUIET);
    }
    usual(dfs, until, floor);
}
