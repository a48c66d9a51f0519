/* frontier.h: the frontier engine: BFS, 0-1 BFS, Dijkstra, A*, two-way BFS and the k shortest
 * walks. Its algorithms take a struct frontier_model, and a problem whose goal is GOAL_FIRST.
 *
 * A hot problem gets the loop compiled around its own callbacks:
 *
 *     static const struct frontier_model model;
 *     FRONTIER_SPECIALISE(sprint, model)
 *     static const struct frontier_model model = {..., .sprint = sprint};
 */
#pragma once
#include "engine/frontier/loop.h"

extern const struct engine engine_frontier;
extern const struct algorithm algorithm_bfs, algorithm_bidirectional, algorithm_zero_one,
    algorithm_dijkstra, algorithm_astar;
/* BFS where moves differ in cost: it finds the fewest moves, which may not be the cheapest. */
extern const struct algorithm algorithm_bfs_inexact;

/* Dijkstra and A* have the parameters `queue` and `ties`. A method may restate them. */
enum { QUEUE_HEAP, QUEUE_BUCKETS };
enum { TIES_OLDEST, TIES_NEWEST };
extern const char *const frontier_queues[], *const frontier_ties[];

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
