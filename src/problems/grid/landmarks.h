/* landmarks.h: an estimate that knows about the walls, for a map with many queries.
 *
 * A landmark L is a cell whose true distance to every cell is in a table. By the triangle
 * inequality, a route from a cell to the goal costs at least |d(L, goal) - d(L, cell)|. */
#pragma once
#include "problems/grid/grid.h"

/* The queries of a map share these. The first run that uses them fills them in. */
struct landmarks {
    bool ready;
    const struct grid *first_query;
    int query_count;
    struct grid_state places[GRID_LANDMARKS];
    /* Only the open cells have a row of `distances`, since most of a game's map is wall. */
    uint32_t *rows;
    cost_t (*distances)[GRID_LANDMARKS]; /* NO_COST for a cell that the landmarks do not reach */
};

static inline bool landmarks_wanted(unsigned on)
{
    return on & RULE(GRID_ESTIMATE) && on & RULE(GRID_LANDMARK);
}

/* Counts a new query, and gives it the landmarks of `map` if that is small enough to have them. */
void landmarks_share(struct grid *map, struct grid *query, struct arena *arena);
/* Sets `landmark_count`, and fills the tables in if the run needs them. */
void landmarks_prepare(void *instance, const struct setup *setup, struct arena *arena);

/* The distance from each landmark to a cell. */
static ALWAYS_INLINE const cost_t *landmark_distances(const struct grid *grid,
                                                      const struct grid_state *s)
{
    return grid->landmarks->distances[grid->landmarks->rows[grid_cell(grid, s->x, s->y)]];
}

/* The least that a route to the goal can cost, judging by a cell's distance from one landmark. */
static ALWAYS_INLINE cost_t landmark_bound(const struct grid *grid, const cost_t *distances,
                                           int landmark)
{
    cost_t gap = distances[landmark] - grid->goal_distances[landmark];
    return gap < 0 ? -gap : gap;
}
