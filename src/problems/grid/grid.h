/* grid.h: the map and the state that the files of `grid` share. */
#pragma once
#include "model/frontier_model.h"
#include "problems/shared/compass.h"

#include <stdlib.h>

/* A way is one of the directions of the compass. */
enum { GRID_WAYS = COMPASS_WAYS, GRID_NO_WAY = GRID_WAYS };
enum { GRID_STRAIGHT_WAYS = 0x55 }; /* as a set of bits */

#define GRID_STRAIGHT (INT64_C(1) << 32)
#define GRID_DIAGONAL INT64_C(6074001000) /* GRID_STRAIGHT times the square root of 2 */

enum { GRID_MOST_SIDE = 2048, GRID_LANDMARKS = 4 };
enum { GRID_SEEN = 1, GRID_ESTIMATE, GRID_CANONICAL, GRID_JUMP, GRID_LANDMARK };

struct grid_state {
    int16_t x, y;    /* counted from 1, since the map has a border of wall */
    uint8_t way;     /* the direction of the move that led here */
    bool hit_wall;   /* true if that move was a jump that ended at a wall */
    uint16_t length; /* the length of that move, in cells */
};

/* The queries of one input share their map. */
struct grid {
    int width, height, stride;
    bool diagonal;
    const uint8_t *weight; /* the cost of entering each cell; 0 for a wall */
    unsigned weights;      /* in a maze, bit n is set if some cell has weight n */
    const uint8_t *water;  /* which of those walls are water; NULL if none is */
    const uint8_t *exits;  /* for each cell, the directions that are open, as bits */
    /* Where a straight jump stops. For each direction a cell has two bits: one if it is a corner,
     * and one if a wall is next. Each direction lists the cells in the order that it meets them. */
    const uint64_t *stops;
    struct scan_order {
        int first, per_column, per_row;
    } scan_orders[GRID_WAYS / 2];
    int open_cells, corners;     /* counted only on a map with eight directions */
    struct landmarks *landmarks; /* NULL if this map can have none */

    const struct grid_state *starts;
    int start_count;
    struct grid_state goal;

    /* A run's own copy has these; see landmarks.h. */
    int landmark_count;
    const cost_t *goal_distances;
};

static inline size_t grid_cell_count(const struct grid *grid)
{
    return (size_t)grid->stride * ((size_t)grid->height + 2);
}

static inline int grid_cell(const struct grid *grid, int x, int y)
{
    return y * grid->stride + x;
}

/* Makes a start or a goal from the input's column and row, which count from 0. */
static inline struct grid_state grid_place(int x, int y)
{
    return (struct grid_state){.x = (int16_t)(x + 1), .y = (int16_t)(y + 1), .way = GRID_NO_WAY};
}

static inline struct grid_state grid_place_of(const struct grid *grid, int cell)
{
    return grid_place(cell % grid->stride - 1, cell / grid->stride - 1);
}

static inline int grid_offset(const struct grid *grid, int way)
{
    return grid_cell(grid, compass_dx[way % GRID_WAYS], compass_dy[way % GRID_WAYS]);
}

static inline cost_t grid_step_cost(int way)
{
    return GRID_STRAIGHT + (way & 1) * (GRID_DIAGONAL - GRID_STRAIGHT);
}

/* The cost to the goal if there were no walls and no weights: the octile or Manhattan distance. */
static inline cost_t grid_unwalled_cost(const struct grid *grid, const struct grid_state *s)
{
    int dx = abs(s->x - grid->goal.x), dy = abs(s->y - grid->goal.y);
    cost_t saved = grid->diagonal ? MIN(dx, dy) * (2 * GRID_STRAIGHT - GRID_DIAGONAL) : 0;
    return (dx + dy) * GRID_STRAIGHT - saved;
}

/* tables.c */
uint8_t *grid_new_weights(struct grid *grid, struct arena *arena); /* every cell is a wall */
void grid_make_tables(struct grid *grid, struct arena *arena);     /* call after setting weights */
/* Finds two cells far apart in the largest open region. Returns false if no cell is open. */
bool grid_far_apart(const struct grid *grid, struct grid_state ends[static 2]);

/* maze.c */
void grid_parse_maze(struct reader *in, struct input *input);

/* picture.c */
void grid_draw(const struct scene *scene, struct picture *picture);

/* input.c */
void grid_parse(struct reader *in, struct input *input);
void grid_random(struct rng *rng, int size, struct buf *out);
