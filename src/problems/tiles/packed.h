/* packed.h: a board for the depth-first engine. Everything stored about it is a sum over its cells,
 * packed into 64-bit words. So a child is just its parent plus one row of a table. */
#pragma once
#include "problems/tiles/lines.h"
#include "problems/tiles/patterns.h"

/* Up to 4 by 4, a board needs two words, and two more for linear conflicts or pattern databases. */
enum { PACKED_WORDS = 8, PACKED_SLIDES = TILES_MOST * TILES_MOVES };
union packed_board {
    struct {
        uint64_t tiles; /* four bits for each of the first 16 cells */
        union {
            struct {
                /* Four bits for each cell: the moves from that cell that would raise h. */
                uint64_t rises;
                uint16_t codes[TILES_LINES];
                uint64_t more_rises;
            };
            tiles_keys keys;
        };
        uint64_t more_tiles; /* for 5 by 5: the other cells, and then each tile's fifth bit */
    };
    uint64_t word[PACKED_WORDS];
};
enum { PACKED_FIFTH_BITS = 4 * (TILES_MOST - 16) };

/* The blank, after a slide. It is copied as one word. */
struct packed_blank {
    _Alignas(4) uint8_t cell;
    uint8_t moves, undo; /* as bits: all its moves, and the one that would take the slide back */
};

/* What each slide changes. It is indexed by slide_index(), and then by the tile that slides. */
struct tiles_slides {
    struct packed_blank blank[PACKED_SLIDES];
    struct slide_effect {
        int8_t nearer; /* how much the distance falls */
        uint8_t line;  /* the line whose conflicts may change */
        int16_t code;  /* what is added to that line's code */
    } effect[PACKED_SLIDES][32];
    _Alignas(max_align_t) uint64_t change[]; /* what is added to the words; see slide_change() */
};

const struct tiles_slides *tiles_slides_new(const struct tiles *tiles, struct arena *arena);
union packed_board tiles_pack(const struct tiles *tiles, const uint8_t *board);

static inline bool tiles_narrow(const struct tiles *tiles)
{
    return tiles->side <= 4;
}

static inline size_t packed_words(bool narrow, bool has_tables)
{
    return !narrow ? PACKED_WORDS : has_tables ? 4 : 2;
}

static inline size_t slide_index(size_t blank, move_t move)
{
    return blank * TILES_MOVES + (size_t)move;
}

/* Returns the index in `change` of a slide's first word. */
static inline size_t slide_change(size_t slide, size_t tile, bool narrow, size_t words)
{
    return (slide * (narrow ? 16 : TILES_MOST) + tile) * words;
}

/* Adds two words at a time, which most processors do in one instruction. */
static inline void packed_add(const union packed_board *sums, const uint64_t *change, size_t words,
                              union packed_board *result)
{
    for (size_t i = 0; i < words; i += 2) {
        uint64_t __attribute__((vector_size(2 * sizeof(uint64_t)))) pair, added;
        memcpy(&pair, &sums->word[i], sizeof pair);
        memcpy(&added, &change[i], sizeof added);
        pair += added;
        memcpy(&result->word[i], &pair, sizeof pair);
    }
}

static inline size_t packed_tile(const union packed_board *sums, size_t cell, bool narrow)
{
    if (narrow)
        return sums->tiles >> 4 * cell & 15;
    return (size_t)(((cell < 16 ? sums->tiles : sums->more_tiles) >> cell % 16 * 4 & 15) |
                    (sums->more_tiles >> (PACKED_FIFTH_BITS + cell) & 1) << 4);
}

static inline uint8_t packed_rises(const union packed_board *sums, size_t cell, bool narrow)
{
    return (narrow || cell < 16 ? sums->rises : sums->more_rises) >> cell % 16 * 4 & 15;
}
