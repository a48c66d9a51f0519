/* matrix.h: a sparse matrix of 0s and 1s, as a covering problem states it. Columns are things to be
 * done and rows are moves that do some of them. Both count from 0. */
#pragma once
#include "base/mem.h"
#include "model/event.h"

#include <stdbool.h>

struct matrix {
    int rows, columns, ones;
    bool *secondary; /* true for a column that needs at most one row, not exactly one */
    struct matrix_row {
        move_t move;
        int first, count; /* where its 1s are in `column_of` */
    } * row;
    int *column_of; /* the column of each 1, row by row, ascending within a row */
    int row_room, one_room;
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
