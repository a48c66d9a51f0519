/* inline_dfs.h: compiles the depth-first engine's inner loop around one problem's callbacks.
 *
 * Without this, the engine calls the callbacks through their pointers, which takes up to three
 * times as long. Include it only if that costs over about 10 ms on one of the judge's inputs.
 *
 *     static const struct model model;
 *     DFS_SPECIALISE(fast_loop, model)
 *     static const struct model model = {..., .fast_loop = fast_loop};
 */
#pragma once
#include "engine/dfs/loop.h"

#define DFS_SPECIALISE(name, model) DFS_LOOP_WITH(name, model, dfs->run.ctx.on)

/* Defines a loop for runs whose switches are exactly the constant `switches`, so that the compiler
 * can remove every rule_on() test. It passes any other run to the loop `otherwise`. */
#define DFS_SPECIALISE_FOR(name, model, switches, otherwise)                                       \
    DFS_LOOP_WITH(name##_exactly, model, switches)                                                 \
    static void name(struct dfs *dfs, uint64_t until, int floor)                                   \
    {                                                                                              \
        (dfs->run.ctx.on == (switches) ? name##_exactly : (otherwise))(dfs, until, floor);         \
    }

#define DFS_LOOP_WITH(name, model, on)                                                             \
    static __attribute__((flatten, noinline)) void name(struct dfs *dfs, uint64_t until,           \
                                                        int floor)                                 \
    {                                                                                              \
        dfs_loop(&(model), dfs, until, floor, (on) & ~(model).mistakes,                            \
                 (model).mask.stateless ? BULK_COUNT : QUIET);                                     \
    }
