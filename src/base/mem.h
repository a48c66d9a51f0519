/* mem.h: allocation, growing arrays and arenas. If memory runs out, the program exits. */
#pragma once
#include <stddef.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(x, low, high) MAX(low, MIN(x, high)) /* `low` wins if the range is empty */

void *xcalloc(size_t count, size_t size) __attribute__((returns_nonnull));
void *xrealloc(void *block, size_t size) __attribute__((returns_nonnull));
void *xmemdup(const void *block, size_t size) __attribute__((returns_nonnull));
char *xstrdup(const char *text) __attribute__((returns_nonnull));

/* Makes `array` hold at least `count` items. `room` is its capacity, a size_t, which doubles. */
#define RESERVE(array, room, count)                                                                \
    ((array) = mem_reserve(array, &(room), (size_t)(count), sizeof *(array)))
void *mem_reserve(void *array, size_t *room, size_t count, size_t size)
    __attribute__((returns_nonnull));

/* An arena owns many zeroed blocks, and frees them together. A zeroed arena is empty. */
struct arena {
    struct arena_block *blocks;
    size_t bytes;
};

void *arena_alloc(struct arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
char *arena_text(struct arena *arena, const char *text) __attribute__((returns_nonnull));
void arena_free(struct arena *arena); /* leaves it empty and usable */
