/* tiles_input.c: the two input formats of the sliding puzzle, read and made at random. */
#include "problems/tiles.h"

#include <string.h>

static const uint8_t spiral[TILES_MOST] = {1, 2, 3, 8, 0, 4, 7, 6, 5};

static void read_board(struct reader *in, uint8_t *board, int cells)
{
    int values[TILES_MOST];
    read_permutation(in, "tile", values, cells, 0);
    for (int i = 0; i < cells; i++)
        board[i] = (uint8_t)values[i];
}

static void set_in_order(uint8_t *board, int cells)
{
    for (int i = 0; i < cells; i++)
        board[i] = (uint8_t)((i + 1) % cells);
}

void tiles_parse(struct reader *in, struct input *input)
{
    struct tiles *tiles = input_add(input);
    int count = reader_numbers_left(in), side = 3;
    while (side < 5 && count != side * side && count != 2 * side * side)
        side++;
    tiles->side = side;
    tiles->cells = side * side;
    if (count != tiles->cells && count != 2 * tiles->cells)
        READER_FAIL(in, "tiles.input.count", "count", NUM(count));
    read_board(in, tiles->start, tiles->cells);
    set_in_order(tiles->goal, tiles->cells);
    if (count > tiles->cells)
        read_board(in, tiles->goal, tiles->cells);
}

/* The judge writes the nine digits as one word; people also type them in three rows. */
void tiles_parse_eight(struct reader *in, struct input *input)
{
    struct tiles *tiles = input_add(input);
    *tiles = (struct tiles){.side = 3, .cells = 9};
    memcpy(tiles->goal, spiral, sizeof spiral);
    for (int i = 0; i < tiles->cells; i++) {
        reader_skip(in, READER_PUNCTUATION);
        tiles->start[i] = (uint8_t)read_char(in, "tile", "012345678");
        if (memchr(tiles->start, tiles->start[i], (size_t)i))
            READER_FAIL(in, "errors.input.repeated", "value", NUM(tiles->start[i]));
    }
}

/* A walk of the blank that never steps straight back. */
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
    for (int i = 0; i < 16; i++)
        buf_printf(out, "%d%c", board[i], i % 4 == 3 ? '\n' : ' ');
}

void tiles_random_eight(struct rng *rng, int size, struct buf *out)
{
    uint8_t board[TILES_MOST];
    memcpy(board, spiral, sizeof board);
    scramble(rng, board, 3, size);
    for (int i = 0; i < 9; i++)
        buf_printf(out, i < 8 ? "%d" : "%d\n", board[i]);
}
