/* heap.h: a binary min-heap. The frontier engine uses it, and so may a problem. */
#pragma once
#include "model/frontier_model.h"

/* The entry with the least `f` is popped first. If two are equal, the lesser `tie` goes first. */
struct heap_entry {
    cost_t f;
    uint32_t tie;
};

static ALWAYS_INLINE bool entry_before(struct heap_entry a, struct heap_entry b)
{
    return a.f - (a.tie < b.tie) < b.f; /* both comparisons at once, with no branch */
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

enum { LARGE_HEAP = 1 << 14 };

static inline struct heap_entry heap_pop(struct heap *heap)
{
    struct heap_entry *entries = heap->entries, top = entries[1], last = entries[heap->count];
    size_t at = 1, count = --heap->count;
    for (size_t child = 2; child <= count; at = child, child *= 2) {
        /* A large heap does not fit in the cache, so the entries two levels down are fetched now.
         */
        if (count > LARGE_HEAP && 4 * child + 4 <= count) {
            __builtin_prefetch(&entries[4 * child]);
            __builtin_prefetch(&entries[4 * child + 4]);
        }
        child += entry_before(entries[child + 1], entries[child]); /* one past the end is `last` */
        if (!entry_before(entries[child], last))
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return top;
}
