#include "engine/frontier/store.h"

#include <stdlib.h>

enum { FIRST_ROOM = 1024, FIRST_SLOTS = 16, MOST_NODES = 1 << 30, CACHE_LINE = 64 };

/* A run with an array of states often visits most of them. Its nodes get address space for that at
 * once, so that they are not copied as they grow. Pages that are never touched cost no memory. */
static void set_room(struct store *store, const struct frontier_model *model, size_t room)
{
    size_t expected = (size_t)MIN((uint64_t)store->range * store_stride(model), (size_t)8 << 20);
    size_t old_lead = store->block ? (size_t)(store->nodes - store->block) : 0;
    store->block = xrealloc(store->block, MAX(room * store_stride(model), expected) + CACHE_LINE);
    store->nodes = store->block + -(uintptr_t)store->block % CACHE_LINE;
    if (store->room && store->nodes != store->block + old_lead)
        memmove(store->nodes, store->block + old_lead, store->room * store_stride(model));
    store->room = (uint32_t)room;
    if (store->order)
        store->order = xrealloc(store->order, room * sizeof *store->order);
    if (store->pop_counts)
        store->pop_counts = xrealloc(store->pop_counts, room * sizeof *store->pop_counts);
}

/* An array of zeros that an earlier search left. One input may hold thousands of short searches
 * over the same states. Runs on several threads share this, so it is only ever exchanged whole. */
struct spare_array {
    uint32_t *array;
    size_t range;
};

static struct spare_array *exchange_spare(struct spare_array *next)
{
    static struct spare_array *spare;
    return __atomic_exchange_n(&spare, next, __ATOMIC_ACQ_REL);
}

/* Frees `spare`. Returns its array if that has the given range, or else NULL. */
static uint32_t *unwrap(struct spare_array *spare, size_t range)
{
    uint32_t *array = spare && spare->range == range ? spare->array : NULL;
    if (spare && !array)
        free(spare->array);
    free(spare);
    return array;
}

void store_recycle(struct store *store, const struct frontier_model *model,
                   const struct context *ctx)
{
    enum { ZEROED_PER_ERASED = 32 };
    if (store->pushes >= store->range / ZEROED_PER_ERASED)
        return;
    for (uint32_t id = 1; id <= store->pushes; id++)
        store->array[model->key(ctx, node_state(store_node(model, store, id)))] = 0;
    struct spare_array spare = {store->array, store->range};
    unwrap(exchange_spare(xmemdup(&spare, sizeof spare)), 0);
    store->array = NULL;
}

void store_open(struct store *store, const struct frontier_model *model, size_t range,
                enum container container, bool rewinds, bool pop_counts)
{
    store->range = range;
    if (range) {
        store->array = unwrap(exchange_spare(NULL), range);
        if (!store->array)
            store->array = xcalloc(range, sizeof *store->array);
        if (container == CONTAINER_QUEUE)
            store->marks = xcalloc(range / 64 + 1, sizeof *store->marks);
    } else {
        store->shards = xcalloc(STORE_SHARDS, sizeof *store->shards);
        store->slots = (size_t)STORE_SHARDS * FIRST_SLOTS;
        for (int i = 0; i < STORE_SHARDS; i++)
            store->shards[i] = (struct store_shard){xcalloc(FIRST_SLOTS, sizeof(struct store_slot)),
                                                    FIRST_SLOTS - 1, 0};
    }
    if (rewinds && container != CONTAINER_QUEUE)
        store->order = xcalloc(1, sizeof *store->order);
    store->pop_counts = pop_counts ? xcalloc(1, sizeof *store->pop_counts) : NULL;
    set_room(store, model, FIRST_ROOM);
    *store_node(model, store, 0) = (struct frontier_node){.g = NO_COST};
}

void store_close(struct store *store)
{
    free(store->block);
    free(store->order);
    free(store->pop_counts);
    free(store->array);
    free(store->marks);
    for (int i = 0; store->shards && i < STORE_SHARDS; i++)
        free(store->shards[i].slots);
    free(store->shards);
    free(store->deque.front);
    free(store->deque.back);
    buckets_close(&store->buckets);
}

static size_t node_bytes(const struct store *store, const struct frontier_model *model)
{
    return store_stride(model) + (store->order ? sizeof *store->order : 0) +
           (store->pop_counts ? sizeof *store->pop_counts : 0);
}

size_t store_bytes(const struct store *store, const struct frontier_model *model)
{
    return store->room * node_bytes(store, model) + store->range * sizeof *store->array +
           store->range / 8 + store->slots * sizeof(struct store_slot) +
           (store->deque.front_room + store->deque.back_room) * sizeof(uint32_t) +
           (store->buckets.list_room + store->buckets.sorted_room + store->buckets.heap.room) *
               sizeof(struct heap_entry);
}

void store_double(struct store *store, struct store_shard *shard)
{
    uint32_t mask = shard->mask * 2 + 1;
    struct store_slot *slots = xcalloc((size_t)mask + 1, sizeof *slots);
    for (uint32_t i = 0; i <= shard->mask; i++) {
        if (!shard->slots[i].id)
            continue;
        uint32_t at = shard->slots[i].hash;
        while (slots[at & mask].id)
            at++;
        slots[at & mask] = shard->slots[i];
    }
    free(shard->slots);
    store->slots += mask - shard->mask;
    *shard = (struct store_shard){slots, mask, shard->filled};
}

bool store_grow(struct store *store, const struct frontier_model *model, size_t spare)
{
    /* Each new node may also need an entry in the container, and four slots in the hash table. */
    size_t affordable = spare / (node_bytes(store, model) + sizeof(struct heap_entry) +
                                 (store->shards ? 4 * sizeof(struct store_slot) : 0));
    size_t more = MIN(MIN(store->room, affordable), (size_t)MOST_NODES - store->room);
    if (more < FIRST_ROOM)
        return false;
    set_room(store, model, store->room + more);
    return true;
}
