/* cryptarithm.h: what the search for a lettered addition shares with its picture. */
#pragma once
#include "model/problem.h"

enum { MOST = 26, ROWS = 3 /* two addends and their sum */ };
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

struct sum {
    int n;
    uint8_t letter[MOST][ROWS];
    uint32_t letters_in[MOST], columns_of[MOST];
    uint32_t twins[MOST]; /* the columns that say the same as this one */
    int order[MOST];      /* in which the letters get their digits */
};

struct state {
    uint32_t given, used; /* letters, and digits */
    uint8_t digit[MOST];  /* 0 until given */
    uint8_t last;         /* the letter given last */
};

struct column {
    int digit[ROWS];
    int blanks, blank_row;
    unsigned carry_in, carry_out; /* those that its own digits allow */
};

struct fault {
    int rule, column;
    unsigned carries; /* that may come into the column */
};

void cryptarithm_order(void *instance, const struct setup *setup, struct arena *arena);
struct column cryptarithm_column(const struct sum *sum, const struct state *s, int at);
/* The digits that would complete a column with one blank. */
uint32_t cryptarithm_needed(int n, const struct column *column, unsigned carries);
/* The first objection that the rules `on` have to a state. */
struct fault cryptarithm_fault(const struct sum *sum, const struct state *s, unsigned on);

/* With every letter given, following the carries is the whole test. */
static inline unsigned leaf_rules(const struct context *ctx)
{
    return RULE(CARRY) | RULE(TOP) | (ctx->on & RULE(TOP_IGNORED));
}

void cryptarithm_vars(const struct scene *scene, struct template_vars *vars);
void cryptarithm_draw(const struct scene *scene, struct picture *picture);
