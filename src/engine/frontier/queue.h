/* queue.h: the deque and the priority queue of the frontier engine. They hold node ids. */
#pragma once
#include "model/heap.h"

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

/* A heap with a ring of unsorted buckets before it, for the next few values of f. When a bucket's
 * turn comes it is sorted by insertion. That is quick, since its entries mostly tie; one that would
 * have far to go takes to the heap instead, so the order is always exact.
 * With a shift of ONE_BUCKET it is a plain heap. Zeroed but for the shift, it is empty. */
enum { BUCKETS = 64, ONE_BUCKET = 63, INSERTION_REACH = 24 };
struct buckets {
    int shift;
    cost_t current;  /* the bucket that was poured last */
    uint64_t filled; /* bit i: bucket current + 1 + i has entries */
    uint32_t last[BUCKETS], spare;
    struct heap_entry *pool; /* the first BUCKETS only head the lists */
    size_t used, room;
    struct heap_entry *sorted; /* of the current bucket; the next to leave is last */
    size_t sorted_count, sorted_room;
    struct heap heap;
};

static inline void buckets_insert(struct buckets *queue, struct heap_entry entry)
{
    size_t at = queue->sorted_count;
    if (at >= INSERTION_REACH && entry_before(queue->sorted[at - INSERTION_REACH], entry)) {
        heap_push(&queue->heap, entry);
        return;
    }
    if (queue->sorted_count++ == queue->sorted_room)
        RESERVE(queue->sorted, queue->sorted_room, at + 64);
    struct heap_entry *sorted = queue->sorted;
    for (; at && entry_before(sorted[at - 1], entry); at--)
        sorted[at] = sorted[at - 1];
    sorted[at] = entry;
}

static inline void buckets_push(struct buckets *queue, struct heap_entry entry)
{
    cost_t bucket = entry.f >> queue->shift;
    uint64_t ahead = (uint64_t)(bucket - queue->current - 1);
    if (ahead >= BUCKETS) {
        if (bucket <= queue->current && queue->shift != ONE_BUCKET)
            buckets_insert(queue, entry);
        else
            heap_push(&queue->heap, entry);
        return;
    }
    uint32_t at = queue->spare, head = bucket & (BUCKETS - 1), last = queue->last[head];
    if (at) {
        queue->spare = queue->pool[at].next;
    } else {
        at = BUCKETS + (uint32_t)queue->used++;
        if (at >= queue->room)
            RESERVE(queue->pool, queue->room, at + 64);
    }
    queue->pool[at] = entry;
    queue->pool[last ? last : head].next = queue->last[head] = at;
    queue->filled |= BIT(ahead);
}

/* Moves on to the next bucket that has entries, unless the heap's first, in `bucket`, is sooner. */
static inline void buckets_pour(struct buckets *queue, cost_t bucket)
{
    if (queue->filled) {
        bucket = MIN(bucket, queue->current + 1 + bits_first(queue->filled));
        queue->filled = queue->filled >> (bucket - queue->current - 1) >> 1;
    }
    queue->current = bucket;
    uint32_t head = bucket & (BUCKETS - 1), last = queue->last[head];
    if (!last)
        return;
    for (uint32_t at = head; at != last;)
        buckets_insert(queue, queue->pool[at = queue->pool[at].next]);
    queue->pool[last].next = queue->spare;
    queue->spare = queue->pool[head].next;
    queue->last[head] = 0;
}

static inline struct heap_entry buckets_pop(struct buckets *queue)
{
    struct heap *heap = &queue->heap;
    if (!queue->sorted_count) {
        cost_t bucket = heap->count ? heap->entries[1].f >> queue->shift : NO_COST;
        if (bucket > queue->current)
            buckets_pour(queue, bucket);
    }
    if (heap->count && (!queue->sorted_count ||
                        entry_before(heap->entries[1], queue->sorted[queue->sorted_count - 1])))
        return heap_pop(heap);
    return queue->sorted[--queue->sorted_count];
}
