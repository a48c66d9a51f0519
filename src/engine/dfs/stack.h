/* stack.h: the depth-first engine's record, and its stack of frames. */
#pragma once
#include "engine/restarts.h"
#include "engine/run.h"
#include "model/model.h"

enum stage {
    STAGE_FRESH, /* just entered: not yet judged */
    STAGE_READY, /* judged: its moves are not yet listed */
    STAGE_OPEN,  /* trying its moves */
    STAGE_SPENT, /* nothing left but to go back */
    STAGE_OVER,  /* the whole search is over */
};

/* Followed in memory by the node's state and its cursor. */
struct frame {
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
    enum stage stage; /* of the deepest frame; the others are open */
    bool deepening;
    bool at_limit; /* the last BACK left a node that the limit kept shut */
    int next_limit, last_limit;
    uint64_t rounds_tried;
    struct {
        bool on;
        bool gave_up;                    /* this round has been cut short */
        uint64_t patience, nodes_before; /* the nodes that a round may have; those before it */
        struct restarts restarts;
    } random; /* see dfs_random.h */
};

static ALWAYS_INLINE size_t dfs_padded(size_t size)
{
    return (size + 15) / 16 * 16;
}

static ALWAYS_INLINE size_t dfs_stride(const struct model *model)
{
    return sizeof(struct frame) + dfs_padded(model->state_size) +
           dfs_padded(model_cursor_size(model));
}

static ALWAYS_INLINE struct frame *dfs_frame(const struct model *model, const struct dfs *dfs,
                                             int depth)
{
    return (void *)(dfs->frames + (size_t)depth * dfs_stride(model));
}

static ALWAYS_INLINE void *dfs_state(struct frame *frame)
{
    return frame + 1;
}

static ALWAYS_INLINE void *dfs_cursor(const struct model *model, struct frame *frame)
{
    return (char *)(frame + 1) + dfs_padded(model->state_size);
}

static ALWAYS_INLINE struct frame *dfs_shift(const struct model *model, struct frame *frame, int by)
{
    return (void *)((char *)frame + by * (ptrdiff_t)dfs_stride(model));
}
