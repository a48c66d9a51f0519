/* walker.c: walks the depth-first engine's tree, by calling the problem's model directly. */
#include "engine/walker.h"
#include "engine/dfs/dfs.h"

#include <math.h>
#include <stdlib.h>

struct dfs_walker {
    struct walker walker;
    const struct model *model;
    struct context ctx;
    char *states; /* one for each depth */
    size_t stride, room;
    void *cursor;
};

static void *state_at(const struct dfs_walker *own, int depth)
{
    return own->states + (size_t)depth * own->stride;
}

static int list(struct walker *walker, move_t *moves, int room)
{
    struct dfs_walker *own = (struct dfs_walker *)walker;
    const void *state = state_at(own, walker->depth);
    enum verdict verdict = own->model->classify(&own->ctx, state);
    if (walker->depth >= walker->horizon || verdict == SOLVED || verdict == FAILED)
        return 0;
    int count = 0, rule;
    model_open(own->model, &own->ctx, state, own->cursor);
    while (count < room &&
           model_next(own->model, &own->ctx, state, own->cursor, &moves[count], &rule))
        count++;
    return count;
}

static void down(struct walker *walker, move_t move)
{
    struct dfs_walker *own = (struct dfs_walker *)walker;
    if ((size_t)++walker->depth == own->room)
        own->states = xrealloc(own->states, (own->room *= 2) * own->stride);
    own->model->apply(&own->ctx, state_at(own, walker->depth - 1), move,
                      state_at(own, walker->depth));
}

static void up(struct walker *walker)
{
    walker->depth--;
}

static const void *state(const struct walker *walker)
{
    return state_at((const struct dfs_walker *)walker, walker->depth);
}

static void release(struct walker *walker)
{
    free(((struct dfs_walker *)walker)->states);
    free(((struct dfs_walker *)walker)->cursor);
    free(walker);
}

struct walker *dfs_walker(const struct run *run, unsigned on, int limit)
{
    const struct dfs *dfs = (const struct dfs *)run;
    if (dfs->model->keeps_marks && !(on & setup_family(run->setup, MISTAKE)))
        return walker_of_recording(run, on);
    struct dfs_walker *own = xcalloc(1, sizeof *own);
    *own = (struct dfs_walker){
        .walker = {list, down, up, state, release, .horizon = dfs->deepening ? limit : INT_MAX},
        .model = dfs->model,
        .ctx = run->ctx,
        .stride = padded_size(dfs->model->state_size),
        .room = 16,
        .cursor = xcalloc(1, model_cursor_size(dfs->model))};
    own->ctx.on = on;
    own->ctx.limit = limit;
    own->ctx.best = run->setup->problem->maximises ? -INFINITY : INFINITY;
    own->states = xcalloc(own->room, own->stride);
    if (dfs->model->root)
        dfs->model->root(&own->ctx, own->states);
    return &own->walker;
}
