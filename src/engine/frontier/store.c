#include "engine/frontier/store.h"

#include <stdlib.h>

enum { FIRST_ROOM = 1024, FIRST_SLOTS = 16, MOST_NODES = 1 << 30 };

/* A run with an array of states often visits most of them. Its nodes get address space for that at
 * once, so that they are not copied as they grow. Pages that are never touched cost no memory. */
static void set_room(struct store *store, const struct frontier_model *model, size_t room)
{
    size_t expected = (size_t)MIN((uint64_t)store->range * store_stride(model), (size_t)8 << 20);
    store->room = (uint32_t)room;
    store->nodes = xrealloc(store->nodes, MAX(room * store_stride(model), expected));
    if (store->order)
        store->order = xrealloc(store->order, room * sizeof *store->order);
    if (store->pop_counts)
        store->pop_counts = xrealloc(store->pop_counts, room * sizeof *store->pop_counts);
}

void store_open(struct store *store, const struct frontier_model *model, size_t range, bool order,
                bool pop_counts)
{
    store->range = range;
    if (range) {
        store->array = xcalloc(range, sizeof *store->array);
        store->marks = xcalloc(range / 64 + 1, sizeof *store->marks);
    } else {
        store->shards = xcalloc(STORE_SHARDS, sizeof *store->shards);
        store->slots = (size_t)STORE_SHARDS * FIRST_SLOTS;
        for (int i = 0; i < STORE_SHARDS; i++)
            store->shards[i] = (struct store_shard){xcalloc(FIRST_SLOTS, sizeof(struct store_slot)),
                                                    FIRST_SLOTS - 1, 0};
    }
    store->order = order ? xcalloc(1, sizeof *store->order) : NULL;
    store->pop_counts = pop_counts ? xcalloc(1, sizeof *store->pop_counts) : NULL;
    set_room(store, model, FIRST_ROOM);
    *store_node(model, store, 0) = (struct frontier_node){.g = NO_COST};
}

void store_close(struct store *store)
{
    free(store->nodes);
    free(store->order);
    free(store->pop_counts);
    free(store->array);
    free(store->marks);
    for (int i = 0; store->shards && i < STORE_SHARDS; i++)
        free(store->shards[i].slots);
    free(store->shards);
    free(store->deque.front);
    free(store->deque.back);
    free(store->buckets.pool);
    free(store->buckets.sorted);
    free(store->buckets.heap.entries);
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
           (store->buckets.room + store->buckets.sorted_room + store->buckets.heap.room) *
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
