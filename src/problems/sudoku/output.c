/* output.c: writes solutions and random puzzles as text. */
#include "problems/sudoku/model.h"

void sudoku_fill(const struct sudoku *grid, const move_t *path, int length, uint8_t *digits)
{
    memcpy(digits, grid->clue, (size_t)grid->cells);
    for (int i = 0; i < length; i++)
        digits[sudoku_cell(path[i])] = (uint8_t)sudoku_digit(path[i]);
}

static void write_grid(const struct sudoku *grid, const uint8_t *digits, struct buf *out)
{
    char text[3 * SUDOKU_MOST_CELLS], *end = text;
    for (int cell = 0; cell < grid->cells; cell++) {
        if (!grid->symbols && digits[cell] > 9)
            *end++ = '1';
        *end++ = (char)(grid->symbols ? grid->symbols[digits[cell] - 1] : '0' + digits[cell] % 10);
        if (cell + 1 == grid->cells || (!grid->one_line && (cell + 1) % grid->side == 0))
            *end++ = '\n';
        else if (grid->spaced)
            *end++ = ' ';
    }
    buf_add_bytes(out, text, (size_t)(end - text));
}

void sudoku_answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    const struct sudoku *grid = instance;
    uint8_t digits[SUDOKU_MOST_CELLS];
    sudoku_fill(grid, outcome->path, outcome->length, digits);
    if (outcome->state) /* it also has the cells that the moves forced */
        sudoku_add_digits(grid, outcome->state, digits);
    write_grid(grid, digits, out);
}

/* Makes a random order of the rows, or of the columns, that keeps each box together. */
static void shuffle_lines(struct rng *rng, int *lines, int box)
{
    int bands[3], within[3];
    random_order(rng, bands, box);
    for (int line = 0; line < box * box; line++) {
        if (line % box == 0)
            random_order(rng, within, box);
        lines[line] = bands[line / box] * box + within[line % box];
    }
}

/* Writes a shuffled full grid with `blanks` cells erased. A few puzzles get a wrong clue. */
static void write_random(struct rng *rng, int box, int blanks, bool one_line, struct buf *out)
{
    int side = box * box, rows[SUDOKU_SIDE], columns[SUDOKU_SIDE], names[SUDOKU_SIDE];
    int order[SUDOKU_CELLS];
    uint8_t digits[SUDOKU_CELLS] = {0};
    shuffle_lines(rng, rows, box);
    shuffle_lines(rng, columns, box);
    random_order(rng, names, side);
    random_order(rng, order, side * side);
    for (int i = blanks; i < side * side; i++) {
        int row = rows[order[i] / side], column = columns[order[i] % side];
        digits[order[i]] = (uint8_t)(1 + names[(row % box * box + row / box + column) % side]);
    }
    if (blanks <= SUDOKU_SIDE && !rng_between(rng, 0, 7))
        digits[order[blanks]] = (uint8_t)rng_between(rng, 1, side);
    struct sudoku form = {
        .side = side, .cells = side * side, .one_line = one_line, .spaced = !one_line};
    write_grid(&form, digits, out);
}

/* `size` is the number of blanks. From 6 to 12 make a better puzzle on the 4 by 4 grid. */
void sudoku_random(struct rng *rng, int size, struct buf *out)
{
    int box = size > 5 && size <= 12 ? 2 : 3;
    write_random(rng, box, MIN(size, SUDOKU_CELLS), !rng_between(rng, 0, 3), out);
}

void sudoku_random_large(struct rng *rng, int size, struct buf *out)
{
    write_random(rng, 3, MIN(size, SUDOKU_CELLS), false, out);
}
