/* dfs.h: the depth-first engine: backtracking, branch and bound, memoisation, iterative deepening
 * and IDA*. Its algorithms take a struct model.
 *
 * A hot problem gets the loop compiled around its own callbacks:
 *
 *     static const struct model model;
 *     DFS_SPECIALISE(sprint, model)
 *     static const struct model model = {..., .sprint = sprint};
 */
#pragma once
#include "engine/dfs/loop.h"

extern const struct engine engine_dfs;
extern const struct algorithm algorithm_dfs, algorithm_iddfs, algorithm_idastar;
extern const struct algorithm algorithm_random_dfs;

/* The quiet loop, for a run whose switches are `on`. */
static ALWAYS_INLINE void dfs_fast_loop(const struct model *model, struct dfs *dfs, uint64_t until,
                                        int floor, unsigned on)
{
    dfs_loop(model, dfs, until, floor, on & ~model->mistakes,
             model->mask.stateless ? BULK_COUNT : QUIET);
}

#define DFS_SPECIALISE(name, model) DFS_SPECIALISE_FOR(name, model, dfs->run.ctx.on)

/* With `on` a constant, the tests of the switches are compiled out as well. The model's `sprint`
 * then chooses among such loops. */
#define DFS_SPECIALISE_FOR(name, model, on)                                                        \
    static __attribute__((flatten, noinline)) void name(struct dfs *dfs, uint64_t until,           \
                                                        int floor)                                 \
    {                                                                                              \
        dfs_fast_loop(&(model), dfs, until, floor, on);                                            \
    }
