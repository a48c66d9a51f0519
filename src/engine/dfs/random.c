/* random.c: depth-first search that tries children in a random order, and restarts after `moves`
 * nodes. The model must have no `rounds`, and no `back` that cuts siblings. */
#include "engine/dfs/dfs.h"

#include <stdlib.h>

enum { USUAL_MOVES = 1000, USUAL_RESTARTS = 100 };

void dfs_random_start(struct dfs *dfs)
{
    const struct setup *setup = dfs->run.setup;
    uint64_t moves = (uint64_t)setup_param(setup, "moves", 0);
    dfs->random.on = true;
    dfs->random.restarts = restarts_read(setup, USUAL_RESTARTS);
    dfs->random.max_nodes = moves ? moves : USUAL_MOVES;
    if (setup->goal != GOAL_FIRST && setup->goal != GOAL_BEST) /* restarts would count twice */
        dfs->random.max_nodes = UINT64_MAX;
    dfs->run.ctx.limit = 1; /* here the limit only numbers the rounds */
}

bool dfs_random_gives_up(const struct dfs *dfs)
{
    const struct run *run = &dfs->run;
    if (!dfs->random.on || run->tally.nodes - dfs->random.nodes_before < dfs->random.max_nodes)
        return false;
    const void *state = dfs_state(dfs_frame(dfs->model, dfs, run->depth));
    return dfs->stage != STAGE_ENTERED || dfs->model->classify(&run->ctx, state) == UNFINISHED;
}

/* The order depends only on the seed and the step that entered the node. So it is computed again at
 * each call, and a frame does not have to store it. */
int dfs_shuffled(const struct dfs *dfs, const struct dfs_frame *frame, const void *cursor,
                 move_t *moves, int *rules, int room)
{
    const struct model *model = dfs->model;
    void *copy = xmemdup(cursor, model_cursor_size(model));
    struct rng rng = {rng_mix(dfs->run.setup->seed) ^ rng_mix(~frame->start)};
    struct child {
        move_t move;
        int rule;
    } *children = NULL, child = {0};
    size_t size = 0;
    int count = 0, listed = 0;
    RESERVE(children, size, MASK_MOST / 4);
    for (; model_next(model, &dfs->run.ctx, frame + 1, copy, &child.move, &child.rule); count++) {
        int at = rng_between(&rng, 0, count);
        RESERVE(children, size, count + 1);
        children[count] = child;
        children[count] = children[at];
        children[at] = child;
        child.rule = NO_RULE;
    }
    for (int i = (int)frame->tried; i < count && listed < room; i++, listed++) {
        moves[listed] = children[i].move;
        if (rules)
            rules[listed] = children[i].rule;
    }
    free(children);
    free(copy);
    return listed;
}

static const struct param params[] = {MOVES_PARAM, RESTART_PARAMS, {0}};
const struct algorithm algorithm_random_dfs = {
    .id = "random-dfs", .engine = &engine_dfs, .inexact = true, .params = params};
