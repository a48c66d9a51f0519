/* grid.h: the map and the state that the files of `grid` share. */
#pragma once
#include "model/input.h"
#include "problems/shared/compass.h"

/* A way is one of the directions of the compass. */
enum { GRID_WAYS = COMPASS_WAYS, GRID_NO_WAY = GRID_WAYS };

enum { GRID_MOST_SIDE = 2048 };
enum { GRID_SEEN = 1, GRID_ESTIMATE, GRID_CANONICAL, GRID_JUMP };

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
    /* [cell][way / 2]: the distance to the next jump point, or minus the distance to a wall. */
    const int16_t (*jumps)[GRID_WAYS / 2];
    const struct grid_state *starts;
    int start_count;
    struct grid_state goal;
};

static inline int grid_cell(const struct grid *grid, int x, int y)
{
    return y * grid->stride + x;
}

/* Makes a start or a goal from the input's column and row, which count from 0. */
static inline struct grid_state grid_place(int x, int y)
{
    return (struct grid_state){.x = (int16_t)(x + 1), .y = (int16_t)(y + 1), .way = GRID_NO_WAY};
}

static inline int grid_offset(const struct grid *grid, int way)
{
    return grid_cell(grid, compass_dx[way % GRID_WAYS], compass_dy[way % GRID_WAYS]);
}

/* Whether `cell`, entered straight, has a forced neighbour: a wall has just ended on the side that
 * is `turn` * 45 degrees clockwise. Only then can a best route need to turn here. */
static inline bool grid_forced(const struct grid *grid, int cell, int way, int turn)
{
    int beside = cell + grid_offset(grid, way + turn);
    return !!grid->weight[beside] > !!grid->weight[beside - grid_offset(grid, way)];
}

/* tables.c */
uint8_t *grid_new_weights(struct grid *grid, struct arena *arena); /* every cell is a wall */
void grid_make_tables(struct grid *grid, struct arena *arena);     /* call after setting weights */
/* Finds two cells far apart in the largest open region. Returns false if no cell is open. */
bool grid_far_apart(const struct grid *grid, struct grid_state ends[static 2]);

/* maze.c */
void grid_parse_maze(struct reader *in, struct input *input);

/* input.c */
void grid_parse(struct reader *in, struct input *input);
void grid_random(struct rng *rng, int size, struct buf *out);
