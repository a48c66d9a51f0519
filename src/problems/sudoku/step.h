/* step.h: what one step did to a sudoku, and why, for its picture and its sentence. The reasons are
 * worked out again from the digits, so that every algorithm is shown in the same way. */
#pragma once
#include "problems/sudoku/crowd.h"

enum sudoku_cause {
    SUDOKU_BY_CHOICE,     /* the digit is one of the cell's `choices` */
    SUDOKU_BY_LAST_PLACE, /* the cell is the last place for `wanted` in `unit` */
    SUDOKU_BY_CLASH,      /* `unit` has the digit already, in the cell `other` */
    SUDOKU_BY_LOCK,       /* all the digit's places in `unit` lie in `locked_unit` */
    SUDOKU_BY_NO_PLACE,   /* afterwards, `unit` has no place for `wanted` */
    SUDOKU_BY_NO_DIGIT,   /* afterwards, the cell `other` has no candidate */
    SUDOKU_BY_CROWD,      /* afterwards, the cells of `crowd` have only its digits */
    SUDOKU_BY_FEW_PLACES, /* afterwards, the digits of `crowd` have only its cells */
};

/* Cells and units that do not apply are -1. Digits count from 1. */
struct sudoku_step {
    const struct sudoku *grid;
    struct sudoku_logic logic;     /* the grid to show; it has a cut digit only if that was tried */
    struct sudoku_reasons reasons; /* its forced cells are those of this step alone */
    int cell, digit;               /* this step's move */
    enum sudoku_cause cause;
    int choices, peers; /* the candidates and the blank peers that `cell` had before the move */
    int wanted, other, unit, locked_unit;
    struct sudoku_crowd crowd;
    int forced;     /* the number of cells that this step forced */
    int next_guess; /* the cell that the search takes next, unless that is forced */
    int need_cell;  /* the cell that this step's matrix column stands for */
    move_t moving;  /* the matrix row that is being unlinked or relinked, or -1 */
};

void sudoku_step_of(const struct scene *scene, struct sudoku_step *step);
/* view.c. Draws the grid, with no notes. */
struct cells *sudoku_board(const struct scene *scene, const struct sudoku_step *step,
                           struct picture *picture);

static inline bool sudoku_in_unit(const struct sudoku *grid, int unit, int cell)
{
    return unit >= 0 && grid->units->seats[cell][unit / SUDOKU_MOST_SIDE].unit == unit;
}

static inline bool sudoku_are_peers(const struct sudoku *grid, int cell, int other)
{
    bool shared = false;
    for (int kind = 0; kind < SUDOKU_UNIT_KINDS; kind++)
        shared |= sudoku_in_unit(grid, grid->units->seats[cell][kind].unit, other);
    return shared && cell != other;
}
