/* hash.c: puts the right half's sums into a hash table, one sum in each step. */
#include "engine/mitm/stages.h"

size_t mitm_slot(const struct mitm *mitm, int64_t key)
{
    const struct sum_table *table = &mitm->table;
    const struct sum_list right = mitm->lists[RIGHT];
    /* The key is mixed, since its low bits are all equal if the values share a power of two. */
    size_t slot = (rng_mix((uint64_t)key) >> 32) * table->size >> 32;
    while (table->slots[slot].count &&
           sum_at(right, table->slots[slot].first) >> mitm->sums->tag_bits != key)
        slot = slot + 1 == table->size ? 0 : slot + 1;
    return slot;
}

/* A clone may have filled the table further, so the sums stored by this step are counted again. */
size_t mitm_slot_count(const struct mitm *mitm, size_t slot)
{
    enum { LONG_LIST = 1 << 12 };
    const struct sum_list *right = &mitm->lists[RIGHT];
    struct sum_slot held = mitm->table.slots[slot];
    size_t stored = mitm->table.stored, count = 0;
    if (!held.count || held.first >= stored)
        return 0;
    if (stored == right->count)
        return held.count;
    if (stored > LONG_LIST)
        return UNCOUNTED_SLOT;
    for (size_t i = held.first; i < stored; i++)
        count += !((sum_at(*right, i) ^ sum_at(*right, held.first)) >> mitm->sums->tag_bits);
    return count;
}

void mitm_fill_begin(struct mitm *mitm)
{
    struct sum_table *table = &mitm->table;
    size_t count = mitm->lists[RIGHT].count;
    table->size = count + count / 2 + 1;
    table->slots = mitm_alloc(mitm, table->size, sizeof *table->slots, true, NULL);
    if (table->slots && mitm->sums->aim == AIM_DISTINCT)
        table->chain = mitm_alloc(mitm, count, sizeof *table->chain, true, NULL);
    mitm_step(mitm, EVENT_ROUND, STEP_TABLE);
}

bool mitm_fill_step(struct mitm *mitm)
{
    struct mitm_tables *tables = mitm->run.shared->tables;
    struct sum_table *table = &mitm->table;
    if (table->stored == mitm->lists[RIGHT].count)
        return false;
    uint32_t place = (uint32_t)table->stored++;
    mitm->pair.right = place;
    mitm->pair.slot = mitm_slot(mitm, sum_at(mitm->lists[RIGHT], place) >> mitm->sums->tag_bits);
    mitm->looks++;
    mitm_step(mitm, EVENT_PUSH, STEP_STORE);
    if (place < tables->stored)
        return true;
    tables->stored++;
    struct sum_slot *slot = &table->slots[mitm->pair.slot];
    if (!slot->count++) {
        slot->first = place;
    } else if (table->chain) {
        table->chain[place] = table->chain[slot->first];
        table->chain[slot->first] = place;
    }
    return true;
}
