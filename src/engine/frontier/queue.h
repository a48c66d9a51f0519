/* queue.h: the deque and the priority queue of the frontier engine. They hold node ids. */
#pragma once
#include "model/heap.h"

/* Only the front is popped, so this deque is a stack in front of a queue. A zeroed one is empty. */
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

/* A bucket queue, which pops entries in exactly the order that a heap would, but faster.
 *
 * An entry belongs to bucket f >> shift, and is in one of three places. The next BUCKETS buckets
 * after the current one are unsorted lists, so a push there takes constant time. The current bucket
 * is `sorted`, by insertion, which is quick because most of its entries tie. The heap takes the
 * rest: entries too far ahead, and those that insertion would have to move too far. A pop takes the
 * lesser of the heap's first entry and the first of `sorted`.
 *
 * With a shift of ONE_BUCKET it is a plain heap. */
enum { BUCKETS = 64, ONE_BUCKET = 63, INSERTION_REACH = 24 };
struct buckets {
    int shift;
    cost_t current;  /* the bucket that was last moved into `sorted` */
    uint64_t filled; /* bit i is set if bucket current + 1 + i has entries */
    struct bucket {
        struct heap_entry *entries;
        uint32_t count, room;
    } lists[BUCKETS];
    struct heap_entry *first_lists; /* one block, which holds each list until that outgrows it */
    size_t list_room;               /* of all the lists together */
    struct heap_entry *sorted;      /* in reverse order, so that the next to pop is last */
    size_t sorted_count, sorted_room;
    struct heap heap;
};

void buckets_open(struct buckets *queue, int shift); /* `queue` must be zeroed */
void buckets_close(struct buckets *queue);
void buckets_grow(struct buckets *queue, struct bucket *list);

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
    struct bucket *list = &queue->lists[bucket & (BUCKETS - 1)];
    if (list->count == list->room)
        buckets_grow(queue, list);
    list->entries[list->count++] = entry;
    queue->filled |= BIT(ahead);
}

/* Moves on to the next bucket that has entries, and sorts them. `bucket` is that of the heap's
 * first entry; if it comes sooner, the queue moves on only to there. */
static inline void buckets_advance(struct buckets *queue, cost_t bucket)
{
    if (queue->filled) {
        bucket = MIN(bucket, queue->current + 1 + bits_first(queue->filled));
        queue->filled = queue->filled >> (bucket - queue->current - 1) >> 1;
    }
    queue->current = bucket;
    struct bucket *list = &queue->lists[bucket & (BUCKETS - 1)];
    for (uint32_t i = 0, count = list->count; i < count; i++)
        buckets_insert(queue, list->entries[i]);
    list->count = 0;
}

static inline struct heap_entry buckets_pop(struct buckets *queue)
{
    struct heap *heap = &queue->heap;
    if (!queue->sorted_count) {
        cost_t bucket = heap->count ? heap->entries[1].f >> queue->shift : NO_COST;
        if (bucket > queue->current)
            buckets_advance(queue, bucket);
    }
    if (heap->count && (!queue->sorted_count ||
                        entry_before(heap->entries[1], queue->sorted[queue->sorted_count - 1])))
        return heap_pop(heap);
    return queue->sorted[--queue->sorted_count];
}
