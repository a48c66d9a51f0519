/* grid.h: the cheapest route across a map: a benchmark map in eight directions, or a typed maze
 * in four, with weights. State: a cell. Move: a direction, kept up for one step or for a jump. */
#pragma once
#include "model/input.h"

/* Clockwise from north, so the diagonals are the odd ones. */
enum { GRID_WAYS = 8, GRID_NO_WAY = GRID_WAYS };
static const int grid_dx[GRID_WAYS] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int grid_dy[GRID_WAYS] = {-1, -1, 0, 1, 1, 1, 0, -1};

enum { GRID_MOST_SIDE = 2048 };
enum { GRID_SEEN = 1, GRID_ESTIMATE, GRID_CANONICAL, GRID_JUMP };

struct grid_state {
    int16_t x, y;    /* from 1: the map has a border of wall */
    uint8_t way;     /* in which it was entered */
    bool lost;       /* its jump ended at a wall */
    uint16_t length; /* of the move that made it, in cells */
};

/* The queries of one input share their map. */
struct grid {
    int width, height, stride;
    bool diagonal;
    const uint8_t *weight; /* the cost of entering each cell; 0 for a wall */
    const uint8_t *water;  /* which of those walls are water; NULL if none is */
    const uint8_t *exits;  /* the ways out of each cell, as bits */
    /* For each cell and straight way: how far to the next jump point, or minus how far to the wall.
     */
    const int16_t (*reach)[GRID_WAYS / 2];
    const struct grid_state *starts;
    int start_count;
    struct grid_state goal;
};

static inline int grid_cell(const struct grid *grid, int x, int y)
{
    return y * grid->stride + x;
}

/* A start or a goal, from its column and row as an input counts them. */
static inline struct grid_state grid_place(int x, int y)
{
    return (struct grid_state){.x = (int16_t)(x + 1), .y = (int16_t)(y + 1), .way = GRID_NO_WAY};
}

static inline int grid_offset(const struct grid *grid, int way)
{
    return grid_cell(grid, grid_dx[way % GRID_WAYS], grid_dy[way % GRID_WAYS]);
}

/* Going straight into `cell`, has a wall just ended on the side that is `turn` eighths clockwise?
 * Only then can turning here be the one best way to go. */
static inline bool grid_forced(const struct grid *grid, int cell, int way, int turn)
{
    int beside = cell + grid_offset(grid, way + turn);
    return !!grid->weight[beside] > !!grid->weight[beside - grid_offset(grid, way)];
}

/* tables.c */
uint8_t *grid_new_weights(struct grid *grid, struct arena *arena); /* all wall, at its size */
void grid_make_tables(struct grid *grid, struct arena *arena);     /* once the weights are in */
/* Two cells at opposite ends of the largest open region. False if no cell is open. */
bool grid_far_apart(const struct grid *grid, struct grid_state ends[static 2]);

/* maze.c */
void grid_parse_maze(struct reader *in, struct input *input);

/* input.c */
void grid_parse(struct reader *in, struct input *input);
void grid_random(struct rng *rng, int size, struct buf *out);
