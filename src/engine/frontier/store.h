/* store.h: all the nodes that one side of a search has pushed. A run and its clones share them.
 *
 * Nodes are numbered from 1 in the order of their pushes, and are never removed. So two counts, of
 * pushes and of pops, say which nodes a run has at its step, and a checkpoint copies no nodes. Only
 * the leading run, which is the furthest ahead, adds nodes or uses the real container. A run behind
 * it replays: a push only raises its count, and a pop reads its node from `order`. A plain queue
 * needs no `order`, since pop n takes node n. The visited table holds each state's best node, which
 * links to the `older` one that it replaced, so it can be read as it was at any step. */
#pragma once
#include "engine/frontier/queue.h"
#include "engine/frontier/view.h"

struct store_slot {
    uint32_t id, hash;
};

/* The hash table is split into shards that grow separately, so that no step has to move it all. */
enum { SHARD_BITS = 6, STORE_SHARDS = 1 << SHARD_BITS };
struct store_shard {
    struct store_slot *slots;
    uint32_t mask, filled;
};

struct store {
    char *block, *nodes; /* the nodes start at the block's first cache line, so that few span two */
    uint32_t pushes, pops, room; /* the counts are those of the leading run */
    uint32_t *order;             /* the node that each pop took, if a replay will need it */
    uint32_t *pop_counts;        /* with a quota: for each node, which pop of its state it was */
    /* The visited table gives the best node of each state. It is either `array` or `shards`. */
    uint32_t *array;
    size_t range;
    uint64_t *marks; /* a bit for each key in `array`; BFS needs no more, and it fits the cache */
    struct store_shard *shards;
    size_t slots; /* the total of all the shards */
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

static ALWAYS_INLINE struct store_shard *store_shard_of(const struct store *store, uint32_t hash)
{
    return &store->shards[hash >> (32 - SHARD_BITS)];
}

/* Returns the visited table's entry for this state. It holds 0 if the state is new. */
static ALWAYS_INLINE uint32_t *store_place(const struct frontier_model *model,
                                           const struct store *store, uint64_t key,
                                           const void *state)
{
    if (store->array)
        return &store->array[key];
    uint32_t hash = key_hash(key);
    const struct store_shard *shard = store_shard_of(store, hash);
    for (uint32_t at = hash;; at++) {
        struct store_slot *slot = &shard->slots[at & shard->mask];
        if (!slot->id)
            slot->hash = hash; /* this is harmless if the slot stays empty */
        if (!slot->id || (slot->hash == hash &&
                          same_state(model, state, node_state(store_node(model, store, slot->id)))))
            return &slot->id;
    }
}

void store_double(struct store *store, struct store_shard *shard);

/* Counts a hash table slot that has just been filled. The slot may move if its shard grows. */
static ALWAYS_INLINE void store_fill(struct store *store, const uint32_t *place)
{
    struct store_shard *shard = store_shard_of(store, ((const struct store_slot *)place)->hash);
    if (++shard->filled > shard->mask / 2)
        store_double(store, shard);
}

/* Sets a key's bit in `marks`. Returns true if it was set already. */
static ALWAYS_INLINE bool store_mark(struct store *store, uint64_t key)
{
    uint64_t word = store->marks[key / 64];
    store->marks[key / 64] = word | BIT(key % 64);
    return word >> key % 64 & 1;
}

/* Given the node in an entry of the visited table, returns the one there after `pushes` pushes. */
static ALWAYS_INLINE uint32_t store_as_of(const struct frontier_model *model,
                                          const struct store *store, uint32_t id, uint32_t pushes)
{
    while (__builtin_expect(id > pushes, 0))
        id = store_node(model, store, id)->older;
    return id;
}

/* A range of 0 asks for a hash table. */
void store_open(struct store *store, const struct frontier_model *model, size_t range,
                enum container container, bool rewinds, bool pop_counts);
void store_close(struct store *store);
/* Call this just before store_close(). It keeps the array for the next store of the same range, if
 * erasing its entries one by one is quicker than zeroing a new array. */
void store_recycle(struct store *store, const struct frontier_model *model,
                   const struct context *ctx);
size_t store_bytes(const struct store *store, const struct frontier_model *model);

/* A store counts as nearly full, and must grow, while it still has room for a few more pushes. */
enum { STORE_SLACK = 8 };
static ALWAYS_INLINE bool store_nearly_full(const struct store *store, uint32_t pushes_from_now)
{
    return store->pushes + pushes_from_now + STORE_SLACK >= store->room;
}

/* Returns false, and does not grow the store, if `spare` more bytes are not enough. */
bool store_grow(struct store *store, const struct frontier_model *model, size_t spare);
