/* cover.c: a sudoku as an exact cover. A matrix row is one digit in one cell. It meets four needs,
 * which are the columns: the cell is filled, and its row, column and box each get the digit. Needs
 * that the clues meet are left out, so only an empty grid has 729 rows and 324 columns. */
#include "model/dlx_model.h"
#include "problems/sudoku/sudoku.h"

enum { NEEDS = 1 + SUDOKU_UNIT_KINDS };
enum branch { ON_ANY, ON_CELLS, ON_DIGITS };

static const char *const branches[] = {"any", "cells", "digits", NULL};
const struct param sudoku_cover_params[] = {{.id = "branch", .choices = branches}, {0}};

/* Needs are numbered by kind, and within a kind by cell, or by unit and digit. */
static void needs_of(const struct sudoku *grid, int cell, int digit, int needs[static NEEDS])
{
    needs[0] = cell;
    for (int kind = 0; kind < SUDOKU_UNIT_KINDS; kind++)
        needs[kind + 1] = (kind + 1) * grid->cells +
                          sudoku_unit(grid, (unsigned)kind, cell) * grid->side + digit - 1;
}

/* Every row meets one need of each kind, so when all needs of one kind are met, all others are too.
 * The kinds that the search should not branch on can therefore be secondary columns. */
static bool is_secondary(const struct sudoku *grid, enum branch branch, int need)
{
    return branch != ON_ANY && (branch == ON_CELLS) != (need < grid->cells);
}

/* Writes the message for the kind of need that a column stands for, from this group of messages. */
static void say_need(const struct sudoku *grid, const char *group, int column, struct buf *out)
{
    static const char *const keys[NEEDS] = {"cell", "row", "column", "box"};
    struct sudoku_need need = sudoku_need(grid, column);
    SAY(out, FORMAT("%s.%s", group, keys[need.kind + 1]), "major", NUM(need.major + 1), "minor",
        need.kind < 0 ? NUM(need.minor + 1) : SUDOKU_SYMBOL(grid, need.minor + 1));
}

static void heading(const struct context *ctx, int column, struct buf *out)
{
    say_need(ctx->in, "cover.sudoku", column, out);
}

static int place(const struct context *ctx, move_t move, struct buf *out)
{
    const struct sudoku *grid = ctx->in;
    buf_add(out, SUDOKU_SYMBOL(grid, sudoku_digit(move)));
    return sudoku_cell(move);
}

static bool concerns(const struct context *ctx, int column, int cell)
{
    const struct sudoku *grid = ctx->in;
    struct sudoku_need need = sudoku_need(grid, column);
    return need.kind < 0 ? cell == need.major * grid->side + need.minor
                         : sudoku_unit(grid, (unsigned)need.kind, cell) == need.major;
}

void sudoku_cover_prepare(struct sudoku *grid, const struct setup *setup, struct arena *arena)
{
    int met[NEEDS * SUDOKU_MOST_CELLS] = {0}, column_of[COUNT(met)] = {0}, needs[NEEDS],
                    columns = 0;
    int *need_of = arena_alloc(arena, NEEDS * (size_t)grid->cells, sizeof *need_of);
    for (int cell = 0; cell < grid->cells; cell++) {
        needs_of(grid, cell, MAX(grid->clue[cell], 1), needs);
        for (int k = 0; grid->clue[cell] && k < NEEDS; k++)
            met[needs[k]]++;
    }
    /* A need that two clues meet gets an early column with no rows, so the search fails. */
    for (int pass = 0; pass < 2; pass++)
        for (int need = 0; need < NEEDS * grid->cells; need++)
            if (pass ? !met[need] : met[need] > 1)
                need_of[column_of[need] = columns++] = need;
    struct matrix *matrix = matrix_new(arena, columns);
    enum branch branch = (enum branch)setup_param(setup, "branch", ON_ANY);
    for (int column = 0; column < columns; column++)
        matrix->secondary[column] =
            !met[need_of[column]] && is_secondary(grid, branch, need_of[column]);
    for (int cell = 0; cell < grid->cells; cell++)
        for (int digit = 1; digit <= grid->side; digit++) {
            bool open = true;
            needs_of(grid, cell, digit, needs);
            for (int k = 0; k < NEEDS; k++) {
                open &= !met[needs[k]];
                needs[k] = column_of[needs[k]];
            }
            if (open)
                matrix_add(matrix, arena, sudoku_move(cell, digit), needs, NEEDS);
        }
    matrix->map = (struct matrix_map){grid->side, grid->box, place, concerns, heading};
    grid->matrix = matrix;
    grid->need_of = need_of;
}

const struct matrix *sudoku_matrix(const struct context *ctx)
{
    return ((const struct sudoku *)ctx->in)->matrix;
}

struct sudoku_need sudoku_need(const struct sudoku *grid, int column)
{
    int need = grid->need_of[column], within = need % grid->cells;
    return (struct sudoku_need){need / grid->cells - 1, within / grid->side, within % grid->side};
}

void sudoku_column_name(const struct context *ctx, int column, struct buf *out)
{
    const struct sudoku *grid = ctx->in;
    struct sudoku_need need = sudoku_need(grid, column);
    if (need.kind < 0)
        buf_printf(out, "r%dc%d", need.major + 1, need.minor + 1);
    else
        buf_printf(out, "%c%d#%s", "rcb"[need.kind], need.major + 1,
                   SUDOKU_SYMBOL(grid, need.minor + 1));
}

void sudoku_column_meaning(const struct context *ctx, int column, struct buf *out)
{
    say_need(ctx->in, "sudoku.needs", column, out);
}
