#include "engine/memo.h"

#include "base/mem.h"
#include "base/rng.h"

#include <stdlib.h>
#include <string.h>

/* Entries are allocated in blocks, and the hash index is split into shards that grow separately. So
 * no write has to move so much memory that the screen would pause. */
enum { BLOCK = 1024, SHARD_BITS = 8, SHARDS = 1 << SHARD_BITS };
#define IS_OLD_VERSION 0x80000000U /* set in a number that refers to `old_versions` */

struct memo_entry {
    struct memo_note note;
    uint64_t written;
    uint32_t older; /* the number of the key's previous version, from 1; 0 if there is none */
    uint32_t hash;
    uint64_t key[];
};

/* A compact copy of an overwritten entry that had no move, and whose source was the step that wrote
 * it. It saves memory, since a dominance memo has several such versions for each key. */
struct old_version {
    double value;
    uint32_t lasted; /* how many steps passed before it was overwritten */
    uint32_t older;
};

struct pool {
    char **blocks;
    size_t room, item_size;
    uint32_t count;
};

struct memo_shard {
    uint32_t *slots;
    uint32_t size, used;
};

struct memo {
    int key_words;
    bool history;
    const struct memo *base;
    uint64_t base_step, latest;
    struct memo_shard shards[SHARDS];
    struct pool entries; /* each key's newest version, in the order that the keys first came */
    struct pool old_entries, old_versions; /* the overwritten versions, whole or compact */
    size_t bytes;
};

struct memo *memo_new(int key_words, bool history)
{
    struct memo *memo = xcalloc(1, sizeof *memo);
    memo->key_words = key_words;
    memo->history = history;
    memo->entries.item_size = sizeof(struct memo_entry) + (size_t)key_words * sizeof(uint64_t);
    memo->old_entries.item_size = sizeof(struct memo_entry);
    memo->old_versions.item_size = sizeof(struct old_version);
    return memo;
}

struct memo *memo_over(const struct memo *base, uint64_t step)
{
    struct memo *memo = memo_new(base->key_words, true);
    memo->base = base;
    memo->base_step = step;
    return memo;
}

static void pool_free(struct pool *pool)
{
    for (size_t i = 0; i * BLOCK < pool->count; i++)
        free(pool->blocks[i]);
    free(pool->blocks);
}

void memo_free(void *table)
{
    struct memo *memo = table;
    for (int i = 0; i < SHARDS; i++)
        free(memo->shards[i].slots);
    pool_free(&memo->entries);
    pool_free(&memo->old_entries);
    pool_free(&memo->old_versions);
    free(memo);
}

size_t memo_bytes(const void *table)
{
    return ((const struct memo *)table)->bytes;
}

static void *pool_at(const struct pool *pool, uint32_t number)
{
    return pool->blocks[(number - 1) / BLOCK] + (number - 1) % BLOCK * pool->item_size;
}

static struct memo_entry *entry_at(const struct memo *memo, uint32_t number)
{
    return pool_at(&memo->entries, number);
}

static uint64_t hash_of(const struct memo *memo, const uint64_t *key)
{
    uint64_t hash = 0;
    for (int i = 0; i < memo->key_words; i++)
        hash = rng_mix(hash + key[i] + 1);
    return hash;
}

