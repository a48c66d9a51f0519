/* Threads share the entries without a lock. Whatever a thread stores is true, so if it overwrites
 * a better fact that another has just stored, the only loss is some repeated work. */
#include "problems/tiles/pattern_table.h"

#include <assert.h>

struct placement {
    uint32_t key, taken; /* `taken` has the tiles' cells as bits */
    uint8_t blank, cell[PATTERN_MOST_TILES];
};

/* The cells that the blank reaches by free moves. They all have the same number of detours. */
static uint32_t region_of(const struct pattern_table *table, uint32_t taken, int blank)
{
    const uint32_t *can_go = table->can_go;
    uint32_t region = 1U << blank;
    for (uint32_t before = 0; region != before;) {
        before = region;
        region |=
            ((region & can_go[TILES_RIGHT]) << 1 | (region & can_go[TILES_LEFT]) >> 1) & ~taken;
        region |= ((region & can_go[TILES_DOWN]) << table->side | region >> table->side) & ~taken;
    }
    return region;
}

/* Returns the block that holds a key's entry, and adds it if there is none yet. */
static uint8_t *block_of(const struct pattern_table *table, uint32_t key)
{
    uint8_t **link = &table->blocks[key / PATTERN_BLOCK];
    uint8_t *block = __atomic_load_n(link, __ATOMIC_ACQUIRE);
    if (block)
        return block;
    uint8_t *fresh = xcalloc(PATTERN_BLOCK, 1);
    if (__atomic_compare_exchange_n(link, &block, fresh, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))
        return fresh;
    free(fresh); /* another thread has just added `block` */
    return block;
}

/* Stores an entry for each of these cells of the blank. The last digit of `tiles_key` is 0. */
static void store(const struct pattern_table *table, uint32_t tiles_key, uint32_t blanks, int entry)
{
    assert(entry <= UINT8_MAX);
    uint8_t *row = block_of(table, tiles_key) + tiles_key % PATTERN_BLOCK;
    for (; blanks; blanks &= blanks - 1)
        __atomic_store_n(&row[bits_first(blanks)], (uint8_t)entry, __ATOMIC_RELAXED);
}

/* A slide of a known tile is the number tile * TILES_MOVES + its direction, plus DETOUR if it is
 * one. Returns the set of the slides that end in one of these cells. */
enum { DETOUR = 32 };
static uint64_t slides_into(const struct pattern_table *table, const struct placement *at,
                            uint32_t cells)
{
    uint64_t slides = 0;
    for (int tile = 0; tile < table->count; tile++) {
        uint64_t open = 0, nearer = table->nearer[tile][at->cell[tile]];
        for (int move = 0; move < TILES_MOVES; move++)
            open |= (cells >> table->beside[at->cell[tile]][move] & 1) << move;
        slides |= ((open & nearer) | (open & ~nearer) << DETOUR) << tile * TILES_MOVES;
    }
    return slides;
}

/* The blank first goes to the end of the slide, for free. */
static inline uint32_t key_after(const struct pattern_table *table, const struct placement *at,
                                 unsigned slide)
{
    unsigned tile = slide % DETOUR / TILES_MOVES;
    uint32_t from = at->cell[tile], to = table->beside[from][slide % TILES_MOVES];
    return at->key + (to - from) * table->weight[tile] + from - at->blank;
}

/* What the table says of finishing with `detours`, if the first move is this slide and fewer are
 * known not to do: PATTERN_AT_LEAST if it does not know, and PATTERN_DETOUR or more for "no". */
static inline int entry_over(const struct pattern_table *table, const struct placement *at,
                             unsigned slide, int detours)
{
    int left = detours - (int)(slide / DETOUR);
    return MAX(pattern_table_peek(table, key_after(table, at, slide)) - left * PATTERN_DETOUR, 0);
}

static bool search(const struct pattern_table *table, const struct placement *at, int detours);

/* Returns true if `detours` are enough, starting with this slide. Fewer must be known not to be. */
static bool enough_with(const struct pattern_table *table, const struct placement *at,
                        unsigned slide, int detours)
{
    int over = entry_over(table, at, slide, detours);
    if (over != PATTERN_AT_LEAST)
        return over < PATTERN_DETOUR;
    unsigned tile = slide % DETOUR / TILES_MOVES;
    struct placement next = *at;
    next.key = key_after(table, at, slide);
    next.blank = at->cell[tile];
    next.cell[tile] = table->beside[next.blank][slide % TILES_MOVES];
    next.taken ^= 1U << next.blank | 1U << next.cell[tile];
    return search(table, &next, detours - (int)(slide / DETOUR));
}

/* Finds out whether `detours` are enough, given that fewer are not, and stores the answer. This is
 * one round of IDA* towards the goal, with the table as its memo. */
