/* crowd.c: by Hall's theorem, a unit has no crowd exactly if its cells can be matched with
 * different digits. So this looks for such a matching, by augmenting paths. */
#include "problems/sudoku/crowd.h"

struct matching {
    unsigned candidates[SUDOKU_MOST_SIDE];
    int owner[SUDOKU_MOST_SIDE]; /* the cell of each digit in `taken` */
    unsigned taken;
    struct sudoku_crowd seen; /* the cells and the digits that the present path has tried */
};

/* Finds a digit for the cell, if need be by giving other digits to the cells before it. */
static bool augment(struct matching *matching, int cell)
{
    unsigned spare = matching->candidates[cell] & ~matching->taken;
    if (spare) {
        matching->owner[bits_first(spare)] = cell;
        matching->taken |= spare & -spare;
        return true;
    }
    matching->seen.cells |= 1U << cell;
    for (unsigned left; (left = matching->candidates[cell] & ~matching->seen.digits);) {
        int digit = bits_first(left);
        matching->seen.digits |= 1U << digit;
        if (augment(matching, matching->owner[digit])) {
            matching->owner[digit] = cell;
            return true;
        }
    }
    return false;
}

bool sudoku_find_crowd(const struct sudoku *grid, const uint16_t *candidates,
                       struct sudoku_crowd *crowd)
{
    for (int kind = SUDOKU_UNIT_KINDS; kind--;) /* a crowd is easiest to see in a box */
        for (int number = 0; number < grid->side; number++) {
            const int unit = kind * SUDOKU_MOST_SIDE + number;
            struct matching matching;
            matching.taken = 0;
            for (int i = 0; i < grid->side; i++) {
                matching.candidates[i] = candidates[grid->units->cells[unit][i]];
                matching.seen = (struct sudoku_crowd){.unit = unit};
                if (!augment(&matching, i)) {
                    *crowd = matching.seen;
                    return true;
                }
            }
        }
    return false;
}
