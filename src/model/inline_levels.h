/* inline_levels.h: include it with inline_dfs.h, for an IDA* that counts subtrees a level at a
 * time. engine/dfs/levels.h says which models can. */
#pragma once
#include "engine/dfs/levels.h"

/* Defines a `fast_loop`. Of the switches that the loop tests, the run must have exactly these. */
#define DFS_SPECIALISE_LEVELS(name, model, switches)                                               \
    DFS_LOOP_WITH(name##_usual, model, switches)                                                   \
    static __attribute__((flatten)) void name##_count(struct dfs *dfs, uint64_t until)             \
    {                                                                                              \
        levels_count(&(model), dfs, until, switches);                                              \
    }                                                                                              \
    static void name(struct dfs *dfs, uint64_t until, int floor)                                   \
    {                                                                                              \
        levels_loop(dfs, until, floor, name##_count, name##_usual);                                \
    }