static bool search(const struct pattern_table *table, const struct placement *at, int detours)
{
    uint32_t region = region_of(table, at->taken, at->blank);
    uint64_t slides = slides_into(table, at, region) & (detours ? UINT64_MAX : bits_below(DETOUR));
    uint64_t unknown = 0;
    bool enough = false;
    /* Often some slide is already known to work, so all are looked up before any is searched. */
    for (; slides; slides &= slides - 1) {
        int over = entry_over(table, at, (unsigned)bits_first(slides), detours);
        enough |= (over != PATTERN_AT_LEAST) & (over < PATTERN_DETOUR);
        unknown |= (uint64_t)(over == PATTERN_AT_LEAST) << bits_first(slides);
    }
    for (; unknown && !enough; unknown &= unknown - 1)
        enough = enough_with(table, at, (unsigned)bits_first(unknown), detours);
    store(table, at->key - at->blank, region,
          detours * PATTERN_DETOUR + (enough ? PATTERN_EXACT : PATTERN_DETOUR));
    return enough;
}

static struct placement placement_of(const struct pattern_table *table, uint32_t key)
{
    uint32_t cells = (uint32_t)(table->side * table->side);
    struct placement at = {.key = key, .blank = (uint8_t)(key % table->weight[0])};
    key /= table->weight[0];
    for (int tile = 0; tile < MIN(table->count, PATTERN_MOST_TILES); tile++, key /= cells) {
        at.cell[tile] = (uint8_t)(key % cells);
        at.taken |= 1U << at.cell[tile];
    }
    return at;
}

/* A slide of a known tile changes the fewest moves by exactly 1. They fall if a best way can start
 * with that slide. The blank goes in the opposite direction. */
static int rises_of(const struct pattern_table *table, const struct placement *at, int detours)
{
    int rises = 0;
    for (uint64_t slides = slides_into(table, at, 1U << at->blank); slides; slides &= slides - 1) {
        unsigned slide = (unsigned)bits_first(slides);
        bool falls = (detours || slide < DETOUR) && enough_with(table, at, slide, detours);
        rises |= !falls << (TILES_MOVES - 1 - slide % TILES_MOVES);
    }
    return rises;
}

int pattern_table_entry(const struct pattern_table *table, uint32_t key)
{
    int entry = pattern_table_peek(table, key), detours = entry / PATTERN_DETOUR;
    if (entry % PATTERN_DETOUR >= PATTERN_RISES)
        return entry;
    struct placement at = placement_of(table, key);
    while (entry % PATTERN_DETOUR == PATTERN_AT_LEAST && !search(table, &at, detours))
        detours++;
    entry = detours * PATTERN_DETOUR + PATTERN_RISES + rises_of(table, &at, detours);
    store(table, key - at.blank, 1U << at.blank, entry);
    return entry;
}

/* Completes a table that has its board and its goal. Only the goal's entries are known at first. */
static void fill_in(struct pattern_table *table)
{
    int side = table->side, cells = side * side;
    uint32_t keys = cells <= 16 ? 16 : 32, goal_key = 0;
    for (uint32_t homes = table->homes; homes; homes &= homes - 1, keys *= (uint32_t)cells) {
        int home = bits_first(homes);
        goal_key += keys * (uint32_t)home;
        for (int cell = 0; cell < cells; cell++)
            for (int move = 0; move < TILES_MOVES; move++)
                if (tiles_manhattan(side, table->beside[cell][move], home) <
                    tiles_manhattan(side, cell, home))
                    table->nearer[table->count][cell] |= (uint8_t)BIT(move);
        table->weight[table->count++] = keys;
    }
    table->blocks = xcalloc(keys / PATTERN_BLOCK + 1, sizeof *table->blocks);
    store(table, goal_key, table->blank_homes, PATTERN_EXACT);
}

/* Replaces `*wanted`, which has only its board and its goal, with the table in the list. */
static void find_or_add(void *wanted)
{
    static struct pattern_table *tables;
    struct pattern_table **goal = wanted, *table = tables;
    while (table && (table->side != (*goal)->side || table->homes != (*goal)->homes ||
                     table->blank_homes != (*goal)->blank_homes))
        table = table->next;
    if (!table) {
        table = xmemdup(*goal, sizeof *table);
        fill_in(table);
        table->next = tables;
        tables = table;
    }
    *goal = table;
}

const struct pattern_table *pattern_table_for(const struct tiles *tiles, uint32_t homes,
                                              int blank_home)
{
    struct pattern_table goal = {.side = tiles->side, .homes = homes}, *table = &goal;
    for (int cell = 0; cell < tiles->cells; cell++)
        for (int move = 0; move < TILES_MOVES; move++) {
            bool can_go = tiles->moves[cell] >> move & 1;
            goal.can_go[move] |= (uint32_t)can_go << cell;
            goal.beside[cell][move] = (uint8_t)(cell + can_go * tiles->steps[move]);
        }
    goal.blank_homes = region_of(&goal, homes, blank_home);
    prepare_shared(&(bool){false}, find_or_add, (void *)&table); /* for its lock */
    return table;
}
