/* copies.c: rows that are equal. A cover holds at most one of them, and any one serves as well as
 * another. So the search needs only the first, and a count multiplies by their number. */
#include "problems/covers/covers.h"

#include <stdlib.h>

struct sorted_row {
    const int *columns;
    int count, row;
};

static int compare_ones(const struct sorted_row *a, const struct sorted_row *b)
{
    return a->count != b->count ? a->count - b->count
                                : memcmp(a->columns, b->columns, (size_t)a->count * sizeof(int));
}

static int by_ones_then_row(const void *left, const void *right)
{
    const struct sorted_row *a = left, *b = right;
    int order = compare_ones(a, b);
    return order ? order : a->row - b->row;
}

/* Fills in `original` and `copies`. Returns true if some row is a copy. */
static bool find_copies(const struct matrix *matrix, int *original, int *copies)
{
    struct sorted_row *sorted = xcalloc((size_t)matrix->rows + 1, sizeof *sorted);
    bool any = false;
    for (int row = 0; row < matrix->rows; row++)
        sorted[row] = (struct sorted_row){matrix_columns(matrix, row), matrix->row[row].count, row};
    qsort(sorted, (size_t)matrix->rows, sizeof *sorted, by_ones_then_row);
    for (int i = 0; i < matrix->rows; i++) {
        bool copy = i && sorted[i].count && !compare_ones(&sorted[i - 1], &sorted[i]);
        int row = sorted[i].row;
        original[row] = copy ? original[sorted[i - 1].row] : row;
        copies[original[row]]++;
        any |= copy;
    }
    free(sorted);
    return any;
}

void covers_drop_copies(struct covers *covers, struct arena *arena)
{
    const struct matrix *given = covers->cover.matrix;
    int *original = arena_alloc(arena, (size_t)given->rows, sizeof *original);
    int *copies = arena_alloc(arena, (size_t)given->rows, sizeof *copies);
    if (!find_copies(given, original, copies))
        return;
    struct matrix *matrix = matrix_new(arena, given->columns);
    matrix->secondary = given->secondary;
    for (int row = 0; row < given->rows; row++)
        matrix_add(matrix, arena, row, matrix_columns(given, row),
                   original[row] == row ? given->row[row].count : 0);
    covers->cover.matrix = matrix;
    covers->given = given;
    covers->original = original;
    covers->copies = copies;
}

struct solution_weight covers_weight(const struct context *ctx, const void *state,
                                     const move_t *path, int length, const struct outcome *best)
{
    const struct covers *covers = ctx->in;
    uint64_t weight = 1, room = MOST_COUNTED - best->count;
    for (int i = 0; covers->given && !best->first_only && i < length; i++) {
        uint64_t copies = (uint64_t)covers->copies[path[i]];
        weight = weight > room / copies ? room : weight * copies;
    }
    return (struct solution_weight){.weight = MIN(weight, room)};
}

void covers_show_copies(const struct covers *covers, struct cover_view *view)
{
    if (!covers->given)
        return;
    view->matrix = covers->given;
    view->original = covers->original;
    for (int row = 0; row < view->matrix->rows; row++)
        if (covers->original[row] != row)
            view->fate[row] = COVER_GONE;
}
