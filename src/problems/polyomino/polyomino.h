/* polyomino.h: a board, and the ways to lay each piece on it. Pieces may be turned and flipped.
 * Matrix: a column for each cell and then for each piece; a row, and a move, for each placement. */
#pragma once
#include "problems/shared/cover.h"

enum { POLY_SIDE = 32, POLY_CELLS = 256, POLY_PIECES = 52, POLY_TURNS = 8 };

struct polyomino {
    struct cover cover;
    int height, width, cells, pieces;
    struct poly_square {
        int y, x;
    } square[POLY_CELLS]; /* of each cell. They run along the short side, as a solver would fill */
    char letter[POLY_PIECES];
    int turns;                             /* that leave the board as it is */
    uint8_t image[POLY_TURNS][POLY_CELLS]; /* where each of those takes each cell */
    int pivot;
    /* By row: the turn that takes this placement of the pivot to its first image. */
    uint8_t *mirrored;
};

void polyomino_parse(struct reader *in, struct input *input);
void polyomino_random(struct rng *rng, int size, struct buf *out);
