/* cover.c: queens as an exact cover. Each row of the matrix is a square. Every rank (R) and file
 * (F) must be covered exactly once, and every diagonal (A and B) at most once. */
#include "problems/queens/queens.h"

enum { LINES = 4 };
static const char letters[LINES] = {'R', 'F', 'A', 'B'};

static int first_column(int n, int kind)
{
    return kind < 2 ? kind * n : 2 * n + (kind - 2) * (2 * n - 1);
}

static int column_of(int n, int kind, int rank, int file)
{
    const int numbers[LINES] = {rank, file, rank + file, rank - file + n - 1};
    return first_column(n, kind) + numbers[kind];
}

static int kind_of(int n, int column)
{
    int kind = LINES - 1;
    while (column < first_column(n, kind))
        kind--;
    return kind;
}

static int side_of(const struct context *ctx)
{
    return ((const struct queens *)ctx->in)->n;
}

/* Writes the message for the kind of line that a column stands for, from this group of messages. */
static void say_line(const struct context *ctx, const char *group, int column, struct buf *out)
{
    int n = side_of(ctx), kind = kind_of(n, column);
    SAY(out, FORMAT("%s.%c", group, letters[kind]), "number",
        NUM(column - first_column(n, kind) + 1));
}

static void heading(const struct context *ctx, int column, struct buf *out)
{
    bool secondary = queens_cover_matrix(ctx)->secondary[column];
    say_line(ctx, secondary ? "cover.queens.secondary" : "cover.queens", column, out);
}

static int place(const struct context *ctx, move_t move, struct buf *out)
{
    buf_add(out, "♛");
    return (int)(move / QUEENS_MOST * side_of(ctx) + move % QUEENS_MOST);
}

static bool concerns(const struct context *ctx, int column, int square)
{
    int n = side_of(ctx);
    return column_of(n, kind_of(n, column), square / n, square % n) == column;
}

void queens_cover_build(struct queens *queens, bool primary_diagonals, struct arena *arena)
{
    int n = queens->n;
    struct matrix *matrix = matrix_new(arena, first_column(n, LINES));
    for (int column = 2 * n; column < matrix->columns; column++)
        matrix->secondary[column] = !primary_diagonals;
    for (int square = 0; square < n * n; square++) {
        int columns[LINES];
        for (int kind = 0; kind < LINES; kind++)
            columns[kind] = column_of(n, kind, square / n, square % n);
        matrix_add(matrix, arena, square / n * QUEENS_MOST + square % n, columns, LINES);
    }
    matrix->map = (struct matrix_map){n, 1, place, concerns, heading};
    queens->matrix = matrix;
}

const struct matrix *queens_cover_matrix(const struct context *ctx)
{
    return ((const struct queens *)ctx->in)->matrix;
}

void queens_cover_name(const struct context *ctx, int column, struct buf *out)
{
    int n = side_of(ctx), kind = kind_of(n, column);
    buf_printf(out, "%c%d", letters[kind], column - first_column(n, kind) + 1);
}

void queens_cover_meaning(const struct context *ctx, int column, struct buf *out)
{
    say_line(ctx, "queens.lines", column, out);
}

void queens_cover_mark(const struct scene *scene, struct cells *cells)
{
    struct dlx_focus focus = dlx_focus(scene);
    int n = cells->rows;
    for (int square = 0; focus.column >= 0 && square < n * n; square++) {
        style_t *style = &cells->squares[square].style;
        if (concerns(scene->ctx, focus.column, square) && !(*style & GROUND_MASK))
            *style |= ON_PATH | UNDERLINE;
    }
    if (focus.move >= 0)
        cells_set(cells, (int)(focus.move / QUEENS_MOST), (int)(focus.move % QUEENS_MOST),
                  INK_OTHER | ON_OTHER, GLYPH_LEFT);
}
