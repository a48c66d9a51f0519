/* variables.h: the watched variables of a recording, as they stand at one of its steps. */
#pragma once
#include "own/recording.h"

enum { MOST_CELLS = 32 * 32 * 32 }; /* in the watched corner of one variable */

struct own_array {
    char type;                    /* as in README.md; 0 if the variable has not been declared yet */
    bool partial, fixed;          /* in a fixed array, a cell that was never reported is zero */
    int rank, sizes[MAX_INDICES]; /* the watched corner, which unused sizes of 1 fill up to three */
    /* For each cell, one more than the index of the change that set it, or 0 if none has. */
    uint32_t *set_by;
};

/* It can only be moved forwards. Start with own_variables_start(); it lives in `arena`. */
struct own_variables {
    const struct own_recording *recording;
    struct own_array arrays[MAX_WATCHED];
    size_t applied; /* how many changes */
    struct arena *arena;
};

void own_variables_start(struct own_variables *variables, const struct own_recording *recording,
                         struct arena *arena);
/* Applies the recording's changes until `count` have been. A step's `changes` is such a count. */
void own_variables_reach(struct own_variables *variables, size_t count);

int own_cell_place(const struct own_array *array,
                   const int16_t at[MAX_INDICES]); /* -1 if outside */
/* The value of the cell at a place. It is "0" or "" if no change has set it; see `fixed`. */
const char *own_cell_value(const struct own_variables *variables, int variable, int place);
