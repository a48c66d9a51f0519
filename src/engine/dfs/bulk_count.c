/* bulk_count.c: the start and the end of a bulk count, which loop.h explains. */
#include "engine/dfs/loop.h"

static bool is_open(const struct dfs *dfs, int depth)
{
    return depth < dfs->run.depth || dfs->stage == STAGE_OPEN;
}

/* Moves the counts on or back by the steps that are paid for but not yet taken. A node's start
 * moves by what was owed when it was entered. */
static void transfer(struct dfs *dfs, struct bulk_count *bulk, uint64_t sign)
{
    const struct model *model = dfs->model;
    uint64_t owed = 0, cuts[MASK_RULES] = {0};
    for (int depth = bulk->floor; depth <= dfs->run.depth; depth++) {
        struct dfs_frame *frame = dfs_frame(model, dfs, depth);
        owed += depth > bulk->floor; /* its BACK */
        frame->start += sign * owed;
        if (is_open(dfs, depth))
            frame->live =
                mask_unbarred(&model->mask, &dfs->run.ctx, dfs_cursor(model, frame), cuts, &owed);
    }
    dfs->run.tally.steps += sign * owed;
    for (int k = 0; k < MASK_RULES; k++)
        bulk->cuts[k] += sign * cuts[k];
}

void bulk_count_begin(struct dfs *dfs, struct bulk_count *bulk)
{
    transfer(dfs, bulk, 1);
    uint32_t leap = 0;
    for (int depth = bulk->floor; depth <= dfs->run.depth; depth++) {
        struct dfs_frame *frame = dfs_frame(dfs->model, dfs, depth);
        frame->leap = leap;
        leap = (uint32_t)dfs_stride(dfs->model) + (frame->live ? 0 : leap);
        bulk->opened_by = frame->start - !is_open(dfs, depth);
    }
}

/* Moves an open node's cursor past the last child that the sprint took from it. */
static void catch_up(const struct dfs *dfs, struct dfs_frame *frame)
{
    struct move_mask *mask = dfs_cursor(dfs->model, frame);
    uint64_t barred[MASK_RULES];
    uint64_t taken = mask_split(&dfs->model->mask, &dfs->run.ctx, mask, 0, barred) ^ frame->live;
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
            catch_up(dfs, frame);
    }
    transfer(dfs, bulk, UINT64_MAX);
}
