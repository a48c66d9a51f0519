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
    /* The order is fixed, so these sets of columns depend only on how many letters are given. */
    struct stage {
        uint32_t full, one_blank;
        uint32_t filled;  /* those that the last letter filled */
        uint32_t changed; /* those in which the last letter may have caused a fault */
    } stages[MOST_LETTERS + 1];
};

struct assignment {
    uint32_t given, used;        /* the letters that have a digit, and the digits taken */
    uint8_t digit[MOST_LETTERS]; /* of each letter; 0 until it is given */
    uint8_t count, last;         /* how many are given, and the last of them */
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
#define NO_FAULT ((struct fault){NO_RULE, -1, EITHER})

void cryptarithm_order(void *instance, const struct setup *setup, struct arena *arena);
struct sum_column cryptarithm_column(const struct addition *sum, const struct assignment *s,
                                     int at);
/* The digits that would complete a column with one blank. */
uint32_t cryptarithm_needed(int n, const struct sum_column *column, unsigned carries);
/* The first rule that is on and that the state breaks, and the column where it does. It tests only
 * the columns that the last letter changed. */
struct fault cryptarithm_fault(const struct context *ctx, const struct assignment *s);
/* The same for a complete assignment, whatever the switches. It tests every column. */
struct fault cryptarithm_leaf_fault(const struct context *ctx, const struct assignment *s);

void cryptarithm_vars(const struct scene *scene, struct template_vars *vars);
void cryptarithm_draw(const struct scene *scene, struct picture *picture);
