#include "problems/tiles/lines.h"

static int extra_moves(int code, int base)
{
    int longest[TILES_SIDE + 1] = {0}; /* [d]: the longest increasing subsequence up to d */
    int count = 0;
    for (; code; code /= base) {
        int digit = code % base;
        count += digit > 0;
        for (int end = digit; digit && end < base; end++)
            longest[end] = MAX(longest[end], longest[digit - 1] + 1);
    }
    return 2 * (count - longest[base - 1]);
}

const struct tiles_lines *tiles_lines_new(const struct tiles *tiles, struct arena *arena)
{
    int side = tiles->side, weight[TILES_SIDE + 1] = {1};
    for (int place = 0; place < side; place++)
        weight[place + 1] = weight[place] * (side + 1);
    struct tiles_lines *lines = arena_alloc(arena, 1, sizeof *lines + (size_t)weight[side]);
    for (int code = 0; code < weight[side]; code++)
        lines->extra[code] = (uint8_t)extra_moves(code, side + 1);
    for (int home = 0; home < tiles->cells; home++)
        for (int move = 0; move < TILES_MOVES; move++) {
            int tile = tiles->goal[home], row = home / side, column = home % side;
            bool by_row = move == TILES_UP || move == TILES_DOWN;
            lines->crossed[tile][move] = (uint8_t)(by_row ? row : side + column);
            for (int place = 0; tile && place < side; place++)
                lines->digit[tile][by_row ? row * side + place : place * side + column][move] =
                    (uint16_t)(((by_row ? column : row) + 1) * weight[place]);
        }
    return lines;
}

void tiles_lines_add(const struct tiles_lines *lines, int tile, int cell, uint16_t *codes)
{
    for (int move = TILES_RIGHT; move <= TILES_UP; move++)
        codes[lines->crossed[tile][move]] += lines->digit[tile][cell][move];
}

int tiles_lines_extra(const struct tiles *tiles, const uint8_t *board)
{
    if (!tiles->lines)
        return 0;
    uint16_t codes[TILES_LINES] = {0};
    int extra = 0;
    for (int cell = 0; cell < tiles->cells; cell++)
        tiles_lines_add(tiles->lines, board[cell], cell, codes);
    for (int line = 0; line < TILES_LINES; line++)
        extra += tiles->lines->extra[codes[line]];
    return extra;
}

uint64_t tiles_lines_conflicts(const struct tiles *tiles, const uint8_t *board)
{
    uint64_t cells = 0;
    for (int a = 0; a < tiles->cells; a++)
        for (int b = 0; b < a; b++) {
            uint8_t pair[TILES_MOST] = {0};
            pair[a] = board[a];
            pair[b] = board[b];
            cells |= tiles_lines_extra(tiles, pair) ? BIT(a) | BIT(b) : 0;
        }
    return cells;
}
