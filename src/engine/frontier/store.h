/* store.h: everything that one direction of a search has pushed, shared by all clones.
 *
 * Nodes are numbered from 1 in the order of their pushes and never removed, so a run's whole
 * position is two counts: its pushes and its pops. Only a run at the very front of the search
 * writes, or touches the real container; one that replays reads who was popped from `order`. */
#pragma once
#include "engine/frontier/queue.h"
#include "engine/frontier/view.h"

struct store_slot {
    uint32_t id, hash;
};

/* The hash table is in shards that grow apart, so that no step has to move all of it. */
enum { SHARD_BITS = 6, STORE_SHARDS = 1 << SHARD_BITS };
struct store_shard {
    struct store_slot *slots;
    uint32_t mask, filled;
};

struct store {
    char *nodes;
    uint32_t pushes, pops, room; /* at the front of the search */
    uint32_t *order;             /* who each pop took; kept only to replay a sorted container */
    uint32_t *turns;             /* walks: which pop of its state each node was */
    /* The visited table: the best node of each state, by key or by hash. */
    uint32_t *array;
    uint64_t range;
    uint64_t *marks; /* a bit for each key held: all that BFS needs, and it fits in the cache */
    struct store_shard *shards;
    size_t slots; /* in all of them */
    struct deque deque;
    struct buckets buckets;
};

static ALWAYS_INLINE size_t store_stride(const struct frontier_model *model)
{
    return sizeof(struct frontier_node) + (model->moves->state_size + 7) / 8 * 8;
}

static ALWAYS_INLINE struct frontier_node *store_node(const struct frontier_model *model,
                                                      const struct store *store, uint32_t id)
{
    return (void *)(store->nodes + id * store_stride(model));
}

static ALWAYS_INLINE bool same_state(const struct frontier_model *model, const void *a,
                                     const void *b)
{
    return !memcmp(a, b, model->identity ? model->identity : model->moves->state_size);
}

static ALWAYS_INLINE uint32_t key_hash(uint64_t key)
{
    return (uint32_t)(rng_mix(key) >> 32);
}

/* Where the visited table keeps this state's node, or would. */
static ALWAYS_INLINE uint32_t *store_place(const struct frontier_model *model,
                                           const struct store *store, uint64_t key,
                                           const void *state)
{
    if (store->array)
        return &store->array[key];
    uint32_t hash = key_hash(key);
    const struct store_shard *shard = &store->shards[hash >> (32 - SHARD_BITS)];
    for (uint32_t at = hash;; at++) {
        struct store_slot *slot = &shard->slots[at & shard->mask];
        if (!slot->id)
            slot->hash = hash; /* harmless until the slot is taken */
        if (!slot->id || (slot->hash == hash &&
                          same_state(model, state, node_state(store_node(model, store, slot->id)))))
            return &slot->id;
    }
}

void store_double(struct store *store, struct store_shard *shard);

/* Counts a place in the hash table that has just been taken. That may move it. */
static ALWAYS_INLINE void store_fill(struct store *store, const uint32_t *place)
{
    struct store_shard *shard =
        &store->shards[((const struct store_slot *)place)->hash >> (32 - SHARD_BITS)];
    if (++shard->filled > shard->mask / 2)
        store_double(store, shard);
}

/* Marks a key that is about to be written. True if it was marked already. */
static ALWAYS_INLINE bool store_mark(struct store *store, uint64_t key)
{
    uint64_t word = store->marks[key / 64];
    store->marks[key / 64] = word | BIT(key % 64);
    return word >> key % 64 & 1;
}

/* What a place in the visited table held after `pushes` pushes. */
static ALWAYS_INLINE uint32_t store_then(const struct frontier_model *model,
                                         const struct store *store, uint32_t id, uint32_t pushes)
{
    while (__builtin_expect(id > pushes, 0))
        id = store_node(model, store, id)->older;
    return id;
}

/* A range of 0 asks for a hash table. */
void store_open(struct store *store, const struct frontier_model *model, uint64_t range, bool order,
                bool turns);
void store_close(struct store *store);
size_t store_bytes(const struct store *store, const struct frontier_model *model);

/* A store is crowded while it still has room for a few more pushes. */
enum { STORE_SLACK = 8 };
static ALWAYS_INLINE bool store_crowded(const struct store *store, uint32_t pushes_from_now)
{
    return store->pushes + pushes_from_now + STORE_SLACK >= store->room;
}

/* False, and nothing grown, if it would take over `spare` more bytes. */
bool store_grow(struct store *store, const struct frontier_model *model, size_t spare);
