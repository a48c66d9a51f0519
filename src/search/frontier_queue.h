/* frontier_queue.h: the deque and the priority queue of the frontier engine. They hold node ids. */
#ifndef FRONTIER_QUEUE_H
#define FRONTIER_QUEUE_H
#include "search/frontier_model.h"

/* Only the front is popped, so a deque is a stack standing before a queue. Zeroed, it is empty. */
struct deque {
    uint32_t *front, *back;
    size_t front_count, front_room, back_first, back_count, back_room;
};

static inline void deque_push(struct deque *deque, uint32_t id, bool front)
{
    if (front) {
        if (deque->front_count == deque->front_room)
            RESERVE(deque->front, deque->front_room, deque->front_count + 1);
        deque->front[deque->front_count++] = id;
    } else {
        if (deque->back_count == deque->back_room)
            RESERVE(deque->back, deque->back_room, deque->back_count + 1);
        deque->back[deque->back_count++] = id;
    }
}

static inline uint32_t deque_pop(struct deque *deque)
{
    return deque->front_count ? deque->front[--deque->front_count]
                              : deque->back[deque->back_first++];
}

/* The least `f` leaves first, and among equals the least `tie`. */
struct entry {
    cost_t f;
    uint32_t tie;
    uint32_t next; /* in a bucket's list */
};

static ALWAYS_INLINE bool entry_before(struct entry a, struct entry b)
{
    return (a.f < b.f) | ((a.f == b.f) & (a.tie < b.tie));
}

/* A binary heap. Zeroed, it is empty. */
struct heap {
    struct entry *entries; /* from index 1 */
    size_t count, room;
};

static inline void heap_push(struct heap *heap, struct entry entry)
{
    if (heap->count + 1 >= heap->room)
        RESERVE(heap->entries, heap->room, heap->count + 64);
    size_t at = ++heap->count;
    for (; at > 1 && entry_before(entry, heap->entries[at / 2]); at /= 2)
        heap->entries[at] = heap->entries[at / 2];
    heap->entries[at] = entry;
}

static inline struct entry heap_pop(struct heap *heap)
{
    struct entry *entries = heap->entries, top = entries[1], last = entries[heap->count];
    size_t at = 1, count = --heap->count;
    for (size_t child = 2; child <= count; at = child, child *= 2) {
        child += entry_before(entries[child + 1], entries[child]); /* `last` guards the end */
        if (!entry_before(entries[child], last))
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return top;
}

/* A heap with a ring of unsorted buckets before it, for the next few values of f. A bucket is
 * poured into the heap when its turn comes, so the heap stays tiny and the order is still exact.
 * With a shift of ONE_BUCKET it is a plain heap. Zeroed but for the shift, it is empty. */
enum { BUCKETS = 64, ONE_BUCKET = 63 };
struct buckets {
    int shift;
    cost_t current;  /* the bucket that was poured last */
    uint64_t filled; /* bit i: bucket current + 1 + i has entries */
    uint32_t first[BUCKETS], spare;
    struct entry *pool; /* from index 1 */
    size_t used, room;
    struct heap heap;
};

static inline void buckets_push(struct buckets *queue, struct entry entry)
{
    cost_t bucket = entry.f >> queue->shift;
    uint64_t ahead = (uint64_t)(bucket - queue->current - 1);
    if (ahead >= BUCKETS) {
        heap_push(&queue->heap, entry);
        return;
    }
    uint32_t at = queue->spare, *first = &queue->first[bucket & (BUCKETS - 1)];
    if (at) {
        queue->spare = queue->pool[at].next;
    } else {
        at = (uint32_t)++queue->used;
        if (at >= queue->room)
            RESERVE(queue->pool, queue->room, at + 64);
    }
    entry.next = *first;
    queue->pool[at] = entry;
    *first = at;
    queue->filled |= BIT(ahead);
}

static inline struct entry buckets_pop(struct buckets *queue)
{
    cost_t bucket = queue->heap.count ? queue->heap.entries[1].f >> queue->shift : NO_COST;
    if (bucket <= queue->current)
        return heap_pop(&queue->heap);
    if (queue->filled) {
        bucket = MIN(bucket, queue->current + 1 + bits_first(queue->filled));
        queue->filled = queue->filled >> (bucket - queue->current - 1) >> 1;
    }
    queue->current = bucket;
    for (uint32_t *first = &queue->first[bucket & (BUCKETS - 1)]; *first;) {
        uint32_t at = *first;
        heap_push(&queue->heap, queue->pool[at]);
        *first = queue->pool[at].next;
        queue->pool[at].next = queue->spare;
        queue->spare = at;
    }
    return heap_pop(&queue->heap);
}
#endif
