/* cryptarithm.h: what the search for a lettered addition shares with its picture. */
#pragma once
#include "model/problem.h"

enum { MOST_LETTERS = 26, ROWS = 3 /* two addends and their sum */ };
enum {
    COLUMN = 1,
    CARRY,
    TOP,
    NEEDED,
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
    uint32_t twins[MOST_LETTERS]; /* the columns that say the same as this one */
    int order[MOST_LETTERS];      /* in which the letters get their digits */
};

struct assignment {
    uint32_t given, used;        /* letters, and digits */
    uint8_t digit[MOST_LETTERS]; /* 0 until given */
    uint8_t last;                /* the letter given last */
};

struct sum_column {
    int digit[ROWS];
    int blanks, blank_row;
    unsigned carry_in, carry_out; /* those that its own digits allow */
};

struct fault {
    int rule, column;
    unsigned carries; /* that may come into the column */
};

void cryptarithm_order(void *instance, const struct setup *setup, struct arena *arena);
struct sum_column cryptarithm_column(const struct addition *sum, const struct assignment *s,
                                     int at);
/* The digits that would complete a column with one blank. */
uint32_t cryptarithm_needed(int n, const struct sum_column *column, unsigned carries);
/* The first objection that the rules `on` have to a state. */
struct fault cryptarithm_fault(const struct addition *sum, const struct assignment *s, unsigned on);

/* With every letter given, following the carries is the whole test. */
static inline unsigned leaf_rules(const struct context *ctx)
{
    return RULE(CARRY) | RULE(TOP) | (ctx->on & RULE(TOP_IGNORED));
}

void cryptarithm_vars(const struct scene *scene, struct template_vars *vars);
void cryptarithm_draw(const struct scene *scene, struct picture *picture);
