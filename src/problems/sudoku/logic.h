/* logic.h: the deductions of sudoku, made one at a time as a person makes them, with the reason for
 * each. It takes a grid of any size. deduce.h reaches the same result faster, but gives no reasons.
 * Digits count from 0 here, except in `digits`. */
#pragma once
#include "problems/sudoku/sudoku.h"

/* A unit's id is its kind * SUDOKU_MOST_SIDE + its number. */
enum { SUDOKU_MOST_UNITS = SUDOKU_UNIT_KINDS * SUDOKU_MOST_SIDE };

struct sudoku_units {
    uint8_t cells[SUDOKU_MOST_UNITS][SUDOKU_MOST_SIDE];
    struct sudoku_seat {
        uint8_t unit, index; /* the cell is cells[unit][index] */
    } seats[SUDOKU_MOST_CELLS][SUDOKU_UNIT_KINDS];
};
const struct sudoku_units *sudoku_units(const struct sudoku *grid); /* shared, and never freed */

/* A cell that must take a digit. Wave 1 follows from the grid as it was; wave 2 from wave 1. */
struct sudoku_forced {
    uint8_t cell, digit, wave;
    bool last_place; /* the digit has no other place in some unit; else the cell has no other digit
                      */
};

/* All the places of a digit in the unit `from` lie in the unit `into`. */
struct sudoku_lock {
    uint8_t from, into;
};

struct sudoku_reasons {
    struct sudoku_forced
        forced[SUDOKU_MOST_CELLS]; /* by cell; the wave is 0 if it was not forced */
    struct sudoku_lock locks[SUDOKU_MOST_CELLS][SUDOKU_MOST_SIDE]; /* what struck each candidate */
    int struck;                                                    /* by locks */
};

struct sudoku_logic {
    const struct sudoku *grid;
    struct sudoku_reasons *reasons; /* may be NULL */
    unsigned on;                    /* the RULE()s to deduce by */
    uint8_t digits[SUDOKU_MOST_CELLS];
    uint16_t candidates[SUDOKU_MOST_CELLS];               /* a filled cell has its own digit */
    uint16_t places[SUDOKU_MOST_UNITS][SUDOKU_MOST_SIDE]; /* of a digit, as indexes in the unit */
    bool clash;                                           /* some unit holds a digit twice */
    /* The first contradiction: a cell with no candidate, or a unit with no place for a digit. */
    bool failed;
    int failed_cell, failed_unit, failed_digit; /* those that do not apply are -1 */

    /* The work that is waiting. A cell is queued once as a cell, and once for each unit and digit.
     */
    uint16_t unchecked[SUDOKU_MOST_UNITS]; /* the digits that may have become locked */
    int wave, queued;
    struct sudoku_forced queue[(1 + SUDOKU_UNIT_KINDS) * SUDOKU_MOST_CELLS];
};

/* Works out the candidates that `digits` leave. It deduces nothing. */
void sudoku_logic_start(struct sudoku_logic *logic, const struct sudoku *grid,
                        const uint8_t *digits, struct sudoku_reasons *reasons);
/* Makes every deduction that the rules in `on` allow. Returns false at a contradiction. */
bool sudoku_logic_deduce(struct sudoku_logic *logic, unsigned on);
/* Writes a digit in a blank, and deduces by the same rules as before. */
bool sudoku_logic_guess(struct sudoku_logic *logic, int cell, int digit);

int sudoku_blank_peers(const struct sudoku_logic *logic, int cell);
/* The digits that stand in the other cells of the cell's unit of this kind, as bits. */
unsigned sudoku_held_in_unit(const struct sudoku_logic *logic, int cell, enum sudoku_unit kind);
