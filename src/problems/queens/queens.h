/* queens.h: what cover.c and images.c offer queens.c. */
#pragma once
#include "model/dlx_model.h"
#include "shapes/cells.h"

enum { QUEENS_MOST = 32 };

struct queens {
    const struct matrix *matrix; /* only under dancing links */
    int n;
    uint32_t full, right_half;
    const struct queens_plan *plans;
};

void queens_cover_build(struct queens *queens, bool primary_diagonals, struct arena *arena);
const struct matrix *queens_cover_matrix(const struct context *ctx);
void queens_cover_name(const struct context *ctx, int column, struct buf *out);
void queens_cover_meaning(const struct context *ctx, int column, struct buf *out);
/* Marks the line of squares that the column at hand stands for, and the square that is moving. */
void queens_cover_mark(const struct scene *scene, struct cells *cells);

enum { QUEENS_LISTED = 3 };

struct queens_board {
    uint8_t column[QUEENS_MOST]; /* of each row's queen; 0 past the last row */
};

/* The squares that this bars, given the first queen or two: [row][first column taken][last]. */
struct queens_plan {
    uint32_t barred[QUEENS_MOST][2][2];
};

/* Plan c is for a queen in column c of row 1. If c is 0, plan n + c follows it, for a
 * queen in column c of row 2. */
const struct queens_plan *queens_plans(int n, struct arena *arena);

static inline int queens_plan_after(int plan, move_t square, int n)
{
    int column = (int)(square % QUEENS_MOST) % n;
    if (square < QUEENS_MOST)
        return column;
    return plan == 0 ? n + column : plan;
}

static inline uint32_t queens_barred(const struct queens_plan *plan, int row, uint32_t columns,
                                     int n)
{
    return plan->barred[row][columns & 1][columns >> (n - 1) & 1];
}

/* Why a plan bars `square`, as a key under queens.turned, and the square that shows it: where the
 * turn would take it, or the side that is still empty. */
const char *queens_why_barred(int plan, move_t square, uint32_t columns, int n, move_t *source);

/* The smallest placements so far, in order. */
struct queens_listed {
    int count;
    struct queens_board boards[QUEENS_LISTED + 1];
};

/* Offers to `listed` each placement that `board` stands for, and returns how many those are.
 * With `mirror`, the search has left out the right half of row 1. With `rotation`, it is sure to
 * meet only the smallest of a solution's eight images and the mirror image of that, so these count
 * for their rotations too, and any other image for nothing. */
uint64_t queens_count_images(struct queens_listed *listed, const struct queens_board *board, int n,
                             bool mirror, bool rotation);
