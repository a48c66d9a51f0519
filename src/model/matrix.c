#include "model/matrix.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_ROOM = 64 };

struct matrix *matrix_new(struct arena *arena, int columns)
{
    struct matrix *matrix = arena_alloc(arena, 1, sizeof *matrix);
    matrix->columns = columns;
    matrix->secondary = arena_alloc(arena, (size_t)columns, sizeof(bool));
    return matrix;
}

static void *grown(struct arena *arena, void *items, int *room, int count, size_t size)
{
    if (items && count <= *room)
        return items;
    int had = *room;
    *room = MAX(FIRST_ROOM, 2 * count);
    void *larger = arena_alloc(arena, (size_t)*room, size);
    return items ? memcpy(larger, items, (size_t)had * size) : larger;
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

void matrix_add(struct matrix *matrix, struct arena *arena, move_t move, const int *columns,
                int count)
{
    matrix->row =
        grown(arena, matrix->row, &matrix->row_room, matrix->rows + 1, sizeof *matrix->row);
    matrix->column_of =
        grown(arena, matrix->column_of, &matrix->one_room, matrix->ones + count, sizeof(int));
    int *ones = matrix->column_of + matrix->ones;
    memcpy(ones, columns, (size_t)count * sizeof *ones);
    qsort(ones, (size_t)count, sizeof *ones, ascending);
    matrix->row[matrix->rows++] = (struct matrix_row){move, matrix->ones, count};
    matrix->ones += count;
}
