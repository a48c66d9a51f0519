/* crowd.h: the pigeonhole test. The blanks of a unit need different digits, so any k of them must
 * have at least k candidates between them. A crowd is a set of blanks that has fewer. */
#pragma once
#include "problems/sudoku/logic.h"

/* The test is slow, so it is made only while the blanks have more candidates than this in all. In
 * such a grid, the search may try millions of ways to fill other units before it meets the crowd.
 */
enum { SUDOKU_WIDE_OPEN = 240 };

struct sudoku_crowd {
    int unit;
    unsigned cells, digits; /* as bits; a cell's bit is its index in the unit */
};

/* A filled cell's `candidates` must be its own digit, and no two of those may clash. */
bool sudoku_find_crowd(const struct sudoku *grid, const uint16_t *candidates,
                       struct sudoku_crowd *crowd);
