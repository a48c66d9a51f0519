/* sudoku_input.c: sudoku as text: a grid, with or without rulings, or one puzzle to a line. */
#include "problems/sudoku.h"

#include <string.h>

#define GAPS " \n+" READER_PUNCTUATION
#define CELL_MARKS "0123456789."
enum { MOST_PUZZLES = 100000, SMALL_CELLS = 16 };

/* The length of the ruling character at `at`, or 0. A minus sign before a digit is none. */
static size_t ruling_at(const char *at)
{
    if (at[0] == '\xE2' && (at[1] == '\x94' || at[1] == '\x95')) /* box drawing */
        return 3;
    if (*at == '-')
        return at[1] < '0' || at[1] > '9';
    return *at && strchr(GAPS "=", *at);
}

static const char *past_rulings(const char *at)
{
    for (size_t length; (length = ruling_at(at));)
        at += length;
    return at;
}

static int count_cells(const char *at)
{
    int count = 0;
    for (; *at; at++)
        count += strchr(CELL_MARKS, *at) != NULL;
    return count;
}

/* The cells come in groups of `group` characters, so that a stray "10" is not read as two. */
static struct sudoku *read_grid(struct reader *in, struct input *input, int box, int group)
{
    struct sudoku *grid = input_add(input);
    *grid = (struct sudoku){.box = box, .side = box * box, .cells = box * box * box * box};
    for (int cell = 0; cell < grid->cells; cell++) {
        if (cell % group == 0) {
            in->token = in->at = past_rulings(in->at);
            int length = (int)strspn(in->at, CELL_MARKS);
            if (length && length != group)
                READER_FAIL(in, "sudoku.errors.group", "length", NUM(length), "group", NUM(group));
        }
        int mark = read_char(in, "cell", box == 2 ? ".01234" : ".0123456789");
        grid->clue[cell] = (uint8_t)MAX(mark - 1, 0);
    }
    in->at = past_rulings(in->at);
    return grid;
}

void sudoku_parse_large(struct reader *in, struct input *input)
{
    int group = (int)strspn(past_rulings(in->at), CELL_MARKS);
    read_grid(in, input, 3, group && SUDOKU_CELLS % group == 0 ? group : 1);
}

void sudoku_parse(struct reader *in, struct input *input)
{
    in->token = in->at = past_rulings(in->at);
    int group = (int)strspn(in->at, CELL_MARKS);
    if (group <= SUDOKU_SIDE) {
        int box = count_cells(in->at) < 2 * SMALL_CELLS && group != SUDOKU_SIDE ? 2 : 3;
        read_grid(in, input, box, group == box || group == box * box ? group : 1);
        return;
    }
    while (reader_more(in) && strncmp(in->at, "end", 3) != 0) {
        bool small = strspn(in->at, CELL_MARKS) < (size_t)2 * SMALL_CELLS;
        if (input->count == MOST_PUZZLES)
            READER_FAIL(in, "sudoku.errors.many", "most", GROUPED(MOST_PUZZLES));
        read_grid(in, input, small ? 2 : 3, small ? SMALL_CELLS : SUDOKU_CELLS)->one_line = true;
    }
    if (reader_more(in))
        in->at += strlen("end");
}

void sudoku_fill(const struct sudoku *grid, const move_t *path, int length,
                 uint8_t digits[static SUDOKU_CELLS])
{
    memcpy(digits, grid->clue, SUDOKU_CELLS);
    for (int i = 0; i < length; i++)
        digits[sudoku_cell(path[i])] = (uint8_t)sudoku_digit(path[i]);
}

static void write_grid(const uint8_t *digits, int side, bool one_line, struct buf *out)
{
    char text[2 * SUDOKU_CELLS], *end = text;
    for (int cell = 0; cell < side * side; cell++) {
        *end++ = (char)('0' + digits[cell]);
        if (!one_line || cell + 1 == side * side)
            *end++ = (cell + 1) % side ? ' ' : '\n';
    }
    buf_add_bytes(out, text, (size_t)(end - text));
}

void sudoku_answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    const struct sudoku *grid = instance;
    uint8_t digits[SUDOKU_CELLS];
    sudoku_fill(grid, outcome->path, outcome->length, digits);
    if (outcome->found)
        write_grid(digits, grid->side, grid->one_line, out);
    else
        buf_add(out, "No Solution!\n");
}

static void shuffled(struct rng *rng, int *items, int count)
{
    for (int i = 0; i < count; i++)
        items[i] = i;
    rng_shuffle(rng, items, count);
}

/* An order of the rows, or of the columns, that keeps each box together. */
static void shuffle_lines(struct rng *rng, int *lines, int box)
{
    int bands[3], within[3];
    shuffled(rng, bands, box);
    for (int line = 0; line < box * box; line++) {
        if (line % box == 0)
            shuffled(rng, within, box);
        lines[line] = bands[line / box] * box + within[line % box];
    }
}

/* A shuffled full grid with `blanks` cells rubbed out. A few get a wrong clue. */
static void write_random(struct rng *rng, int box, int blanks, bool one_line, struct buf *out)
{
    int side = box * box, rows[SUDOKU_SIDE], columns[SUDOKU_SIDE], names[SUDOKU_SIDE];
    int order[SUDOKU_CELLS];
    uint8_t digits[SUDOKU_CELLS] = {0};
    shuffle_lines(rng, rows, box);
    shuffle_lines(rng, columns, box);
    shuffled(rng, names, side);
    shuffled(rng, order, side * side);
    for (int i = blanks; i < side * side; i++) {
        int row = rows[order[i] / side], column = columns[order[i] % side];
        digits[order[i]] = (uint8_t)(1 + names[(row % box * box + row / box + column) % side]);
    }
    if (blanks <= SUDOKU_SIDE && !rng_between(rng, 0, 7))
        digits[order[blanks]] = (uint8_t)rng_between(rng, 1, side);
    write_grid(digits, side, one_line, out);
}

/* The size is the number of blanks. A handful make a better puzzle on the small grid. */
void sudoku_random(struct rng *rng, int size, struct buf *out)
{
    int box = size > 5 && size <= 12 ? 2 : 3;
    write_random(rng, box, MIN(size, SUDOKU_CELLS), !rng_between(rng, 0, 3), out);
}

void sudoku_random_large(struct rng *rng, int size, struct buf *out)
{
    write_random(rng, 3, MIN(size, SUDOKU_CELLS), false, out);
}
