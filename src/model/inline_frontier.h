/* inline_frontier.h: compiles the frontier engine's inner loop around one problem's callbacks. See
 * inline_dfs.h for when and how to use it. A problem that can make more of the arguments constant
 * may call frontier_run() itself, as problems/grid/grid.c does. */
#pragma once
#include "engine/frontier/loop.h"

/* With a sanitizer's checks, the flattened loops are so large that they take most of a minute to
 * compile. */
#ifdef __SANITIZE_ADDRESS__
#define FRONTIER_FLATTEN
#else
#define FRONTIER_FLATTEN __attribute__((flatten))
#endif

#define FRONTIER_SPECIALISE(name, model)                                                           \
    static FRONTIER_FLATTEN __attribute__((noinline)) void name(struct frontier *f,                \
                                                                uint64_t until)                    \
    {                                                                                              \
        if (f->side == FORWARD && f->container == CONTAINER_QUEUE)                                 \
            frontier_run(&(model), f, f->run.ctx, FORWARD, CONTAINER_QUEUE, until, false);         \
        else if (f->side == FORWARD && f->container == CONTAINER_PRIORITY)                         \
            frontier_run(&(model), f, f->run.ctx, FORWARD, CONTAINER_PRIORITY, until, false);      \
        else                                                                                       \
            frontier_run(&(model), f, f->run.ctx, f->side, f->container, until, false);            \
    }
