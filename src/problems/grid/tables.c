/* tables.c: the tables that are computed once for a map, and shared by all its queries. */
#include "problems/grid/grid.h"

#include <stdlib.h>

static size_t cell_count(const struct grid *grid)
{
    return (size_t)grid->stride * ((size_t)grid->height + 2);
}

uint8_t *grid_new_weights(struct grid *grid, struct arena *arena)
{
    grid->stride = grid->width + 2;
    uint8_t *weight = arena_alloc(arena, cell_count(grid), 1);
    grid->weight = weight;
    return weight;
}

/* A diagonal step needs both cells beside it open. The loop has no branches, for speed. */
static void find_exits(struct grid *grid, struct arena *arena)
{
    uint8_t *exits = arena_alloc(arena, cell_count(grid), 1);
    const uint8_t *weight = grid->weight;
    const int stride = grid->stride, end = (int)cell_count(grid) - stride - 1;
    const int allowed = grid->diagonal ? 0xAA : 0;
    for (int cell = stride + 1; cell < end; cell++) {
        const uint8_t *above = weight + cell - stride, *here = above + stride,
                      *below = here + stride;
        int open = (above[0] != 0) | !!above[1] << 1 | !!here[1] << 2 | !!below[1] << 3 |
                   !!below[0] << 4 | !!below[-1] << 5 | !!here[-1] << 6 | !!above[-1] << 7;
        int diagonals = open & open << 1 & (open >> 1 | open << 7) & allowed;
        exits[cell] = (uint8_t)(((open & 0x55) | diagonals) * !!*here);
    }
    grid->exits = exits;
}

/* A cell's jump length follows from that of the next cell in the same direction. */
static inline void extend_jump(const struct grid *grid, int16_t (*jumps)[GRID_WAYS / 2], int cell,
                               int way)
{
    int next = cell + grid_offset(grid, way), beyond = jumps[next][way / 2];
    int stop = grid_forced(grid, next, way, 2) + grid_forced(grid, next, way, 6) > 0;
    int further = beyond + 2 * (beyond > 0) - 1;
    jumps[cell][way / 2] = (int16_t)((stop | further * !stop) * (grid->exits[cell] >> way & 1));
}

/* Each direction is filled in from its far end, so that the next cell is always ready. */
static void find_jumps(struct grid *grid, struct arena *arena)
{
    enum { NORTH = 0, EAST = 2, SOUTH = 4, WEST = 6 };
    int first = grid->stride + 1, last = (int)cell_count(grid) - 1 - first;
    int16_t(*jumps)[GRID_WAYS / 2] = arena_alloc(arena, cell_count(grid), sizeof *jumps);
    for (int cell = first; cell <= last; cell++) {
        extend_jump(grid, jumps, cell, NORTH);
        extend_jump(grid, jumps, cell, WEST);
    }
    for (int cell = last; cell >= first; cell--) {
        extend_jump(grid, jumps, cell, SOUTH);
        extend_jump(grid, jumps, cell, EAST);
    }
    grid->jumps = (const int16_t(*)[GRID_WAYS / 2]) jumps;
}

void grid_make_tables(struct grid *grid, struct arena *arena)
{
    find_exits(grid, arena);
    if (grid->diagonal)
        find_jumps(grid, arena);
}

/* Breadth-first search from `from` over the cells that do not have `mark` yet. It leaves them in
 * `queue`, with the farthest last, and returns their number. */
static int flood(const struct grid *grid, int from, uint8_t *marks, uint8_t mark, int *queue)
{
    int count = 1;
    marks[queue[0] = from] = mark;
    for (int i = 0; i < count; i++)
        for (int way = 0; way < GRID_WAYS; way += 2) {
            int next = queue[i] + grid_offset(grid, way);
            if (grid->weight[next] && marks[next] != mark)
                marks[queue[count++] = next] = mark;
        }
    return count;
}

bool grid_far_apart(const struct grid *grid, struct grid_state ends[static 2])
{
    uint8_t *marks = xcalloc(cell_count(grid), 1);
    int *queue = xcalloc(cell_count(grid), sizeof *queue), largest = 0, cells[2] = {0};
    for (int cell = 0; cell < (int)cell_count(grid); cell++) {
        int count = grid->weight[cell] && !marks[cell] ? flood(grid, cell, marks, 1, queue) : 0;
        if (count > largest) {
            largest = count;
            cells[1] = queue[count - 1];
        }
    }
    if (largest)
        cells[0] = queue[flood(grid, cells[1], marks, 2, queue) - 1];
    for (int i = 0; i < 2; i++)
        ends[i] = grid_place(cells[i] % grid->stride - 1, cells[i] / grid->stride - 1);
    free(marks);
    free(queue);
    return largest;
}
