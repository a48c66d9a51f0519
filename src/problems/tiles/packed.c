#include "problems/tiles/packed.h"

/* Adds one cell's part to the sums. */
static void add_cell(const struct tiles *tiles, int tile, int cell, union packed_board *sums)
{
    *(cell < 16 ? &sums->tiles : &sums->more_tiles) |= (uint64_t)(tile & 15) << cell % 16 * 4;
    sums->more_tiles |= (uint64_t)(tile >> 4) << (PACKED_FIFTH_BITS + cell);
    if (tiles->lines)
        tiles_lines_add(tiles->lines, tile, cell, sums->codes);
    if (tiles->patterns)
        tiles_patterns_add(tiles->patterns, tile, cell, sums->keys);
    bool summed = tiles->heuristic == TILES_MISPLACED || tiles->heuristic == TILES_MANHATTAN;
    for (int out = 0; summed && out < TILES_MOVES; out++) {
        int blank = cell + tiles->steps[out], move = TILES_MOVES - 1 - out;
        if (tiles->moves[cell] >> out & 1 && tiles->away[tile][blank] > tiles->away[tile][cell])
            *(blank < 16 ? &sums->rises : &sums->more_rises) |= BIT(blank % 16 * 4 + move);
    }
}

union packed_board tiles_pack(const struct tiles *tiles, const uint8_t *board)
{
    union packed_board sums = {.word = {0}};
    for (int cell = 0; cell < tiles->cells; cell++)
        add_cell(tiles, board[cell], cell, &sums);
    return sums;
}

/* Fills in the slides of one tile. `moved[cell]` is the tile's part in that cell, minus the
 * blank's. */
static void tabulate(const struct tiles *tiles, int tile, const union packed_board *moved,
                     size_t words, struct tiles_slides *slides)
{
    for (int blank = 0; blank < tiles->cells; blank++)
        for (uint64_t moves = tiles->moves[blank]; moves; moves &= moves - 1) {
            int move = bits_first(moves), cell = blank + tiles->steps[move];
            size_t at = slide_index((size_t)blank, move);
            uint8_t line = tiles->lines ? tiles->lines->crossed[tile][move] : 0;
            slides->blank[at] = (struct packed_blank){(uint8_t)cell, tiles->moves[cell],
                                                      (uint8_t)BIT(TILES_MOVES - 1 - move)};
            slides->effect[at][tile] = (struct slide_effect){
                (int8_t)(tiles->away[tile][cell] - tiles->away[tile][blank]), line,
                (int16_t)(moved[blank].codes[line] - moved[cell].codes[line])};
            uint64_t *change =
                &slides->change[slide_change(at, (size_t)tile, tiles_narrow(tiles), words)];
            for (size_t i = 0; i < words; i++)
                change[i] = moved[blank].word[i] - moved[cell].word[i];
        }
}

const struct tiles_slides *tiles_slides_new(const struct tiles *tiles, struct arena *arena)
{
    size_t words = packed_words(tiles_narrow(tiles), tiles->lines || tiles->patterns);
    size_t count =
        slide_change(slide_index((size_t)tiles->cells, 0), 0, tiles_narrow(tiles), words);
    struct tiles_slides *slides = arena_alloc(arena, 1, sizeof *slides + count * sizeof(uint64_t));
    union packed_board blank_in[TILES_MOST] = {0}, moved[TILES_MOST];
    for (int cell = 0; cell < tiles->cells; cell++)
        add_cell(tiles, 0, cell, &blank_in[cell]);
    for (int tile = 1; tile < tiles->cells; tile++) {
        for (int cell = 0; cell < tiles->cells; cell++) {
            moved[cell] = (union packed_board){.word = {0}};
            add_cell(tiles, tile, cell, &moved[cell]);
            for (size_t i = 0; i < words; i++)
                moved[cell].word[i] -= blank_in[cell].word[i];
        }
        tabulate(tiles, tile, moved, words, slides);
    }
    return slides;
}
