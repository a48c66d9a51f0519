/* usage.h: how a page's steps use each watched variable, and what the variables hold at any of
 * those steps. A picture is laid out from the uses, which cover the whole page, so it stands still.
 */
#pragma once
#include "own/lineage.h"
#include "own/variables.h"

/* The values with which programs fill the cells that mean nothing yet. */
enum own_filler { FILLER_NONE, FILLER_ZERO, FILLER_MINUS_ONE, FILLER_INFINITE };

struct own_use {
    char type; /* 0 if it is never declared */
    int rank;
    int low[MAX_INDICES], end[MAX_INDICES]; /* the cells in use; `end` is 0 if there are none */
    enum own_filler filler;
    int width;   /* of its widest value */
    int highest; /* its greatest value, if each is a filler or one digit; otherwise INT_MAX */
    int givens;  /* how many cells begin with something other than a filler */
    /* The value of every cell at which a condition has stopped the search, if they all agree. */
    char wall[8];
    bool walls_differ, looked_at;
    /* A grid is `placed` if each node stands on a cell. These index own_node_numbers(). */
    bool placed;
    int row_number, column_number;
};

struct own_usage;

/* The uses of the run's page and of the first page together, with one for each variable. */
const struct own_use *own_uses(const struct run *run);
const struct own_use *own_first_uses(const struct run *run); /* the same on every page */
void own_usage_free(struct own_usage *usage);                /* accepts NULL */

/* The variables at one step. It is valid until the next call of own_state() for the same page. */
struct own_state {
    const struct own_variables *variables; /* NULL if they were not recorded at this step */
    size_t latest, end;                    /* the changes that the latest step with any has made */
    bool fresh;                            /* that step is this one */
    const struct own_usage *usage;
};
/* At step 0 it has the values with which the search begins. */
struct own_state own_state(const struct run *run);
/* Whether the search has given this cell its value, so that the input has not. */
bool own_was_written(const struct own_state *state, int variable, int place);
/* The value that a change replaced, or NULL if that change only reports a new variable's cell. */
const char *own_old_value(const struct own_state *state, size_t change);

enum own_filler own_filler_of(char type, const char *value);
/* A value as a reader would write it: a character in place of its code, and ∞ for 0x3f3f3f3f. */
const char *own_shown_value(char out[static FORMAT_SIZE], char type, const char *value);
#define SHOWN_VALUE(type, value) own_shown_value((char[FORMAT_SIZE]){0}, type, value)
