/* patterns.h: the additive pattern-database heuristic. A split divides the tiles into groups, and
 * each group has a table (pattern_table.h). A move slides one tile, so it counts in one table only,
 * and the tables' values may be added. With two splits, h is the larger of the two sums. */
#pragma once
#include "problems/tiles/pattern_table.h"

enum { TILES_SPLITS = 2, TILES_GROUPS = 6, TILES_NARROW_GROUPS = 3 /* on a 4 by 4 board */ };
enum { TILES_UNFILLED = 1 << TILES_MOVES };

/* A board's key in each table. */
typedef uint32_t tiles_keys[TILES_GROUPS][TILES_SPLITS];

/* A split turns the board to fit one fixed layout of groups. So its tables serve both splits, and
 * most of them serve every goal. */
struct tiles_split {
    const struct pattern_table *table[TILES_GROUPS];
    uint8_t group[TILES_MOST];   /* by tile */
    uint32_t weight[TILES_MOST]; /* of each tile's digit in its group's key */
    uint8_t turned[TILES_MOST];  /* by cell */
    /* By entry: its rises, turned back to this board; or TILES_UNFILLED if it has none yet. */
    uint8_t rises[UINT8_MAX + 1];
};

struct tiles_patterns {
    int splits, groups;
    struct tiles_split split[TILES_SPLITS];
};

/* What one split says of a board. `distance` is the Manhattan distance of each group. */
struct tiles_lookup {
    int split, moves[TILES_GROUPS], distance[TILES_GROUPS], sum;
};

const struct tiles_patterns *tiles_patterns_new(const struct tiles *tiles, struct arena *arena);
/* Adds to `keys` the part of one tile in one cell. The blank, tile 0, has a part in every key. */
void tiles_patterns_add(const struct tiles_patterns *patterns, int tile, int cell, tiles_keys keys);
struct tiles_lookup tiles_patterns_lookup(const struct tiles *tiles, const uint8_t *board,
                                          int number);
/* The lookup with the larger sum, which is h. The first split wins a tie. */
struct tiles_lookup tiles_patterns_best(const struct tiles *tiles, const uint8_t *board);

/* Returns the blank's moves that add 1 to a split's sum. Each of the others takes 1 away. */
static inline unsigned tiles_patterns_rises(const struct tiles_patterns *patterns, int number,
                                            int groups, tiles_keys keys)
{
    const struct tiles_split *split = &patterns->split[number];
    unsigned all = 0;
#pragma GCC unroll 3
    for (int group = 0; group < groups; group++) {
        unsigned rises = split->rises[pattern_table_peek(split->table[group], keys[group][number])];
        if (__builtin_expect(rises == TILES_UNFILLED, 0))
            rises = split->rises[pattern_table_entry(split->table[group], keys[group][number])];
        all |= rises;
    }
    return all;
}
