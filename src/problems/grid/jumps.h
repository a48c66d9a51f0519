/* jumps.h: the moves of jump point search, on a map with eight directions. */
#pragma once
#include "problems/grid/grid.h"

/* A cell that is entered straight is a corner if a wall at its side has just ended. That side is
 * then open, and the diagonal behind it is not. Only there can a best route need to turn. Returns
 * the directions of entry for which that holds on one side: 1 for the right, or -1 for the left. */
static ALWAYS_INLINE unsigned grid_corners(unsigned exits, int side)
{
    unsigned twice = exits | exits << GRID_WAYS;
    return twice >> (4 - 2 * side) & ~(twice >> (4 - side)) & GRID_STRAIGHT_WAYS;
}

/* Many routes are equally short. It is enough to follow those that go diagonally first. Returns the
 * directions in which such a route may leave a cell that it entered by `way`. */
static ALWAYS_INLINE unsigned grid_canonical_ways(unsigned exits, int way)
{
    /* Bit n stands for a turn of n * 45 degrees clockwise. */
    unsigned turns = 1 | (way & 1) * 0x82U | (grid_corners(exits, 1) >> way & 1) * 0x06 |
                     (grid_corners(exits, -1) >> way & 1) * 0xC0;
    return (turns | turns << GRID_WAYS) >> (GRID_WAYS - way) & 0xFF;
}

/* The number of the first of a cell's two bits in `stops`. */
static ALWAYS_INLINE int grid_stop_bit(const struct grid *grid, int x, int y, int way)
{
    const struct scan_order *order = &grid->scan_orders[way / 2];
    return 2 * (order->first + x * order->per_column + y * order->per_row);
}

/* Looks straight on from the cell of `bit`, 32 cells at a time. Returns twice the steps to the next
 * corner, less 1, or twice the steps that can be taken before a wall. */
static ALWAYS_INLINE int grid_scan(const struct grid *grid, int bit)
{
    unsigned from = (unsigned)bit + 1, shift = from % 64;
    const uint64_t *word = grid->stops + from / 64;
    uint64_t ahead;
    int passed = 0;
    for (; !(ahead = word[0] >> shift | word[1] << (64 - shift)); word++) /* `shift` is odd */
        passed += 64;
    return passed + bits_first(ahead);
}

/* The length of a straight jump to the goal or a corner. It is negative if it hits a wall. */
static ALWAYS_INLINE int grid_straight_jump(const struct grid *grid, int x, int y, int way)
{
    int scan = grid_scan(grid, grid_stop_bit(grid, x, y, way)), length = (scan + 1) / 2;
    int dx = grid->goal.x - x, dy = grid->goal.y - y,
        ahead = dx * compass_dx[way] + dy * compass_dy[way];
    bool in_line = dx * compass_dy[way] == dy * compass_dx[way];
    return in_line && ahead > 0 && ahead <= length ? ahead : scan & 1 ? length : -length;
}

/* Whether a cell is the goal, or a straight jump from it reaches the goal or a corner. */
static inline bool grid_sees_goal(const struct grid *grid, int x, int y, int left, int right)
{
    return (x == grid->goal.x && y == grid->goal.y) || grid_straight_jump(grid, x, y, left) > 0 ||
           grid_straight_jump(grid, x, y, right) > 0;
}

/* A diagonal jump stops where a straight jump would find the goal or a corner. The goal can be seen
 * only from the first cell that is in line with it. The first step must be open. */
static ALWAYS_INLINE int grid_diagonal_jump(const struct grid *grid, int x, int y, int way)
{
    const int left = way - 1, right = (way + 1) % GRID_WAYS;
    const int dx = compass_dx[way], dy = compass_dy[way];
    const int in_line = MIN((grid->goal.x - x) * dx, (grid->goal.y - y) * dy);
    for (int length = 1;; length++) {
        x += dx;
        y += dy;
        int scans = grid_scan(grid, grid_stop_bit(grid, x, y, left)) |
                    grid_scan(grid, grid_stop_bit(grid, x, y, right));
        if (length == in_line)
            scans |= grid_sees_goal(grid, x, y, left, right);
        if ((scans | (grid->exits[grid_cell(grid, x, y)] ^ 0xFF) >> way) & 1)
            return scans & 1 ? length : -length;
    }
}
