/* input.c: reads the input formats of the sliding puzzle, and makes random inputs. */
#include "problems/tiles/tiles.h"

#include <limits.h>

#define DIGITS "0123456789"
enum { SMALL_CELLS = 9, MOST_BOARDS = 10000 };

static const uint8_t spiral[TILES_MOST] = {1, 2, 3, 8, 0, 4, 7, 6, 5};

static void read_board(struct reader *in, uint8_t *board, int cells)
{
    read_permutation(in, "tile", board, cells, 0);
}

static void set_in_order(uint8_t *board, int cells)
{
    for (int i = 0; i < cells; i++)
        board[i] = (uint8_t)((i + 1) % cells);
}

static void set_blank_first(uint8_t *board, int cells)
{
    for (int i = 0; i < cells; i++)
        board[i] = (uint8_t)i;
}

/* A 3 by 3 board needs no spaces. The judge writes it as one word, and people also type three. */
static void read_digits(struct reader *in, uint8_t *board, int cells)
{
    for (int i = 0; i < cells; i++) {
        reader_skip(in, READER_PUNCTUATION);
        board[i] = (uint8_t)read_char(in, "tile", "012345678");
        if (memchr(board, board[i], (size_t)i))
            READER_FAIL(in, "errors.input.repeated", "value", NUM(board[i]));
    }
}

static struct tiles *add_puzzle(struct reader *in, struct input *input, int side)
{
    if (input->count == MOST_BOARDS)
        READER_FAIL(in, "tiles.input.many", "most", GROUPED(MOST_BOARDS));
    struct tiles *tiles = input_add(input);
    *tiles = (struct tiles){.side = side, .cells = side * side};
    return tiles;
}

/* The side of the board, if `count` numbers make one board or two; otherwise 0. */
static int side_for(int count)
{
    for (int side = 3; side <= TILES_SIDE; side++)
        if (count == side * side || count == 2 * side * side)
            return side;
    return 0;
}

/* Books put the goal's blank first or last. If the side is even, a board can reach only one of
 * those, so this warns if the other may be meant. Returns false if the goal is neither. */
static bool check_usual_goal(struct reader *in, const struct tiles *tiles)
{
    struct tiles first = *tiles, last = *tiles;
    set_blank_first(first.goal, tiles->cells);
    set_in_order(last.goal, tiles->cells);
    bool is_first = !memcmp(tiles->goal, first.goal, sizeof first.goal);
    if (!is_first && memcmp(tiles->goal, last.goal, sizeof last.goal) != 0)
        return false;
    if (!in->failed && !tiles_solvable(tiles) && tiles_solvable(is_first ? &last : &first))
        READER_REMARK(in, is_first ? "tiles.input.blank-last" : "tiles.input.blank-first");
    return true;
}

static void read_puzzle(struct reader *in, struct input *input)
{
    reader_skip(in, READER_PUNCTUATION);
    const char *top = in->at;
    int count = reader_numbers_left(in), on_line = reader_numbers_on_line(in), digits = 0;
    for (const char *at = top; *at; at++)
        digits += *at >= '0' && *at <= '9';
    bool together = !side_for(count) && side_for(digits) == 3 && strspn(top, DIGITS) % 3 == 0;
    count = together ? digits : count;
    if (!side_for(count))
        READER_FAIL(in, "tiles.input.count", "count", NUM(count));
    struct tiles *tiles = add_puzzle(in, input, MAX(side_for(count), 3));
    void (*read)(struct reader *, uint8_t *, int) = together ? read_digits : read_board;
    read(in, tiles->start, tiles->cells);
    set_in_order(tiles->goal, tiles->cells);
    if (count > tiles->cells)
        read(in, tiles->goal, tiles->cells);
    in->token = top;
    if (!check_usual_goal(in, tiles) && on_line == tiles->cells)
        READER_REMARK(in, "tiles.input.two-lines");
}

