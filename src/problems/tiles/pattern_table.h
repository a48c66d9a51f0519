/* pattern_table.h: a pattern database. It knows a few tiles and the blank. All other tiles look
 * alike, and moving them is free. For each placement, it holds the fewest moves that the known
 * tiles must make to reach the goal.
 *
 * An entry is worked out when it is first asked for, and is kept until the program ends. So an easy
 * board pays only for the few entries that it needs, and no caller waits for a whole table. A value
 * never depends on what was asked before. Every function is safe on any thread. */
#pragma once
#include "problems/tiles/tiles.h"

enum { PATTERN_MOST_TILES = 5 };

/* A detour is a move that takes a tile farther from its goal cell. The fewest moves are the
 * Manhattan distance, plus 2 for each detour that cannot be avoided. An entry is the number of
 * those detours times PATTERN_DETOUR, plus one of the others here. */
enum {
    PATTERN_AT_LEAST, /* more detours may be needed; every entry starts as this */
    PATTERN_EXACT,
    PATTERN_RISES, /* exact; add the set of the blank's moves that raise the fewest moves */
    PATTERN_DETOUR = PATTERN_RISES + (1 << TILES_MOVES),
};

/* A key is a number in base side * side. Its last digit is the blank's cell, and the others are the
 * tiles' cells. */
struct pattern_table {
    uint8_t *entries; /* by key */
    int side, count;
    uint32_t homes;       /* the tiles' goal cells, as bits; tile i has the i-th lowest */
    uint32_t blank_homes; /* the blank's goal cell, and all that free moves reach from there */
    uint32_t weight[PATTERN_MOST_TILES];
    uint32_t can_go[TILES_MOVES]; /* the cells that have a neighbour in this direction */
    struct pattern_place {
        uint32_t nearer, farther; /* the neighbouring cells */
    } place[PATTERN_MOST_TILES][TILES_MOST];
    struct pattern_table *next;
};

/* Returns the one table for this goal. It is never freed. */
const struct pattern_table *pattern_table_for(int side, uint32_t homes, int blank_home);

/* Returns an entry as it stands. */
static inline int pattern_table_peek(const struct pattern_table *table, uint32_t key)
{
    return __atomic_load_n(&table->entries[key], __ATOMIC_RELAXED);
}

/* Returns a complete entry, which has its PATTERN_RISES. */
int pattern_table_entry(const struct pattern_table *table, uint32_t key);
