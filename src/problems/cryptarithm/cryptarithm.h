/* cryptarithm.h: what the search shares with order.c and view.c. */
#pragma once
#include "model/problem.h"

enum { MOST_LETTERS = 26, ROWS = 3 /* two addends and their sum */ };
enum {
    COLUMN = 1, /* a full column is wrong with either carry */
    CARRY,      /* a full column is wrong with the carry that is known to come in */
    TOP,        /* the leftmost column would carry out */
    NEEDED,     /* a column's one blank needs a digit that is taken */
    LOW_FIRST,
    CLOSE_FIRST,
    CARRY_ZERO,
    TOP_IGNORED,
    NO_LEADING_ZERO
};
enum { WITHOUT = 1, WITH = 2, EITHER = 3 }; /* sets of carries: bit c stands for a carry of c */

struct addition {
    int n;
    uint8_t letter[MOST_LETTERS][ROWS];
    uint32_t letters_in[MOST_LETTERS], columns_of[MOST_LETTERS];
    uint32_t same_as[MOST_LETTERS]; /* for each column, those with the same equation */
    int order[MOST_LETTERS];        /* the letters, in the order in which they get digits */
};

struct assignment {
    uint32_t given, used;        /* the letters that have a digit, and the digits taken */
    uint8_t digit[MOST_LETTERS]; /* of each letter; 0 until it is given */
    uint8_t last;                /* the letter given last */
};

struct sum_column {
    int digit[ROWS];
    int blanks, blank_row;
    unsigned carry_in, carry_out; /* the carries that the column's own digits allow */
};

struct fault {
    int rule, column;
    unsigned carries; /* the carries that may come into the column */
};

void cryptarithm_order(void *instance, const struct setup *setup, struct arena *arena);
struct sum_column cryptarithm_column(const struct addition *sum, const struct assignment *s,
                                     int at);
/* The digits that would complete a column with one blank. */
uint32_t cryptarithm_needed(int n, const struct sum_column *column, unsigned carries);
/* The first of the rules in `on` that the state breaks, and the column where it does. */
struct fault cryptarithm_fault(const struct addition *sum, const struct assignment *s, unsigned on);

/* The rules that test a complete assignment. Checking the carries is then enough. */
static inline unsigned leaf_rules(const struct context *ctx)
{
    return RULE(CARRY) | RULE(TOP) | (ctx->on & RULE(TOP_IGNORED));
}

void cryptarithm_vars(const struct scene *scene, struct template_vars *vars);
void cryptarithm_draw(const struct scene *scene, struct picture *picture);
