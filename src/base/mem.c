#include "base/mem.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct arena_block {
    struct arena_block *next;
    max_align_t data[];
};

static void *checked(void *block)
{
    if (!block) {
        fputs("searchlab: out of memory\n", stderr);
        exit(3);
    }
    return block;
}

void *xcalloc(size_t count, size_t size)
{
    return checked(calloc(MAX(count, 1), MAX(size, 1)));
}

void *xrealloc(void *block, size_t size)
{
    return checked(realloc(block, MAX(size, 1)));
}

void *xmemdup(const void *block, size_t size)
{
    void *copy = xrealloc(NULL, size);
    return size ? memcpy(copy, block, size) : copy;
}

char *xstrdup(const char *text)
{
    return xmemdup(text, strlen(text) + 1);
}

void *mem_reserve(void *array, size_t *room, size_t count, size_t size)
{
    if (array && count <= *room)
        return array;
    *room = MAX(count, *room * 2);
    return xrealloc(array, *room * size);
}

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    struct arena_block *block = xcalloc(1, sizeof *block + count * size);
    block->next = arena->blocks;
    arena->blocks = block;
    arena->bytes += count * size;
    return block->data;
}

char *arena_text(struct arena *arena, const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(arena_alloc(arena, size, 1), text, size);
}

void arena_free(struct arena *arena)
{
    while (arena->blocks) {
        struct arena_block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    arena->bytes = 0;
}
