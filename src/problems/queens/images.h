/* images.h: the board's eight symmetries: which images of a solution need not be searched
 * for, and which placements a solution then stands for.
 *
 * Each edge of the board holds one queen, and a solution can be turned to bring any of them to
 * row 1. So no other need ever stand nearer to a corner than that one. If it stands in the corner,
 * the flip about its diagonal swaps the second row with the second column, so the queen of that
 * column need never be nearer to it than the queen of that row. */
#pragma once
#include "problems/queens/cover.h"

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
