/* pattern_table.h: a pattern database. It knows a few tiles and the blank. All other tiles look
 * alike, and moving them is free. For each placement, it holds the fewest moves that the known
 * tiles must make to reach the goal.
 *
 * An entry is worked out when it is first asked for, and is kept until the program ends. So an easy
 * board pays only for the few entries that it needs, and no caller waits for a whole table. A value
 * never depends on what was asked before. Every function is safe on any thread. */
#pragma once
#include "problems/tiles/tiles.h"

enum { PATTERN_MOST_TILES = 5, PATTERN_BLOCK = 256 };

/* A detour is a move that takes a tile farther from its goal cell. The fewest moves are the
 * Manhattan distance, plus 2 for each detour that cannot be avoided. An entry is the number of
 * those detours times PATTERN_DETOUR, plus one of the others here. */
enum {
    PATTERN_AT_LEAST, /* more detours may be needed; every entry starts as this */
    PATTERN_EXACT,
    PATTERN_RISES, /* exact; add the set of the blank's moves that raise the fewest moves */
    PATTERN_DETOUR = PATTERN_RISES + (1 << TILES_MOVES),
};

/* A key is the blank's cell, plus each tile's cell times its weight. The first weight is a power of
 * two, so the entries of one placement of the tiles are in one block. */
struct pattern_table {
    /* The entries, by key, in blocks that are NULL until one of theirs is stored. An easy board
     * needs few entries, but far apart, and would take a page fault for most of them in one array.
     */
    uint8_t **blocks;
    int side, count;
    uint32_t homes;       /* the tiles' goal cells, as bits; tile i has the i-th lowest */
    uint32_t blank_homes; /* the blank's goal cell, and all that free moves reach from there */
    uint32_t weight[PATTERN_MOST_TILES];
    uint32_t can_go[TILES_MOVES];            /* the cells that have a neighbour in this direction */
    uint8_t beside[TILES_MOST][TILES_MOVES]; /* that neighbour, or else the cell itself */
    uint8_t nearer[PATTERN_MOST_TILES]
                  [TILES_MOST]; /* the directions towards the tile's goal cell */
    struct pattern_table *next;
};

/* Returns the one table for this goal, on a board like that of `tiles`. It is never freed. */
const struct pattern_table *pattern_table_for(const struct tiles *tiles, uint32_t homes,
                                              int blank_home);

/* Returns an entry as it stands. */
static inline int pattern_table_peek(const struct pattern_table *table, uint32_t key)
{
    const uint8_t *block = __atomic_load_n(&table->blocks[key / PATTERN_BLOCK], __ATOMIC_ACQUIRE);
    return block ? __atomic_load_n(&block[key % PATTERN_BLOCK], __ATOMIC_RELAXED)
                 : PATTERN_AT_LEAST;
}

/* Returns a complete entry, which has its PATTERN_RISES. */
int pattern_table_entry(const struct pattern_table *table, uint32_t key);
