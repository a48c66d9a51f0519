/* lines.h: the linear-conflict heuristic. A line is a row or a column. Tiles that are already in
 * their goal's line cannot pass each other in it. So all but a longest increasing subsequence must
 * step out and come back, at two moves each that the Manhattan distance does not count.
 *
 * A line's code has a digit for each cell: the position along the line of that tile's goal, from 1,
 * or 0 if its goal is in another line. A table gives the extra moves for each code. */
#pragma once
#include "problems/tiles/tiles.h"

enum { TILES_LINES = 2 * TILES_SIDE }; /* rows, then columns */

struct tiles_lines {
    /* [tile][move]: the tile's goal row for a vertical move, or its goal column otherwise. Sliding
     * along a line keeps the order in it, so no other line's extra moves can change. */
    uint8_t crossed[TILES_MOST][TILES_MOVES];
    /* [tile][cell][move]: what the tile in that cell adds to the code of that line. */
    uint16_t digit[TILES_MOST][TILES_MOST][TILES_MOVES];
    uint8_t extra[]; /* the extra moves for each code */
};

const struct tiles_lines *tiles_lines_new(const struct tiles *tiles, struct arena *arena);
/* Adds to `codes` the digits of one tile in one cell. */
void tiles_lines_add(const struct tiles_lines *lines, int tile, int cell, uint16_t *codes);

/* The extra moves of all lines. Under any other heuristic, this and the next function return 0. */
int tiles_lines_extra(const struct tiles *tiles, const uint8_t *board);
/* The cells whose tiles are in a linear conflict, as bits. */
uint64_t tiles_lines_conflicts(const struct tiles *tiles, const uint8_t *board);
