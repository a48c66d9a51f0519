/* matrix.h: a sparse matrix of 0s and 1s, as a covering problem states it. Columns are things to be
 * done and rows are moves that do some of them. Both count from 0. */
#pragma once
#include "base/buf.h"
#include "base/mem.h"
#include "model/event.h"

#include <stdbool.h>

struct context;

/* Where the rows and columns of a matrix lie on the problem's board, for the pictures that tie the
 * two together. The board is a square grid, and its squares are numbered row by row. */
struct matrix_map {
    int side;  /* the board has this many squares along each side; 0 if there is no map */
    int block; /* blocks of this many squares a side are light and dark in turn */
    /* Returns the square on which a row's move puts something, and writes what it puts there. */
    int (*place)(const struct context *ctx, move_t move, struct buf *out);
    bool (*concerns)(const struct context *ctx, int column, int square);
    /* Writes what a column demands, as two short lines. */
    void (*heading)(const struct context *ctx, int column, struct buf *out);
};

struct matrix {
    int rows, columns, ones;
    bool *secondary; /* true for a column that needs at most one row, not exactly one */
    struct matrix_row {
        move_t move;
        int first, count; /* where its 1s are in `column_of` */
    } * row;
    int *column_of; /* the column of each 1, row by row, ascending within a row */
    int row_room, one_room;
    struct matrix_map map; /* optional */
};

/* Returns a matrix with no rows, in which no column is secondary. */
struct matrix *matrix_new(struct arena *arena, int columns);
/* Adds a row with a 1 in each of `columns`. They must differ, and may come in any order. */
void matrix_add(struct matrix *matrix, struct arena *arena, move_t move, const int *columns,
                int count);

static inline const int *matrix_columns(const struct matrix *matrix, int row)
{
    return matrix->column_of + matrix->row[row].first;
}
