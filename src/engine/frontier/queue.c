#include "engine/frontier/queue.h"

#include <stdlib.h>

enum { FIRST_LIST_ROOM = 20 };

void buckets_open(struct buckets *queue, int shift)
{
    queue->shift = shift;
    if (shift == ONE_BUCKET)
        return;
    queue->list_room = (size_t)BUCKETS * FIRST_LIST_ROOM;
    queue->first_lists = xrealloc(NULL, queue->list_room * sizeof *queue->first_lists);
    for (size_t i = 0; i < BUCKETS; i++)
        queue->lists[i] =
            (struct bucket){queue->first_lists + i * FIRST_LIST_ROOM, 0, FIRST_LIST_ROOM};
}

void buckets_close(struct buckets *queue)
{
    for (int i = 0; i < BUCKETS; i++)
        if (queue->lists[i].room > FIRST_LIST_ROOM)
            free(queue->lists[i].entries);
    free(queue->first_lists);
    free(queue->sorted);
    free(queue->heap.entries);
}

void buckets_grow(struct buckets *queue, struct bucket *list)
{
    if (list->room == FIRST_LIST_ROOM)
        list->entries = xmemdup(list->entries, FIRST_LIST_ROOM * sizeof *list->entries);
    queue->list_room += list->room;
    list->room *= 2;
    list->entries = xrealloc(list->entries, list->room * sizeof *list->entries);
}
