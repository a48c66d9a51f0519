/* heap.h: a binary min-heap. The frontier engine uses it, and so may a problem. */
#pragma once
#include "model/frontier_model.h"

/* The entry with the least `f` is popped first. If two are equal, the lesser `tie` goes first. */
struct heap_entry {
    cost_t f;
    uint32_t tie;
    uint32_t next; /* the heap ignores this; the bucket queue links its lists with it */
};

static ALWAYS_INLINE bool entry_before(struct heap_entry a, struct heap_entry b)
{
    return (a.f < b.f) | ((a.f == b.f) & (a.tie < b.tie));
}

/* A zeroed heap is empty. Its owner frees `entries`. */
struct heap {
    struct heap_entry *entries; /* the root is at index 1 */
    size_t count, room;
};

static inline void heap_push(struct heap *heap, struct heap_entry entry)
{
    if (heap->count + 1 >= heap->room)
        RESERVE(heap->entries, heap->room, heap->count + 64);
    size_t at = ++heap->count;
    for (; at > 1 && entry_before(entry, heap->entries[at / 2]); at /= 2)
        heap->entries[at] = heap->entries[at / 2];
    heap->entries[at] = entry;
}

static inline struct heap_entry heap_pop(struct heap *heap)
{
    struct heap_entry *entries = heap->entries, top = entries[1], last = entries[heap->count];
    size_t at = 1, count = --heap->count;
    for (size_t child = 2; child <= count; at = child, child *= 2) {
        child += entry_before(entries[child + 1], entries[child]); /* one past the end is `last` */
        if (!entry_before(entries[child], last))
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return top;
}
