/* dfs.h: the depth-first engine's record, and its stack of frames. The engine does backtracking,
 * branch and bound, memoisation, iterative deepening and IDA*. */
#pragma once
#include "engine/dfs/view.h"
#include "engine/restarts.h"
#include "model/model.h"

enum dfs_stage {
    STAGE_FRESH, /* just entered: not yet judged */
    STAGE_READY, /* judged: its moves are not yet listed */
    STAGE_OPEN,  /* trying its moves */
    STAGE_SPENT, /* nothing left but to go back */
    STAGE_OVER,  /* the whole search is over */
};

/* Followed in memory by the node's state and its cursor. */
struct dfs_frame {
    _Alignas(max_align_t) uint64_t start; /* aligned, states are copied faster */
    uint64_t tried;
    move_t move;
    /* For the memo of returned values: the best total beneath, and the move towards it. A frame
     * is tainted once a cut beneath it has leant on what was found elsewhere. */
    double best;
    move_t best_move;
    bool tainted;
    /* Only during a prepaid sprint: how many bytes to go back, and the unbarred moves left. */
    uint32_t leap;
    uint64_t live;
};

struct dfs {
    struct run run;
    const struct model *model;
    char *frames;
    int room;
    enum dfs_stage stage; /* of the deepest frame; the others are open */
    bool deepening;
    bool at_limit; /* the last BACK left a node that the limit kept shut */
    int next_limit, last_limit;
    uint64_t rounds_tried;
    struct {
        bool on;
        bool gave_up;                    /* this round has been cut short */
        uint64_t patience, nodes_before; /* the nodes that a round may have; those before it */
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

/* The work that the inner loop leaves to other functions. Each reads run.depth and run.tally.steps,
 * so the loop must write those back first. */
void dfs_solved(struct dfs *dfs);
bool dfs_has_next_round(const struct dfs *dfs);
void dfs_grow(struct dfs *dfs);
void dfs_path(const struct dfs *dfs, int length, move_t *path);

/* memo.c */
#define NO_MOVE INT64_MIN
void dfs_memo_start(struct dfs *dfs);
void dfs_memo_enter(const struct dfs *dfs, struct dfs_frame *frame);
void dfs_memo_fork(struct run *run);
int dfs_recall(struct dfs *dfs, move_t move); /* the memo rule that cuts the child just built */
void dfs_taint(struct dfs *dfs, int rule);
void dfs_remember(struct dfs *dfs); /* before the deepest node is left */

/* random.c */
void dfs_random_start(struct dfs *dfs);
/* Whether this round has used up its nodes, so that the deepest node is to be left. */
bool dfs_random_gives_up(const struct dfs *dfs);
/* In random order, the first `room` moves that `frame` has yet to try. `rules` may be NULL. */
int dfs_shuffled(const struct dfs *dfs, const struct dfs_frame *frame, const void *cursor,
                 move_t *moves, int *rules, int room);
