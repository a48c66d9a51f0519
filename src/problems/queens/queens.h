/* queens.h: what cover.c and images.c offer queens.c and view.c. */
#pragma once
#include "model/dlx_model.h"
#include "shapes/cells.h"

enum { QUEENS_MOST = 32 };

struct queens {
    const struct matrix *matrix; /* built only for dancing links */
    int n;
    uint32_t full, right_half;
    const struct queens_plan *plans;
};

void queens_cover_build(struct queens *queens, bool primary_diagonals, struct arena *arena);
const struct matrix *queens_cover_matrix(const struct context *ctx);
void queens_cover_name(const struct context *ctx, int column, struct buf *out);
void queens_cover_meaning(const struct context *ctx, int column, struct buf *out);
/* Marks the squares of this step's matrix column, and the square that is unlinked or relinked. */
void queens_cover_mark(const struct scene *scene, struct cells *cells);

enum { QUEENS_LISTED = 3 };

struct queens_board {
    uint8_t column[QUEENS_MOST]; /* of each row's queen; 0 past the last row */
};

/* The squares that QUEENS_ROTATION forbids. */
struct queens_plan {
    struct queens_row_plan {
        uint32_t barred[2][2]; /* [the first column is taken][the last column is taken] */
    } rows[QUEENS_MOST];
};

/* Plan c is for a first queen in column c. If that is column 0, the second queen's column c then
 * selects plan n + c. */
const struct queens_plan *queens_plans(int n, struct arena *arena);

static inline int queens_plan_after(int plan, move_t square, int n)
{
    int column = (int)(square % QUEENS_MOST) % n;
    if (square < QUEENS_MOST)
        return column;
    return plan == 0 ? n + column : plan;
}

/* It selects with masks, not with an index, so that a loop of it can use vector instructions. */
static inline uint32_t queens_barred(const struct queens_row_plan *row, uint32_t columns, int n)
{
    uint32_t first = -(columns & 1), last = -(columns >> (n - 1) & 1);
    return (~first & ((row->barred[0][0] & ~last) | (row->barred[0][1] & last))) |
           (first & ((row->barred[1][0] & ~last) | (row->barred[1][1] & last)));
}

/* Says why a plan forbids `square`, as a message key under queens.turned. Sets `source` to the
 * square to highlight: where the symmetry would take the queen, or the side that is still empty. */
const char *queens_why_barred(int plan, move_t square, uint32_t columns, int n, move_t *source);

/* The smallest solutions so far, in order. The answer prints these. */
struct queens_listed {
    int count;
    struct queens_board boards[QUEENS_LISTED + 1];
};

/* Returns how many solutions `board` stands for, and adds the smallest to `listed`. With `mirror`,
 * the search skips the right half of row 1, so a board also stands for its mirror image. With
 * `rotation`, the search is sure to find only the smallest of the eight images and its mirror
 * image. Those two then stand for their rotations too, and any other image counts as 0. */
uint64_t queens_count_images(struct queens_listed *listed, const struct queens_board *board, int n,
                             bool mirror, bool rotation);
