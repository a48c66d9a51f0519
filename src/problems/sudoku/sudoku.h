/* sudoku.h: the grid that `sudoku` and `target-sudoku` share.
 * Move: a digit in a cell, as cell * 16 + digit - 1, under every algorithm. */
#pragma once
#include "model/input.h"
#include "shapes/cells.h"

#include <stdlib.h>

enum { SUDOKU_SIDE = 9, SUDOKU_CELLS = SUDOKU_SIDE * SUDOKU_SIDE };
enum { SUDOKU_MOST_SIDE = 16, SUDOKU_MOST_CELLS = SUDOKU_MOST_SIDE * SUDOKU_MOST_SIDE };
enum {
    SUDOKU_CANDIDATES = 1,
    SUDOKU_FEWEST,
    SUDOKU_HIDDEN,
    SUDOKU_PROPAGATE,
    SUDOKU_LOCKED,
    SUDOKU_DEGREE,
    SUDOKU_PIGEONHOLE,
    SUDOKU_SHARED_RULES_END,
    /* The rules that change a state by more than the move's own digit. */
    SUDOKU_DEDUCING = RULE(SUDOKU_LOCKED) | RULE(SUDOKU_PROPAGATE),
};

/* A unit is a row, a column or a box: cells that must hold every digit once. */
enum sudoku_unit { SUDOKU_ROW, SUDOKU_COLUMN, SUDOKU_BOX, SUDOKU_UNIT_KINDS };

struct sudoku {
    int box, side, cells; /* 3, 9 and 81; 2, 4 and 16; or 4, 16 and 256 */
    /* How the input was written. The answer is written in the same way. */
    bool one_line, spaced;
    const char *symbols; /* the characters for 1, 2, ...; NULL if they are written as numbers */
    uint8_t *clue;       /* row by row; 0 for a blank */
    int blanks;          /* how many of those are 0 */
    const struct sudoku_tables *tables;
    const struct sudoku_units *units;
    uint32_t preferred[3];       /* in target-sudoku, the plane of the cells to guess at first */
    const struct matrix *matrix; /* built only for dancing links */
    const int *need_of;          /* the need that each matrix column stands for */
};

/* SUDOKU_DEGREE only breaks the ties of SUDOKU_FEWEST. By itself it would scatter the guesses. */
static inline bool sudoku_breaks_ties(const struct context *ctx)
{
    return rule_on(ctx, SUDOKU_FEWEST) && rule_on(ctx, SUDOKU_DEGREE);
}

static inline int sudoku_count_blanks(const struct sudoku *grid, const uint8_t *digits)
{
    int blanks = 0;
    for (int cell = 0; cell < grid->cells; cell++)
        blanks += !digits[cell];
    return blanks;
}

static inline move_t sudoku_move(int cell, int digit)
{
    return cell * SUDOKU_MOST_SIDE + digit - 1;
}

static inline int sudoku_cell(move_t move)
{
    return (int)((uint32_t)move / SUDOKU_MOST_SIDE);
}

static inline int sudoku_digit(move_t move)
{
    return (int)((uint32_t)move % SUDOKU_MOST_SIDE) + 1;
}

/* A cell as (row,column), in a string that lives until the end of the enclosing block. */
#define SUDOKU_PLACE(grid, cell)                                                                   \
    FORMAT("(%d,%d)", (cell) / (grid)->side + 1, (cell) % (grid)->side + 1)
/* A digit as the input writes it, in such a string. */
#define SUDOKU_SYMBOL(grid, digit)                                                                 \
    ((grid)->symbols && (digit) ? FORMAT("%c", (grid)->symbols[(digit)-1]) : FORMAT("%d", digit))

static inline int sudoku_unit(const struct sudoku *grid, enum sudoku_unit kind, int cell)
{
    int row = cell / grid->side, column = cell % grid->side;
    if (kind == SUDOKU_BOX)
        return row / grid->box * grid->box + column / grid->box;
    return kind == SUDOKU_ROW ? row : column;
}

/* A cell's weight in target-sudoku: 10 at the centre, down to 6 at the edge. */
static inline int sudoku_weight(int cell)
{
    return 10 - MAX(abs(cell / SUDOKU_SIDE - 4), abs(cell % SUDOKU_SIDE - 4));
}

/* cover.c */
struct sudoku_need {
    int kind;         /* the kind of unit, or -1 if the need is to fill a cell */
    int major, minor; /* from 0: the unit and the digit, or the cell's row and column */
};
extern const struct param sudoku_cover_params[];
void sudoku_cover_prepare(struct sudoku *grid, const struct setup *setup, struct arena *arena);
struct sudoku_need sudoku_need(const struct sudoku *grid, int column);
const struct matrix *sudoku_matrix(const struct context *ctx);
void sudoku_column_name(const struct context *ctx, int column, struct buf *out);
void sudoku_column_meaning(const struct context *ctx, int column, struct buf *out);

/* input.c */
void sudoku_parse_large(struct reader *in, struct input *input); /* one 9 by 9 grid */
void sudoku_parse(struct reader *in, struct input *input);
struct sudoku *sudoku_add(struct reader *in, struct input *input, int box); /* an empty grid */

/* sixteen.c */
bool sudoku_is_sixteen(const char *text); /* whether such a grid starts here */
void sudoku_read_sixteen(struct reader *in, struct input *input);

/* output.c */
void sudoku_answer(const void *instance, const struct outcome *outcome, struct buf *out);
void sudoku_random(struct rng *rng, int size, struct buf *out);
void sudoku_random_large(struct rng *rng, int size, struct buf *out);
/* Writes the clues and the moves of `path` into `digits`, which has room for every cell. */
void sudoku_fill(const struct sudoku *grid, const move_t *path, int length, uint8_t *digits);

/* words.c */
void sudoku_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void sudoku_vars(const struct scene *scene, struct template_vars *vars);
void sudoku_rank(const struct context *ctx, const void *state, struct ranking *ranking);

/* view.c */
void sudoku_draw(const struct scene *scene, struct picture *picture);
