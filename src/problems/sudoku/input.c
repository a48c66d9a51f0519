/* input.c: reads sudokus as grids, with or without grid lines, or one puzzle to a line. Titles,
 * comments and notes may stand between them. */
#include "problems/sudoku/sudoku.h"

#define GAPS " \n+" READER_PUNCTUATION
#define DIGITS "0123456789"
#define CELL_MARKS DIGITS "."
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LOWER "abcdefghijklmnopqrstuvwxyz"
enum { MOST_PUZZLES = 100000, SMALL_SIDE = 4, SMALL_CELLS = 16, NO_COUNT = -1 };

/* The length of the separator or comment at `at`, or 0. A minus before a digit is no separator. */
static size_t separator_at(const char *at)
{
    if (at[0] == '\xE2' && (at[1] == '\x94' || at[1] == '\x95')) /* box drawing, in UTF-8 */
        return 3;
    if (*at == '-')
        return at[1] < '0' || at[1] > '9';
    if (*at == '#')
        return strcspn(at, "\n");
    return *at && strchr(GAPS "=", *at);
}

static const char *past_separators(const char *at)
{
    for (size_t length; (length = separator_at(at));)
        at += length;
    return at;
}

static bool is_cell(char c)
{
    return (c >= '0' && c <= '9') || c == '.';
}

/* Counts the cells on this line, or on all lines. It stops once they are too many for 4 by 4. */
static int count_cells(const char *at, bool one_line)
{
    int count = 0;
    for (; *at && count < 2 * SMALL_CELLS && !(one_line && (*at == '\n' || *at == '#')); at++)
        count += is_cell(*at);
    return count;
}

/* A title starts with a word that cannot be cells. The letters A to P, all in one case, may be
 * cells of a 16 by 16 grid, and x may be meant as a blank. */
static bool is_title(const char *at)
{
    size_t letters = strspn(at, UPPER LOWER);
    bool word = letters > 1 && strspn(at, "ABCDEFGHIJKLMNOPX") < letters &&
                strspn(at, "abcdefghijklmnopx") < letters;
    bool chinese = (unsigned char)*at >= 0xE4 && (unsigned char)*at <= 0xE9;
    return (word || chinese) && count_cells(at, true) < 2 * SMALL_CELLS && !sudoku_is_sixteen(at);
}

/* Moves past comments and titles. Of the sections of a .sdk file, only [Puzzle] is wanted. */
static void skip_headings(struct reader *in)
{
    for (bool unwanted = false; reader_skip(in, ""), *in->at; reader_skip_line(in)) {
        if (!unwanted && is_cell(*in->at))
            break;
        if (*in->at == '[' && strspn(in->at + 1, UPPER) && strspn(in->at + 2, LOWER))
            unwanted = strncmp(in->at, "[Puzzle]", strlen("[Puzzle]")) != 0;
        else if (!unwanted && *in->at != '#' && !is_title(in->at + strspn(in->at, "=-*/% ")))
            break;
    }
    in->token = in->at;
}

struct sudoku *sudoku_add(struct reader *in, struct input *input, int box)
{
    if (input->count == MOST_PUZZLES)
        READER_FAIL(in, "sudoku.errors.many", "most", GROUPED(MOST_PUZZLES));
    struct sudoku *grid = input_add(input);
    *grid = (struct sudoku){.box = box, .side = box * box, .cells = box * box * box * box};
    grid->clue = arena_alloc(&input->arena, (size_t)grid->cells, 1);
    return grid;
}

/* The cells come in groups of `group` characters, so that a stray "10" is not read as two. */
static struct sudoku *read_cells(struct reader *in, struct input *input, int box, int group)
{
    struct sudoku *grid = sudoku_add(in, input, box);
    for (int cell = 0; cell < grid->cells; cell++) {
        if (cell % group == 0) {
            in->token = in->at = past_separators(in->at);
            int length = (int)strspn(in->at, CELL_MARKS);
            if (length && length != group)
                READER_FAIL(in, "sudoku.errors.group", "length", NUM(length), "group", NUM(group));
        }
        char mark = *in->at;
        if (mark == '.' || (mark >= '0' && mark <= '0' + grid->side)) { /* the usual case, faster */
            in->token = in->at++;
            grid->clue[cell] = (uint8_t)MAX(mark - '0', 0);
        } else {
            int index = read_char(in, "cell", box == 2 ? ".01234" : ".0123456789");
            grid->clue[cell] = (uint8_t)MAX(index - 1, 0);
        }
    }
    return grid;
}

