#include "search/frontier_store.h"

#include <stdlib.h>

enum { FIRST_ROOM = 1024, FIRST_SLOTS = 2048, MOST_NODES = 1 << 30 };

static void set_room(struct store *store, const struct frontier_model *model, size_t room)
{
    store->room = (uint32_t)room;
    store->nodes = xrealloc(store->nodes, room * store_stride(model));
    if (store->order)
        store->order = xrealloc(store->order, room * sizeof *store->order);
    if (store->turns)
        store->turns = xrealloc(store->turns, room * sizeof *store->turns);
}

void store_open(struct store *store, const struct frontier_model *model, uint64_t range, bool order,
                bool turns)
{
    store->range = range;
    if (range) {
        store->array = xcalloc(range, sizeof *store->array);
        store->marks = xcalloc(range / 64 + 1, sizeof *store->marks);
    } else {
        store->slots = xcalloc(FIRST_SLOTS, sizeof *store->slots);
        store->mask = FIRST_SLOTS - 1;
    }
    store->order = order ? xcalloc(1, sizeof *store->order) : NULL;
    store->turns = turns ? xcalloc(1, sizeof *store->turns) : NULL;
    set_room(store, model, FIRST_ROOM);
}

void store_close(struct store *store)
{
    free(store->nodes);
    free(store->order);
    free(store->turns);
    free(store->array);
    free(store->marks);
    free(store->slots);
    free(store->deque.front);
    free(store->deque.back);
    free(store->buckets.pool);
    free(store->buckets.heap.entries);
}

static size_t node_bytes(const struct store *store, const struct frontier_model *model)
{
    return store_stride(model) + (store->order ? sizeof *store->order : 0) +
           (store->turns ? sizeof *store->turns : 0);
}

static size_t slot_bytes(const struct store *store)
{
    return store->slots ? ((size_t)store->mask + 1) * sizeof *store->slots : 0;
}

size_t store_bytes(const struct store *store, const struct frontier_model *model)
{
    return store->room * node_bytes(store, model) + store->range * sizeof *store->array +
           store->range / 8 + slot_bytes(store) +
           (store->deque.front_room + store->deque.back_room) * sizeof(uint32_t) +
           (store->buckets.room + store->buckets.heap.room) * sizeof(struct entry);
}

static void double_slots(struct store *store)
{
    uint32_t mask = store->mask * 2 + 1;
    struct slot *slots = xcalloc((size_t)mask + 1, sizeof *slots);
    for (uint32_t i = 0; i <= store->mask; i++) {
        if (!store->slots[i].id)
            continue;
        uint32_t at = store->slots[i].hash;
        while (slots[at & mask].id)
            at++;
        slots[at & mask] = store->slots[i];
    }
    free(store->slots);
    store->slots = slots;
    store->mask = mask;
}

bool store_grow(struct store *store, const struct frontier_model *model, size_t spare)
{
    if (store->filled > store->mask / 2) {
        if (slot_bytes(store) > spare / 2) /* the old table stands while the new one fills */
            return false;
        spare -= slot_bytes(store);
        double_slots(store);
    }
    if (!store_crowded(store))
        return true;
    /* Each new node may also take a place in the container. */
    size_t affordable = spare / (node_bytes(store, model) + sizeof(struct entry));
    size_t more = MIN(MIN(store->room, affordable), (size_t)MOST_NODES - store->room);
    if (more < FIRST_ROOM)
        return false;
    set_room(store, model, store->room + more);
    return true;
}
