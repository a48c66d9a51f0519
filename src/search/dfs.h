/* dfs.h: the depth-first engine: backtracking, branch and bound, memoisation, iterative deepening
 * and IDA*. Its algorithms take a struct model.
 *
 * A hot problem gets the loop compiled around its own callbacks:
 *
 *     static const struct model model;
 *     DFS_SPECIALISE(sprint, model)
 *     static const struct model model = {..., .sprint = sprint};
 */
#ifndef DFS_H
#define DFS_H
#include "search/dfs_loop.h"

extern const struct engine engine_dfs;
extern const struct algorithm algorithm_dfs, algorithm_iddfs, algorithm_idastar;
extern const struct algorithm algorithm_random_dfs;

#define DFS_SPECIALISE(name, model)                                                                \
    static __attribute__((flatten)) void name(struct dfs *dfs, uint64_t until, int floor)          \
    {                                                                                              \
        dfs_loop(&(model), dfs, until, floor, (model).mistakes, false);                            \
    }
#endif
