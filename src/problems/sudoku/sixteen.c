/* sixteen.c: 16 by 16 grids, whose digits people write in four ways: as A to P (POJ 3076),
 * as 1 to 9 and A to G, as 0 to F, or as the numbers 1 to 16. */
#include "problems/sudoku/sudoku.h"

#include <ctype.h>

#define GAPS " +" READER_PUNCTUATION
#define BLANKS "-._*"
enum { SIDE = SUDOKU_MOST_SIDE, CELLS = SUDOKU_MOST_CELLS };

/* Splits a line into words or, if their number is wrong for a row, into characters. Stores the
 * first `room` of them, and returns how many there are. */
static int split_line(const char *line, struct span *cells, int room)
{
    int count = 0;
    for (int pass = 0; pass < 2 && count != SIDE && count != CELLS; pass++) {
        count = 0;
        for (const char *at = line; at += strspn(at, GAPS), *at && *at != '\n' && *at != '#';) {
            size_t length = pass ? 1 : strcspn(at, GAPS "\n");
            if (count < room)
                cells[count] = (struct span){at, length};
            at += length;
            if (++count > CELLS)
                break;
        }
    }
    return count;
}

/* Moves to the next line that is not a grid line or a comment. Sixteen dashes are a blank row. */
static const char *next_row(const char *at)
{
    for (; *(at += strspn(at, " \n")); at += strcspn(at, "\n")) {
        size_t length = strcspn(at, "\n"), ruled = strspn(at, GAPS "-=");
        bool blanks = strspn(at, " -|") >= length && split_line(at, NULL, 0) == SIDE;
        if (blanks || (*at != '#' && ruled < length))
            break;
    }
    return at;
}

/* A list of 4 by 4 puzzles also has 16 cells to a line, so this looks for a digit above 4. */
bool sudoku_is_sixteen(const char *text)
{
    const char *at = next_row(text);
    int count = split_line(at, NULL, 0);
    if (count == CELLS)
        return true;
    for (int row = 0; row < SIDE && count == SIDE; row++) {
        size_t length = strcspn(at, "\n#");
        bool beyond = strspn(at, GAPS ".01234") < length;
        at = next_row(at + strcspn(at, "\n"));
        count = split_line(at, NULL, 0);
        if (beyond)
            return row || count == SIDE;
    }
    return false;
}

/* The symbols of the digits, or NULL for numbers. 0 is a digit only if it is not the blank. */
static const char *choose_symbols(const struct span *cells)
{
    bool digits = false, letters = false, seventh = false, blanks = false, lower = false;
    int zeros = 0;
    for (const struct span *cell = cells; cell < cells + CELLS; cell++) {
        unsigned char c = (unsigned char)*cell->start;
        zeros += c == '0';
        digits |= isdigit(c) && c != '0';
        letters |= isalpha(c) != 0;
        lower |= islower(c) != 0;
        seventh |= toupper(c) == 'G';
        blanks |= strchr(BLANKS, c) != NULL;
    }
    if (!letters)
        return NULL;
    if (!digits)
        return lower ? "abcdefghijklmnop" : "ABCDEFGHIJKLMNOP";
    if (!seventh && zeros && (blanks || zeros == SIDE))
        return lower ? "0123456789abcdef" : "0123456789ABCDEF";
    return lower ? "123456789abcdefg" : "123456789ABCDEFG";
}

static int read_digit(struct reader *in, const struct sudoku *grid, struct span cell)
{
    const char *symbol = grid->symbols ? strchr(grid->symbols, *cell.start) : NULL;
    in->at = in->token = cell.start;
    if (symbol && cell.length == 1)
        return (int)(symbol - grid->symbols) + 1;
    if (strspn(cell.start, BLANKS "0") >= cell.length)
        return 0;
    if (!grid->symbols && grid->spaced)
        return read_int(in, "cell", 0, SIDE);
    READER_FAIL(in, "sudoku.errors.symbol");
    return 0;
}

void sudoku_read_sixteen(struct reader *in, struct input *input)
{
    struct sudoku *grid = sudoku_add(in, input, 4);
    struct span cells[CELLS];
    for (int done = 0, count; done < CELLS; done += count) {
        in->at = in->token = next_row(in->at);
        count = split_line(in->at, cells + done, CELLS - done);
        grid->one_line = !done && count == CELLS;
        if (count != SIDE && !grid->one_line) {
            READER_FAIL(in, count ? "sudoku.errors.row" : "sudoku.errors.rows", "count",
                        NUM(count ? count : done / SIDE));
            return;
        }
        reader_skip_line(in);
    }
    const char *end = in->at;
    grid->symbols = choose_symbols(cells);
    grid->spaced = cells[1].start > cells[0].start + 1;
    for (int cell = 0; cell < CELLS; cell++)
        grid->clue[cell] = (uint8_t)read_digit(in, grid, cells[cell]);
    grid->spaced |= !grid->symbols;
    in->at = next_row(end);
}