/* Moves past the grid lines that end a grid, up to the line on which something else starts. */
static void skip_separators(struct reader *in)
{
    const char *end = past_separators(in->at), *line = end;
    while (line > in->at && line[-1] != '\n')
        line--;
    in->at = *end && line > in->at ? line : end;
}

void sudoku_parse_large(struct reader *in, struct input *input)
{
    skip_headings(in);
    int group = (int)strspn(past_separators(in->at), CELL_MARKS);
    read_cells(in, input, 3, group && SUDOKU_CELLS % group == 0 ? group : 1)->spaced = true;
    skip_separators(in);
    skip_headings(in);
}

static void read_grid(struct reader *in, struct input *input, int group)
{
    bool small = group != SUDOKU_SIDE && (count_cells(in->at, true) == SMALL_SIDE ||
                                          count_cells(in->at, false) < 2 * SMALL_CELLS);
    int box = small ? 2 : 3;
    read_cells(in, input, box, group == box || group == box * box ? group : 1)->spaced = true;
}

/* Text after the puzzle on its line, such as its rating or its solution, is skipped. The exception
 * is another puzzle, which is recognised by its blanks. */
static void read_line(struct reader *in, struct input *input, int group)
{
    bool small = group < 2 * SMALL_CELLS;
    struct sudoku *grid = read_cells(in, input, small ? 2 : 3, small ? SMALL_CELLS : SUDOKU_CELLS);
    const char *next = in->at + strspn(in->at, " " READER_PUNCTUATION);
    grid->one_line = true;
    if ((int)strspn(next, CELL_MARKS) != grid->cells ||
        (int)strspn(next, "123456789") == grid->cells)
        reader_skip_line(in);
}

/* A lone number on the first line counts the puzzles, unless the next line shows it is a row. */
static int read_count(struct reader *in)
{
    enum { LONGEST = 6 };
    size_t digits = strspn(in->at, DIGITS);
    const char *end = in->at + digits + strspn(in->at + digits, " "), *next = past_separators(end);
    bool like_next = strspn(next, CELL_MARKS) == digits && count_cells(next, true) == (int)digits;
    if (!digits || digits > LONGEST || *end != '\n' || *in->at == '0' || like_next ||
        (digits == SMALL_SIDE && count_cells(next, true) < SUDOKU_SIDE))
        return NO_COUNT;
    return read_int(in, "count", 1, MOST_PUZZLES);
}

/* Text with too few cells is not taken for another puzzle, and is later reported as left over. */
static bool has_puzzle(struct reader *in, bool sixteen)
{
    skip_headings(in);
    if (reader_take(in, "end") || !reader_more(in))
        return false;
    return sixteen || count_cells(in->at, false) > SUDOKU_SIDE;
}

void sudoku_parse(struct reader *in, struct input *input)
{
    skip_headings(in);
    const char *top = in->at;
    int count = read_count(in);
    skip_headings(in);
    bool sixteen = sudoku_is_sixteen(in->at);
    do {
        if (sixteen) {
            sudoku_read_sixteen(in, input);
            continue;
        }
        in->token = in->at = past_separators(in->at);
        int group = (int)strspn(in->at, CELL_MARKS);
        (group > SUDOKU_SIDE ? read_line : read_grid)(in, input, group);
        skip_separators(in);
    } while (has_puzzle(in, sixteen));
    const struct sudoku *first = input->instances[0];
    bool is_size = input->count == 1 && (count == first->side || count == first->box);
    if (count != NO_COUNT && count != input->count && !is_size) {
        in->token = top;
        READER_FAIL(in, "sudoku.errors.count", "count", NUM(count), "found", NUM(input->count));
    }
}
