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

static void store(const struct pattern_table *table, uint32_t key, int entry)
{
    assert(entry <= UINT8_MAX);
    __atomic_store_n(&table->entries[key], (uint8_t)entry, __ATOMIC_RELAXED);
}

/* `tiles_key` is a key whose last digit is 0. */
static void store_region(const struct pattern_table *table, uint32_t tiles_key, uint32_t region,
                         int entry)
{
    for (; region; region &= region - 1)
        store(table, tiles_key + (uint32_t)bits_first(region), entry);
}

/* The blank goes to cell `to` for free, and then this tile slides there. */
static uint32_t key_after(const struct pattern_table *table, const struct placement *at, int tile,
                          int to)
{
    return at->key + (uint32_t)(to - at->cell[tile]) * table->weight[tile] + at->cell[tile] -
           at->blank;
}

static bool search(const struct pattern_table *table, const struct placement *at, int detours);

/* Returns true if `detours` are enough after that slide. The caller knows that fewer are not. */
static bool enough_after(const struct pattern_table *table, const struct placement *at, int tile,
                         int to, int detours)
{
    uint32_t key = key_after(table, at, tile, to);
    int over = pattern_table_peek(table, key) - detours * PATTERN_DETOUR;
    if (over > PATTERN_AT_LEAST)
        return over < PATTERN_DETOUR;
    struct placement next = *at;
    next.key = key;
    next.taken ^= 1U << at->cell[tile] | 1U << to;
    next.blank = at->cell[tile];
    next.cell[tile] = (uint8_t)to;
    return search(table, &next, detours);
}

/* Finds out whether `detours` are enough, given that fewer are not, and stores the answer. This is
 * one round of IDA* towards the goal, with the table as its memo. */
static bool search(const struct pattern_table *table, const struct placement *at, int detours)
{
    struct slide {
        int tile, to, detours;
    } slides[PATTERN_MOST_TILES * TILES_MOVES];
    uint32_t region = region_of(table, at->taken, at->blank);
    int count = 0;
    for (int left = detours; left >= 0 && left >= detours - 1; left--)
        for (int tile = 0; tile < table->count; tile++) {
            const struct pattern_place *place = &table->place[tile][at->cell[tile]];
            uint32_t open = (left == detours ? place->nearer : place->farther) & region;
            for (; open; open &= open - 1)
                slides[count++] = (struct slide){tile, bits_first(open), left};
        }
    /* Often some slide is already known to work, so all are looked up before any is searched. */
    bool enough = false;
    for (const struct slide *slide = slides; slide < slides + count; slide++) {
        int over = pattern_table_peek(table, key_after(table, at, slide->tile, slide->to)) -
                   slide->detours * PATTERN_DETOUR;
        enough |= (over > PATTERN_AT_LEAST) & (over < PATTERN_DETOUR);
    }
    for (const struct slide *slide = slides; slide < slides + count && !enough; slide++)
        enough = enough_after(table, at, slide->tile, slide->to, slide->detours);
    store_region(table, at->key - at->blank, region,
                 detours * PATTERN_DETOUR + (enough ? PATTERN_EXACT : PATTERN_DETOUR));
    return enough;
}

static struct placement placement_of(const struct pattern_table *table, uint32_t key)
{
    uint32_t cells = (uint32_t)(table->side * table->side);
    struct placement at = {.key = key, .blank = (uint8_t)(key % cells)};
    for (int tile = 0; tile < MIN(table->count, PATTERN_MOST_TILES); tile++) {
        key /= cells;
        at.cell[tile] = (uint8_t)(key % cells);
        at.taken |= 1U << at.cell[tile];
    }
    return at;
}

/* A slide of a known tile changes the fewest moves by exactly 1. They fall if the rest can still be
 * done with the detours that the slide leaves. */
static int rises_of(const struct pattern_table *table, const struct placement *at, int detours)
{
    int rises = 0;
    for (int tile = 0; tile < table->count; tile++) {
        const struct pattern_place *place = &table->place[tile][at->cell[tile]];
        if (!((place->nearer | place->farther) >> at->blank & 1))
            continue;
        int left = detours - (int)(place->farther >> at->blank & 1);
        if (left < 0 || !enough_after(table, at, tile, at->blank, left))
            rises |= 1 << tiles_move_between(at->blank, at->cell[tile]);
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
    store(table, key, entry);
    return entry;
}

static struct pattern_place place_of(int side, int cell, int home)
{
    struct pattern_place place = {0};
    for (int to = 0; to < side * side; to++) {
        bool nearer = tiles_manhattan(side, to, home) < tiles_manhattan(side, cell, home);
        if (tiles_manhattan(side, cell, to) == 1)
            *(nearer ? &place.nearer : &place.farther) |= 1U << to;
    }
    return place;
}

/* Completes a table that has its goal. Only the goal's own entries are known at first. */
static struct pattern_table *table_new(const struct pattern_table *goal)
{
    struct pattern_table *table = xmemdup(goal, sizeof *goal);
    uint32_t cells = (uint32_t)(table->side * table->side), keys = cells, goal_key = 0;
    for (uint32_t homes = table->homes; homes; homes &= homes - 1, keys *= cells) {
        goal_key += keys * (uint32_t)bits_first(homes);
        for (int cell = 0; cell < (int)cells; cell++)
            table->place[table->count][cell] = place_of(table->side, cell, bits_first(homes));
        table->weight[table->count++] = keys;
    }
    table->entries = xcalloc(keys, 1); /* the system supplies a page only when it is first used */
    store_region(table, goal_key, table->blank_homes, PATTERN_EXACT);
    return table;
}

const struct pattern_table *pattern_table_for(int side, uint32_t homes, int blank_home)
{
    static struct pattern_table *tables;
    struct pattern_table goal = {.side = side, .homes = homes};
    for (int cell = 0; cell < side * side; cell++)
        for (int move = 0; move < TILES_MOVES; move++)
            goal.can_go[move] |= (tiles_moves_at(side, cell) >> move & 1U) << cell;
    goal.blank_homes = region_of(&goal, homes, blank_home);
    for (struct pattern_table **link = &tables;;) {
        struct pattern_table *table = __atomic_load_n(link, __ATOMIC_ACQUIRE);
        if (!table) {
            struct pattern_table *fresh = table_new(&goal);
            if (__atomic_compare_exchange_n(link, &table, fresh, false, __ATOMIC_ACQ_REL,
                                            __ATOMIC_ACQUIRE))
                return fresh;
            free(fresh->entries); /* another thread has just added `table` */
            free(fresh);
        }
        if (table->side == side && table->homes == homes && table->blank_homes == goal.blank_homes)
            return table;
        link = &table->next;
    }
}
