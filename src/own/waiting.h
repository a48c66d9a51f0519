/* waiting.h: the pushes whose entries are still in a program's queue. A report does not say which
 * push a pop takes, so we take it to be the oldest that is waiting with the same value. */
#pragma once
#include <stddef.h>
#include <stdint.h>

enum { WAITING_LISTS = 1 << 15 };

/* A hash table with chaining, in which each list is in the order of the pushes. Start from zeros.
 */
struct waiting {
    struct waiting_entry {
        uint64_t value;
        int32_t push;
        uint32_t next; /* like the lists' ends, an index plus 1, or 0 for none */
    } * entries;
    size_t count, room;
    struct waiting_list {
        uint32_t first, last;
    } * lists;
};

void waiting_add(struct waiting *waiting, uint64_t value, int32_t push);
int32_t waiting_take(struct waiting *waiting, uint64_t value); /* returns its push, or -1 */
void waiting_clear(struct waiting *waiting);
void waiting_free(struct waiting *waiting);
