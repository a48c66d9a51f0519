#include "own/waiting.h"

#include "base/mem.h"
#include "model/tools.h"

#include <stdlib.h>

static struct waiting_list *list_of(struct waiting *waiting, uint64_t value)
{
    if (!waiting->lists)
        waiting->lists = xcalloc(WAITING_LISTS, sizeof *waiting->lists);
    return &waiting->lists[rng_mix(value) % WAITING_LISTS];
}

void waiting_add(struct waiting *waiting, uint64_t value, int32_t push)
{
    struct waiting_list *list = list_of(waiting, value);
    RESERVE(waiting->entries, waiting->room, waiting->count + 1);
    waiting->entries[waiting->count++] = (struct waiting_entry){value, push, 0};
    *(list->first ? &waiting->entries[list->last - 1].next : &list->first) =
        (uint32_t)waiting->count;
    list->last = (uint32_t)waiting->count;
}

int32_t waiting_take(struct waiting *waiting, uint64_t value)
{
    struct waiting_list *list = list_of(waiting, value);
    uint32_t previous = 0;
    for (uint32_t *link = &list->first; *link; link = &waiting->entries[previous - 1].next) {
        const struct waiting_entry *entry = &waiting->entries[*link - 1];
        if (entry->value == value) {
            list->last = entry->next ? list->last : previous;
            *link = entry->next;
            return entry->push;
        }
        previous = *link;
    }
    return -1;
}

void waiting_clear(struct waiting *waiting)
{
    for (; waiting->count; waiting->count--)
        *list_of(waiting, waiting->entries[waiting->count - 1].value) = (struct waiting_list){0};
}

void waiting_free(struct waiting *waiting)
{
    free(waiting->entries);
    free(waiting->lists);
}