/* Reads the rest of a line "start ... goal ...". */
static void read_listed_puzzle(struct reader *in, struct input *input)
{
    int count = reader_numbers_on_line(in) - 1, side = count % 2 ? 0 : side_for(count);
    if (count != 2 * side * side)
        READER_FAIL(in, "tiles.input.listed");
    struct tiles *tiles = add_puzzle(in, input, MAX(side, 3));
    read_board(in, tiles->start, tiles->cells);
    if (!reader_take(in, "goal"))
        READER_FAIL(in, "tiles.input.listed");
    read_board(in, tiles->goal, tiles->cells);
}

void tiles_parse(struct reader *in, struct input *input)
{
    while (reader_take(in, "start"))
        read_listed_puzzle(in, input);
    if (!input->count)
        read_puzzle(in, input);
}

void tiles_parse_eight(struct reader *in, struct input *input)
{
    struct tiles *tiles = add_puzzle(in, input, 3);
    memcpy(tiles->goal, spiral, sizeof spiral);
    read_digits(in, tiles->start, SMALL_CELLS);
}

static void write_board(const uint8_t *board, int cells, int per_line, struct buf *out)
{
    for (int i = 0; i < cells; i++)
        buf_printf(out, "%d%c", board[i], (i + 1) % per_line ? ' ' : '\n');
}

/* A single puzzle is written in rows, so that it can be edited cell by cell. */
static void write_puzzles(struct input *input)
{
    bool listed = input->count > 1;
    for (int i = 0; i < input->count; i++) {
        const struct tiles *tiles = input->instances[i];
        buf_add(&input->own_text, listed ? "start " : "");
        write_board(tiles->start, tiles->cells, listed ? INT_MAX : tiles->side, &input->own_text);
        buf_add(&input->own_text, listed ? "goal " : "\n");
        write_board(tiles->goal, tiles->cells, listed ? tiles->cells : tiles->side,
                    &input->own_text);
    }
}

/* In Korf's format, a line with more numbers than a board starts with the board's own number. Any
 * numbers after the board are his results, and are ignored. */
static void parse_korf(struct reader *in, struct input *input)
{
    do {
        reader_skip(in, "");
        in->token = in->at;
        int count = reader_numbers_on_line(in), side = 3;
        if (count < SMALL_CELLS && !input->count) /* one board, in rows */
            count = reader_numbers_left(in);
        while (side < TILES_SIDE && (side + 1) * (side + 1) <= count)
            side++;
        if (count < SMALL_CELLS || (side == 3 && count > SMALL_CELLS + 4))
            READER_FAIL(in, "tiles.input.line", "count", NUM(count));
        if (count > side * side)
            in->at += strcspn(in->at, " \n,;");
        struct tiles *tiles = add_puzzle(in, input, side);
        read_board(in, tiles->start, tiles->cells);
        set_blank_first(tiles->goal, tiles->cells);
        check_usual_goal(in, tiles);
        reader_skip_line(in);
    } while (reader_more(in));
    write_puzzles(input);
}

const struct input_format tiles_formats[] = {{"korf", parse_korf}, {0}};

/* Moves the blank at random, and never straight back. */
static void scramble(struct rng *rng, uint8_t *board, int side, int moves)
{
    int blank = (int)strlen((const char *)board), before = -1;
    while (moves) {
        int way = rng_between(rng, 0, 3);
        int row = blank / side + (way == 0) - (way == 1),
            column = blank % side + (way == 2) - (way == 3);
        if (row < 0 || row >= side || column < 0 || column >= side || row * side + column == before)
            continue;
        before = blank;
        blank = row * side + column;
        board[before] = board[blank];
        board[blank] = 0;
        moves--;
    }
}

void tiles_random(struct rng *rng, int size, struct buf *out)
{
    uint8_t board[TILES_MOST] = {0};
    set_in_order(board, 16);
    scramble(rng, board, 4, size);
    write_board(board, 16, 4, out);
}

void tiles_random_eight(struct rng *rng, int size, struct buf *out)
{
    uint8_t board[TILES_MOST];
    memcpy(board, spiral, sizeof board);
    scramble(rng, board, 3, size);
    for (int i = 0; i < 9; i++)
        buf_printf(out, i < 8 ? "%d" : "%d\n", board[i]);
}
