/* bulk_count.c: the start and the end of a bulk count, which loop.h explains. */
#include "engine/dfs/loop.h"

static bool is_open(const struct dfs *dfs, int depth)
{
    return depth < dfs->run.depth || dfs->stage == STAGE_OPEN;
}

/* Adds (sign 1) or subtracts (sign -1) the cuts and BACKs that the nodes on the path have still to
 * make. Each node's `start` changes too, by the part of that sum from before it was entered. */
static void count_ahead(struct dfs *dfs, struct bulk_count *bulk, uint64_t sign)
{
    const struct model *model = dfs->model;
    uint64_t ahead = 0, cuts[MASK_RULES] = {0};
    for (int depth = bulk->floor; depth <= dfs->run.depth; depth++) {
        struct dfs_frame *frame = dfs_frame(model, dfs, depth);
        ahead += depth > bulk->floor; /* its BACK */
        frame->start += sign * ahead;
        if (is_open(dfs, depth))
            frame->unbarred =
                mask_unbarred(&model->mask, &dfs->run.ctx, dfs_cursor(model, frame), cuts, &ahead);
    }
    dfs->run.tally.steps += sign * ahead;
    for (int k = 0; k < MASK_RULES; k++)
        bulk->cuts[k] += sign * cuts[k];
}

void bulk_count_begin(struct dfs *dfs, struct bulk_count *bulk)
{
    count_ahead(dfs, bulk, 1);
    uint32_t back_bytes = 0;
    for (int depth = bulk->floor; depth <= dfs->run.depth; depth++) {
        struct dfs_frame *frame = dfs_frame(dfs->model, dfs, depth);
        frame->back_bytes = back_bytes;
        back_bytes = (uint32_t)dfs_stride(dfs->model) + (frame->unbarred ? 0 : back_bytes);
        bulk->opened_by = frame->start - !is_open(dfs, depth);
    }
}

/* Moves an open node's cursor past the last child that the loop took during the bulk count. */
static void advance_cursor(const struct dfs *dfs, struct dfs_frame *frame)
{
    struct move_mask *mask = dfs_cursor(dfs->model, frame);
    uint64_t barred[MASK_RULES];
    uint64_t taken =
        mask_split(&dfs->model->mask, &dfs->run.ctx, mask, 0, barred) ^ frame->unbarred;
    uint64_t passed = taken ? mask->word[0].todo & bits_below(bits_last(taken) + 1) : 0;
    frame->tried += (uint64_t)bits_count(passed);
    mask->word[0].todo ^= passed;
}

void bulk_count_end(struct dfs *dfs, struct bulk_count *bulk)
{
    for (int depth = bulk->floor; depth <= dfs->run.depth; depth++) {
        struct dfs_frame *frame = dfs_frame(dfs->model, dfs, depth);
        if (frame->start > bulk->opened_by) {
            frame->tried = 0;
            if (is_open(dfs, depth))
                model_open(dfs->model, &dfs->run.ctx, dfs_state(frame),
                           dfs_cursor(dfs->model, frame));
        }
        if (is_open(dfs, depth))
            advance_cursor(dfs, frame);
    }
    count_ahead(dfs, bulk, UINT64_MAX);
}
