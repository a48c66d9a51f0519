#include "problems/tiles/patterns.h"

/* The group of each goal cell, by the board's side. A group has as many tiles as a table of 16 MB
 * can know. Tiles that are close together get in each other's way most, and a group that surrounds
 * the blank also knows how a solution must end. */
static const char *const layouts[TILES_SIDE + 1] = {
    [3] = "AAA"
          "ABB"
          "BB_",
    [4] = "ABBB"
          "AABB"
          "AACC"
          "CCC_",
    [5] = "AABBB"
          "AACCB"
          "DDCCF"
          "DEEFF"
          "DEEF_",
};

/* Flips the board to bring the goal's blank near the last cell. The second split then swaps the
 * rows with the columns. */
static int turn(const struct tiles *tiles, int split, int cell)
{
    int side = tiles->side, blank = tiles_cell_of(tiles->goal, 0);
    int row = blank / side < side / 2 ? side - 1 - cell / side : cell / side;
    int column = blank % side < side / 2 ? side - 1 - cell % side : cell % side;
    return split ? column * side + row : row * side + column;
}

static void tabulate_rises(const struct tiles *tiles, struct tiles_split *split)
{
    int inner = tiles->side + 1; /* a cell that has all four moves */
    uint8_t back[1 << TILES_MOVES] = {0};
    for (int move = 0; move < TILES_MOVES; move++) {
        int step = split->turned[inner + tiles->steps[move]] - split->turned[inner], turned = 0;
        while (tiles->steps[turned] != step)
            turned++;
        for (int rises = 0; rises < COUNT(back); rises++)
            back[rises] |= (uint8_t)((rises >> turned & 1) << move);
    }
    for (int entry = 0; entry < COUNT(split->rises); entry++) {
        int rises = entry % PATTERN_DETOUR - PATTERN_RISES;
        split->rises[entry] = rises < 0 ? TILES_UNFILLED : back[rises];
    }
}

/* If the goal has a tile in the layout's last cell, it joins the group that the blank is in. */
static void make_split(const struct tiles *tiles, struct tiles_patterns *patterns, int number)
{
    struct tiles_split *split = &patterns->split[number];
    const char *layout = layouts[tiles->side];
    uint8_t goal[TILES_MOST] = {0};
    for (int cell = 0; cell < tiles->cells; cell++) {
        split->turned[cell] = (uint8_t)turn(tiles, number, cell);
        goal[split->turned[cell]] = tiles->goal[cell];
    }
    int blank = tiles_cell_of(goal, 0);
    for (int group = 0; group < patterns->groups; group++) {
        uint32_t homes = 0;
        for (int cell = 0; cell < tiles->cells; cell++)
            if (goal[cell] && layout[layout[cell] == '_' ? blank : cell] == 'A' + group)
                homes |= 1U << cell;
        split->table[group] = pattern_table_for(tiles, homes, blank);
        for (int i = 0; homes; homes &= homes - 1, i++) {
            split->group[goal[bits_first(homes)]] = (uint8_t)group;
            split->weight[goal[bits_first(homes)]] = split->table[group]->weight[i];
        }
    }
    tabulate_rises(tiles, split);
}

const struct tiles_patterns *tiles_patterns_new(const struct tiles *tiles, struct arena *arena)
{
    struct tiles_patterns *patterns = arena_alloc(arena, 1, sizeof *patterns);
    patterns->splits = tiles->heuristic == TILES_PATTERNS_MAX ? 2 : 1;
    patterns->groups = layouts[tiles->side][tiles->cells - 2] - 'A' + 1;
    for (int split = 0; split < patterns->splits; split++)
        make_split(tiles, patterns, split);
    return patterns;
}

void tiles_patterns_add(const struct tiles_patterns *patterns, int tile, int cell, tiles_keys keys)
{
    for (int number = 0; number < patterns->splits; number++) {
        const struct tiles_split *split = &patterns->split[number];
        keys[split->group[tile]][number] += split->weight[tile] * split->turned[cell];
        for (int group = 0; !tile && group < patterns->groups; group++)
            keys[group][number] += split->turned[cell];
    }
}

struct tiles_lookup tiles_patterns_lookup(const struct tiles *tiles, const uint8_t *board,
                                          int number)
{
    const struct tiles_split *split = &tiles->patterns->split[number];
    struct tiles_lookup lookup = {.split = number};
    tiles_keys keys = {{0}};
    for (int cell = 0; cell < tiles->cells; cell++) {
        tiles_patterns_add(tiles->patterns, board[cell], cell, keys);
        lookup.distance[split->group[board[cell]]] += tiles->away[board[cell]][cell];
    }
    for (int group = 0; group < tiles->patterns->groups; group++) {
        int detours =
            pattern_table_entry(split->table[group], keys[group][number]) / PATTERN_DETOUR;
        lookup.moves[group] = lookup.distance[group] + 2 * detours;
        lookup.sum += lookup.moves[group];
    }
    return lookup;
}

struct tiles_lookup tiles_patterns_best(const struct tiles *tiles, const uint8_t *board)
{
    struct tiles_lookup best = tiles_patterns_lookup(tiles, board, 0);
    for (int split = 1; split < tiles->patterns->splits; split++) {
        struct tiles_lookup other = tiles_patterns_lookup(tiles, board, split);
        best = other.sum > best.sum ? other : best;
    }
    return best;
}
