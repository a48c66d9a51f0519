#include "search/memo.h"

#include "base/mem.h"
#include "base/rng.h"

#include <stdlib.h>
#include <string.h>

/* Entries sit in blocks, and the index is in shards that grow apart, so no write ever moves
 * enough memory to hold up the screen. */
enum { BLOCK = 1024, SHARD_BITS = 8, SHARDS = 1 << SHARD_BITS };

struct entry {
    struct memo_note note;
    uint64_t written;
    uint32_t older; /* entries are numbered from 1; 0 is none */
    uint32_t hash;
    uint64_t key[];
};

struct shard {
    uint32_t *slots;
    uint32_t size, used;
};

struct memo {
    int key_words;
    bool history;
    const struct memo *base;
    uint64_t base_step, latest;
    struct shard shards[SHARDS];
    char **blocks;
    size_t block_room, bytes;
    uint32_t count;
};

struct memo *memo_new(int key_words, bool history)
{
    struct memo *memo = xcalloc(1, sizeof *memo);
    memo->key_words = key_words;
    memo->history = history;
    return memo;
}

struct memo *memo_over(const struct memo *base, uint64_t step)
{
    struct memo *memo = memo_new(base->key_words, true);
    memo->base = base;
    memo->base_step = step;
    return memo;
}

void memo_free(struct memo *memo)
{
    for (int i = 0; i < SHARDS; i++)
        free(memo->shards[i].slots);
    for (size_t i = 0; i * BLOCK < memo->count; i++)
        free(memo->blocks[i]);
    free(memo->blocks);
    free(memo);
}

size_t memo_bytes(const struct memo *memo)
{
    return memo->bytes;
}

static size_t entry_size(const struct memo *memo)
{
    return sizeof(struct entry) + (size_t)memo->key_words * sizeof(uint64_t);
}

static struct entry *entry_at(const struct memo *memo, uint32_t number)
{
    return (void *)(memo->blocks[(number - 1) / BLOCK] + (number - 1) % BLOCK * entry_size(memo));
}

static uint64_t hash_of(const struct memo *memo, const uint64_t *key)
{
    uint64_t hash = 0;
    for (int i = 0; i < memo->key_words; i++)
        hash = rng_mix(hash + key[i] + 1);
    return hash;
}

/* The slot that holds the key's newest entry, or the empty one where it belongs. */
static uint32_t *slot_of(const struct memo *memo, const struct shard *shard, const uint64_t *key,
                         uint32_t hash)
{
    for (uint32_t at = hash;; at++) {
        uint32_t *slot = &shard->slots[at & (shard->size - 1)];
        if (!*slot)
            return slot;
        const struct entry *entry = entry_at(memo, *slot);
        if (entry->hash == hash && !memcmp(entry->key, key, (size_t)memo->key_words * sizeof *key))
            return slot;
    }
}

const struct memo_note *memo_get(const struct memo *memo, const uint64_t *key, uint64_t step)
{
    uint64_t hash = hash_of(memo, key);
    for (; memo; step = memo->base_step, memo = memo->base) {
        const struct shard *shard = &memo->shards[hash >> (64 - SHARD_BITS)];
        uint32_t number = shard->size ? *slot_of(memo, shard, key, (uint32_t)hash) : 0;
        while (number && entry_at(memo, number)->written > step)
            number = entry_at(memo, number)->older;
        if (number)
            return &entry_at(memo, number)->note;
    }
    return NULL;
}

static void grow(struct memo *memo, struct shard *shard)
{
    struct shard old = *shard;
    shard->size = MAX(8, old.size * 2);
    shard->slots = xcalloc(shard->size, sizeof *shard->slots);
    memo->bytes += (shard->size - old.size) * sizeof *shard->slots;
    for (uint32_t i = 0; i < old.size; i++)
        if (old.slots[i]) {
            const struct entry *entry = entry_at(memo, old.slots[i]);
            *slot_of(memo, shard, entry->key, entry->hash) = old.slots[i];
        }
    free(old.slots);
}

static uint32_t add_entry(struct memo *memo)
{
    if (memo->count % BLOCK == 0) {
        RESERVE(memo->blocks, memo->block_room, memo->count / BLOCK + 1);
        memo->blocks[memo->count / BLOCK] = xrealloc(NULL, BLOCK * entry_size(memo));
        memo->bytes += BLOCK * entry_size(memo);
    }
    return ++memo->count;
}

bool memo_put(struct memo *memo, const uint64_t *key, uint64_t step, struct memo_note note,
              size_t budget)
{
    if (step <= memo->latest)
        return true;
    if (memo->bytes > budget || memo->count == UINT32_MAX / 2)
        return false;
    memo->latest = step;
    uint64_t hash = hash_of(memo, key);
    struct shard *shard = &memo->shards[hash >> (64 - SHARD_BITS)];
    if (shard->used * 2 >= shard->size)
        grow(memo, shard);
    uint32_t *slot = slot_of(memo, shard, key, (uint32_t)hash);
    uint32_t older = memo->history ? *slot : 0;
    shard->used += !*slot;
    if (!*slot || memo->history)
        *slot = add_entry(memo);
    struct entry *entry = entry_at(memo, *slot);
    *entry = (struct entry){.note = note, .written = step, .older = older, .hash = (uint32_t)hash};
    memcpy(entry->key, key, (size_t)memo->key_words * sizeof *key);
    return true;
}
