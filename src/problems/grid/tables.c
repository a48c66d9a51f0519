/* tables.c: the tables that are computed once for a map, and shared by all its queries. */
#include "problems/grid/jumps.h"

uint8_t *grid_new_weights(struct grid *grid, struct arena *arena)
{
    grid->stride = grid->width + 2;
    uint8_t *weight = arena_alloc(arena, grid_cell_count(grid), 1);
    grid->weight = weight;
    return weight;
}

/* Returns the bit of direction `way` if a cell of this weight is open, or else 0. */
static inline uint8_t if_open(uint8_t weight, int way)
{
    return (uint8_t)(weight ? 1U << way : 0);
}

/* A diagonal step needs both cells beside it open. The loop works on bytes and has no branches, so
 * that the compiler can do many cells at once. */
static void find_exits(struct grid *grid, struct arena *arena)
{
    uint8_t *restrict exits = arena_alloc(arena, grid_cell_count(grid), 1);
    const uint8_t *restrict weight = grid->weight;
    const ptrdiff_t stride = grid->stride, end = (ptrdiff_t)grid_cell_count(grid) - stride - 1;
    const uint8_t allowed = grid->diagonal ? 0xFF : GRID_STRAIGHT_WAYS;
    for (ptrdiff_t cell = stride + 1; cell < end; cell++) {
        const uint8_t *here = weight + cell, *above = here - stride, *below = here + stride;
        uint8_t open = if_open(above[0], 0) | if_open(above[1], 1) | if_open(here[1], 2) |
                       if_open(below[1], 3) | if_open(below[0], 4) | if_open(below[-1], 5) |
                       if_open(here[-1], 6) | if_open(above[-1], 7);
        uint8_t flanked = (uint8_t)(open << 1 & (open >> 1 | open << 7));
        exits[cell] = open & (flanked | GRID_STRAIGHT_WAYS) & allowed & (*here ? 0xFF : 0);
    }
    grid->exits = exits;
}

static void find_stops(struct grid *grid, struct arena *arena)
{
    const int cells = (int)grid_cell_count(grid), columns = grid->stride, rows = grid->height + 2;
    const struct scan_order north = {cells - 1, -rows, -1}, east = {cells, 1, columns},
                            south = {2 * cells, rows, 1}, west = {4 * cells - 1, -1, -columns};
    memcpy(grid->scan_orders, (struct scan_order[]){north, east, south, west},
           sizeof grid->scan_orders);
    uint64_t *stops = arena_alloc(arena, (size_t)cells * 8 / 64 + 3, sizeof *stops);
    struct grid own = *grid; /* a local copy stays in registers */
    for (int y = 1; y <= own.height; y++)
        for (int x = 1; x <= own.width; x++) {
            unsigned exits = own.exits[grid_cell(&own, x, y)];
            own.open_cells += exits != 0;
            if (exits == 0 || exits == 0xFF)
                continue;
            unsigned corners = grid_corners(exits, 1) | grid_corners(exits, -1);
            unsigned pairs = corners | (~exits & GRID_STRAIGHT_WAYS) << 1;
            own.corners += corners != 0;
#pragma GCC unroll 4
            for (int way = 0; way < GRID_WAYS; way += 2) {
                unsigned bit = (unsigned)grid_stop_bit(&own, x, y, way);
                stops[bit / 64] |= (uint64_t)(pairs >> way & 3) << bit % 64;
            }
        }
    *grid = own;
    grid->stops = stops;
}

void grid_make_tables(struct grid *grid, struct arena *arena)
{
    find_exits(grid, arena);
    if (grid->diagonal)
        find_stops(grid, arena);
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
    uint8_t *marks = xcalloc(grid_cell_count(grid), 1);
    int *queue = xcalloc(grid_cell_count(grid), sizeof *queue), largest = 0, cells[2] = {0};
    for (int cell = 0; cell < (int)grid_cell_count(grid); cell++) {
        int count = grid->weight[cell] && !marks[cell] ? flood(grid, cell, marks, 1, queue) : 0;
        if (count > largest) {
            largest = count;
            cells[1] = queue[count - 1];
        }
    }
    if (largest)
        cells[0] = queue[flood(grid, cells[1], marks, 2, queue) - 1];
    for (int i = 0; i < 2; i++)
        ends[i] = grid_place_of(grid, cells[i]);
    free(marks);
    free(queue);
    return largest;
}
