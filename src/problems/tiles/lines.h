/* lines.h: linear conflicts. Tiles whose homes are in the row or column where they stand
 * cannot pass each other in it. So all but the longest series that is already in order must step
 * out and come back, at two moves each that the Manhattan distance does not count.
 *
 * A line's code has a digit for each of its cells: the place along the line of that tile's home,
 * from 1, or 0 if its home is elsewhere. A table gives the extra moves for each code. */
#pragma once
#include "problems/tiles/tiles.h"

enum { TILES_LINES = 2 * TILES_SIDE }; /* rows, then columns */

struct tiles_lines {
    /* [tile][move]: its home line across that move. Sliding along a line leaves the order as it
     * was, so no other line's extra moves can change. */
    uint8_t crossed[TILES_MOST][TILES_MOVES];
    uint16_t digit[TILES_MOST][TILES_MOST]
                  [TILES_MOVES]; /* [tile][cell][move]: in that line's code */
    uint8_t extra[];             /* by code */
};

const struct tiles_lines *tiles_lines_new(const struct tiles *tiles, struct arena *arena);
void tiles_lines_codes(const struct tiles *tiles, const uint8_t *board, uint16_t *codes); /* adds */

/* Under any other heuristic, these two find nothing. */
int tiles_lines_extra(const struct tiles *tiles, const uint8_t *board);
/* The cells whose tiles stand in the wrong order with another of their line, as bits. */
uint64_t tiles_lines_culprits(const struct tiles *tiles, const uint8_t *board);
