/* tables.c: the memory that a meet-in-the-middle run shares with its clones. */
#include "engine/mitm/stages.h"
#include "platform/machine.h"

#include <assert.h>
#include <stdlib.h>

/* Reuses the last freed block if it fits exactly, since the system has already mapped its pages. */
static void *take_memory(struct mitm_tables *tables, size_t bytes, bool zeroed)
{
    struct mitm_block spare = tables->spare;
    tables->spare = (struct mitm_block){0};
    if (spare.data && spare.capacity == bytes && !zeroed)
        return spare.data;
    free(spare.data);
    void *data = zeroed ? xcalloc(bytes, 1) : xrealloc(NULL, bytes);
    machine_use_huge_pages(data, bytes);
    return data;
}

void *mitm_alloc(struct mitm *mitm, size_t count, size_t size, bool zeroed, size_t *room)
{
    struct mitm_tables *tables = mitm->run.shared->tables;
    assert(mitm->blocks < MITM_BLOCKS);
    struct mitm_block *block = &tables->blocks[mitm->blocks];
    if (mitm->blocks == tables->block_count) {
        /* An index into a list must fit in 32 bits. */
        size_t allowance = mitm->run.shared->allowance,
               most = MIN((allowance - MIN(allowance, tables->bytes)) / size, UINT32_MAX);
        if (!most || (count > most && !room)) {
            mitm->run.status = RUN_OUT_OF_MEMORY;
            return NULL;
        }
        count = MIN(count, most);
        size_t bytes = count * size;
        *block = (struct mitm_block){take_memory(tables, bytes, zeroed), count, bytes, bytes};
        tables->bytes += block->size;
        tables->block_count++;
    }
    mitm->blocks++;
    if (room)
        *room = block->count;
    return block->data;
}

/* From now on, only `size` bytes of a block count against the allowance. `data` may point past
 * the block's start, since a mistake drops a list's first sum. */
static struct mitm_block *count_as_used(struct mitm *mitm, const void *data, size_t size)
{
    struct mitm_tables *tables = mitm->run.shared->tables;
    for (int i = tables->block_count; i--;) {
        struct mitm_block *block = &tables->blocks[i];
        if (block->data && (uintptr_t)data - (uintptr_t)block->data < block->capacity) {
            tables->bytes -= block->size - MIN(size, block->size);
            block->size = MIN(size, block->size);
            return block;
        }
    }
    return NULL;
}

void mitm_trim(struct mitm *mitm, const struct sum_list *list)
{
    count_as_used(mitm, list->data, list->count * sum_size(*list));
}

void mitm_free(struct mitm *mitm, const void *data)
{
    struct mitm_tables *tables = mitm->run.shared->tables;
    struct mitm_block *block = count_as_used(mitm, data, 0);
    if (block) {
        free(tables->spare.data);
        tables->spare = *block;
        block->data = NULL;
    }
}

void mitm_free_if_no_replay(struct mitm *mitm, const void *data)
{
    if (!mitm->run.shared->rewinds)
        mitm_free(mitm, data);
}

void mitm_release_tables(void *tables)
{
    struct mitm_tables *own = tables;
    for (int i = 0; i < own->block_count; i++)
        free(own->blocks[i].data);
    free(own->spare.data);
    free(own->sorters[LEFT].places);
    free(own->sorters[RIGHT].places);
    free(own);
}

size_t mitm_table_bytes(const void *tables)
{
    return ((const struct mitm_tables *)tables)->bytes;
}