/* For so few words, a call to memcmp() would be slower. */
static bool same_key(const struct memo *memo, const uint64_t *a, const uint64_t *b)
{
    for (int i = 0; i < memo->key_words; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

/* Returns the slot that holds the key's newest entry, or the empty slot where it belongs. */
static uint32_t *slot_of(const struct memo *memo, const struct memo_shard *shard,
                         const uint64_t *key, uint32_t hash)
{
    for (uint32_t at = hash;; at++) {
        uint32_t *slot = &shard->slots[at & (shard->size - 1)];
        if (!*slot)
            return slot;
        const struct memo_entry *entry = entry_at(memo, *slot);
        if (entry->hash == hash && same_key(memo, entry->key, key))
            return slot;
    }
}

/* Follows a key's versions back from the newest, to the last one written at or before `step`. */
static bool read_version(const struct memo *memo, uint32_t number, uint64_t step,
                         struct memo_note *note)
{
    const struct pool *pool = &memo->entries;
    for (uint64_t written = 0; number; pool = &memo->old_entries) {
        if (number & IS_OLD_VERSION) {
            const struct old_version *old_version =
                pool_at(&memo->old_versions, number & ~IS_OLD_VERSION);
            written -= old_version->lasted;
            *note = (struct memo_note){.value = old_version->value, .source = written};
            number = old_version->older;
        } else {
            const struct memo_entry *entry = pool_at(pool, number);
            written = entry->written;
            *note = entry->note;
            number = entry->older;
        }
        if (written <= step)
            return true;
    }
    return false;
}

bool memo_get(const struct memo *memo, const uint64_t *key, uint64_t step, struct memo_note *note)
{
    uint64_t hash = hash_of(memo, key);
    for (; memo; step = memo->base_step, memo = memo->base) {
        const struct memo_shard *shard = &memo->shards[hash >> (64 - SHARD_BITS)];
        if (shard->size &&
            read_version(memo, *slot_of(memo, shard, key, (uint32_t)hash), step, note))
            return true;
    }
    return false;
}

/* How many of the table's own keys had been written by `step`, found by binary search. */
static uint32_t count_at(const struct memo *memo, uint64_t step)
{
    uint32_t low = 0, high = memo->entries.count;
    while (low < high) {
        uint32_t middle = high - (high - low) / 2;
        if (read_version(memo, middle, step, &(struct memo_note){0}))
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

int memo_newest_keys(const struct memo *memo, uint64_t step, const uint64_t **keys, int room)
{
    int count = 0;
    for (; memo; step = memo->base_step, memo = memo->base)
        for (uint32_t number = count_at(memo, step); number && count < room; number--) {
            const uint64_t *key = entry_at(memo, number)->key;
            if (!memo->base || !memo_get(memo->base, key, memo->base_step, &(struct memo_note){0}))
                keys[count++] = key;
        }
    return count;
}

static void grow(struct memo *memo, struct memo_shard *shard)
{
    struct memo_shard old = *shard;
    shard->size = MAX(8, old.size * 2);
    shard->slots = xcalloc(shard->size, sizeof *shard->slots);
    memo->bytes += (shard->size - old.size) * sizeof *shard->slots;
    for (uint32_t i = 0; i < old.size; i++)
        if (old.slots[i]) {
            const struct memo_entry *entry = entry_at(memo, old.slots[i]);
            *slot_of(memo, shard, entry->key, entry->hash) = old.slots[i];
        }
    free(old.slots);
}

static uint32_t pool_add(struct memo *memo, struct pool *pool)
{
    if (pool->count % BLOCK == 0) {
        RESERVE(pool->blocks, pool->room, pool->count / BLOCK + 1);
        pool->blocks[pool->count / BLOCK] = xrealloc(NULL, BLOCK * pool->item_size);
        memo->bytes += BLOCK * pool->item_size;
    }
    return ++pool->count;
}

/* Copies an entry that `step` is about to overwrite, and returns the copy's number. */
static uint32_t save_version(struct memo *memo, const struct memo_entry *entry, uint64_t step)
{
    uint64_t lasted = step - entry->written;
    if (entry->note.move || entry->note.source != entry->written || lasted > UINT32_MAX) {
        uint32_t number = pool_add(memo, &memo->old_entries);
        *(struct memo_entry *)pool_at(&memo->old_entries, number) = *entry;
        return number;
    }
    uint32_t number = pool_add(memo, &memo->old_versions);
    struct old_version *old_version = pool_at(&memo->old_versions, number);
    *old_version = (struct old_version){entry->note.value, (uint32_t)lasted, entry->older};
    return number | IS_OLD_VERSION;
}

bool memo_put(struct memo *memo, const uint64_t *key, uint64_t step, struct memo_note note,
              size_t budget)
{
    if (step <= memo->latest)
        return true;
    if (memo->bytes > budget ||
        memo->entries.count + memo->old_entries.count + memo->old_versions.count ==
            IS_OLD_VERSION - 1)
        return false;
    memo->latest = step;
    uint64_t hash = hash_of(memo, key);
    struct memo_shard *shard = &memo->shards[hash >> (64 - SHARD_BITS)];
    if (shard->used * 2 >= shard->size)
        grow(memo, shard);
    uint32_t *slot = slot_of(memo, shard, key, (uint32_t)hash);
    uint32_t older = memo->history && *slot ? save_version(memo, entry_at(memo, *slot), step) : 0;
    if (!*slot) {
        shard->used++;
        *slot = pool_add(memo, &memo->entries);
    }
    struct memo_entry *entry = entry_at(memo, *slot);
    *entry =
        (struct memo_entry){.note = note, .written = step, .older = older, .hash = (uint32_t)hash};
    memcpy(entry->key, key, (size_t)memo->key_words * sizeof *key);
    return true;
}
