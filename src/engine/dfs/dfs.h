/* dfs.h: a run of the depth-first engine, and its stack of frames. The engine does backtracking,
 * branch and bound, memoisation, iterative deepening and IDA*. */
#pragma once
#include "engine/dfs/view.h"
#include "engine/restarts.h"
#include "model/model.h"

enum dfs_stage {
    STAGE_ENTERED, /* the node was just entered, and is not yet classified */
    STAGE_READY,   /* it is classified, but its moves are not yet listed */
    STAGE_OPEN,    /* its moves are being tried */
    STAGE_LEAVING, /* the next step leaves it */
    STAGE_OVER,    /* the whole search is over */
};

/* One node on the path from the root. The node's state and its cursor follow it in memory. */
struct dfs_frame {
    _Alignas(max_align_t) uint64_t start; /* the step that entered it; aligned for fast copies */
    uint64_t tried;
    move_t move;
    /* For `memo_rule`: the best value of a solution in this subtree, and the move towards it. The
     * value is `incomplete`, and must not be stored, if part of the subtree was skipped or was cut
     * because of something outside it, such as the best solution so far. */
    double best;
    move_t best_move;
    bool incomplete;
    /* For bulk counting: the distance to the frame to go back to, and the moves left to try. */
    uint32_t back_bytes;
    uint64_t unbarred;
};

struct dfs {
    struct run run;
    const struct model *model;
    char *frames;
    int room;
    enum dfs_stage stage; /* the stage of the deepest node; all the others are STAGE_OPEN */
    bool deepening;
    bool at_limit; /* the last BACK left a node unexpanded, because of the depth limit */
    int next_limit, last_limit;
    uint64_t rounds_tried;
    struct {
        bool on;
        bool gave_up;                     /* this round has reached its node limit */
        uint64_t max_nodes, nodes_before; /* the most nodes in a round; the count at its start */
        struct restarts restarts;
    } random; /* see random.c */
};

static ALWAYS_INLINE size_t dfs_stride(const struct model *model)
{
    return sizeof(struct dfs_frame) + padded_size(model->state_size) +
           padded_size(model_cursor_size(model));
}

static ALWAYS_INLINE struct dfs_frame *dfs_frame(const struct model *model, const struct dfs *dfs,
                                                 int depth)
{
    return (void *)(dfs->frames + (size_t)depth * dfs_stride(model));
}

static ALWAYS_INLINE void *dfs_state(struct dfs_frame *frame)
{
    return frame + 1;
}

static ALWAYS_INLINE void *dfs_cursor(const struct model *model, struct dfs_frame *frame)
{
    return (char *)(frame + 1) + padded_size(model->state_size);
}

static ALWAYS_INLINE struct dfs_frame *dfs_shift(const struct model *model, struct dfs_frame *frame,
                                                 int by)
{
    return (void *)((char *)frame + by * (ptrdiff_t)dfs_stride(model));
}

/* The inner loop calls these. They may read run.depth and run.tally.steps, so the loop must first
 * store its own copies of those with dfs_sync(). */
void dfs_solved(struct dfs *dfs);
bool dfs_has_next_round(const struct dfs *dfs);
void dfs_grow(struct dfs *dfs);
void dfs_path(const struct dfs *dfs, int length, move_t *path);

/* Adds to the run what was counted in a subtree. `cuts` is in the order of the mask's rules. */
static inline void dfs_add_counts(struct dfs *dfs, uint64_t steps, uint64_t nodes,
                                  const uint64_t cuts[static MASK_RULES])
{
    dfs->run.tally.steps += steps;
    dfs->run.tally.nodes += nodes;
    for (int k = 0; k < MASK_RULES; k++)
        dfs->run.tally.cuts[dfs->model->mask.rules[k]] += cuts[k];
}

/* batch.c */
bool dfs_has_batches(const struct dfs *dfs); /* true if the model and the processor allow them */
/* Takes all the steps below the node that was just entered, so that the next step leaves it. Does
 * nothing if the model cannot batch that subtree, or if it would reach step `until`. */
void dfs_count_subtree(struct dfs *dfs, uint64_t until);

/* memo.c */
#define NO_MOVE INT64_MIN
void dfs_memo_start(struct dfs *dfs);
void dfs_memo_finish(struct dfs *dfs); /* completes the path of the best solution */
void dfs_memo_enter(const struct dfs *dfs, struct dfs_frame *frame);
void dfs_memo_fork(struct run *run);
int dfs_memo_check(struct dfs *dfs, move_t move); /* returns the rule that cuts the child */
void dfs_memo_cut(struct dfs *dfs, int rule);
void dfs_memo_leave(struct dfs *dfs); /* called before the deepest node is left */

/* random.c */
void dfs_random_start(struct dfs *dfs);
/* Returns true if this round has used up its nodes, so that the deepest node must be left. */
bool dfs_random_gives_up(const struct dfs *dfs);
/* Lists, in random order, up to `room` moves that `frame` has yet to try. `rules` may be NULL. */
int dfs_shuffled(const struct dfs *dfs, const struct dfs_frame *frame, const void *cursor,
                 move_t *moves, int *rules, int room);

/* walker.c */
struct walker *dfs_walker(const struct run *run, unsigned on, int limit);
