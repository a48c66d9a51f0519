/* inline_frontier.h: compiles the frontier engine's inner loop around one problem's callbacks. See
 * inline_dfs.h for when and how to use it. A problem that can make more of the arguments constant
 * may call frontier_run() itself, as problems/grid/grid.c does. */
#pragma once
#include "engine/frontier/loop.h"

#define FRONTIER_SPECIALISE(name, model)                                                           \
    static __attribute__((flatten, noinline)) void name(struct frontier *f, uint64_t until)        \
    {                                                                                              \
        if (f->side == FORWARD && f->container == CONTAINER_QUEUE)                                 \
            frontier_run(&(model), f, f->run.ctx, FORWARD, CONTAINER_QUEUE, until, false);         \
        else if (f->side == FORWARD && f->container == CONTAINER_PRIORITY)                         \
            frontier_run(&(model), f, f->run.ctx, FORWARD, CONTAINER_PRIORITY, until, false);      \
        else                                                                                       \
            frontier_run(&(model), f, f->run.ctx, f->side, f->container, until, false);            \
    }
