/* polyomino.h: a board, and the ways to place each piece on it, rotated or flipped. The matrix has
 * a column for each cell and then for each piece. Each placement is a row, and so a move. */
#pragma once
#include "problems/shared/cover.h"

enum { POLY_SIDE = 32, POLY_CELLS = 256, POLY_PIECES = 52, POLY_TURNS = 8 };

struct polyomino {
    struct cover cover;
    int height, width, cells, pieces;
    struct poly_square {
        int y, x;
    } square[POLY_CELLS]; /* where each cell is; they are numbered along the short side first */
    char letter[POLY_PIECES];
    int turns;                             /* how many rotations and flips fit the board */
    uint8_t image[POLY_TURNS][POLY_CELLS]; /* where each of those turns takes each cell */
    int pivot;
    /* For each row that places the pivot: the turn that gives a smaller image, or else 0. */
    uint8_t *mirrored;
    int area[POLY_PIECES];
    bool *useless; /* for each row: no set of the other pieces has just the area that it leaves */
};

void polyomino_parse(struct reader *in, struct input *input);
void polyomino_random(struct rng *rng, int size, struct buf *out);
