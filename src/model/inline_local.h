/* inline_local.h: compiles the inner loop of annealing and climbing around one problem's callbacks.
 * See inline_dfs.h for when and how to use it. */
#pragma once
#include "engine/local/loop.h"

#define LOCAL_SPECIALISE(name, model)                                                              \
    static __attribute__((flatten)) void name(struct local *local, uint64_t moves)                 \
    {                                                                                              \
        local_loop(&(model), local, moves);                                                        \
    }
