/* cache.h: files that are slow to make, kept in the user's cache folder. Those used least recently
 * are removed to bound its size. If there is no such folder, nothing is ever found. */
#pragma once
#include "base/buf.h"

#include <stdbool.h>
#include <stdint.h>

enum { CACHE_LARGEST = 24 << 20, CACHE_TOTAL = 96 << 20, CACHE_ENTRIES = 200 };

/* A hash of all that a file was made from. Start from {0}. */
struct cache_key {
    uint64_t low, high;
};
void cache_key_add(struct cache_key *key, const char *bytes, size_t length);
#define CACHE_NAME(key)                                                                            \
    FORMAT("%016llx%016llx", (unsigned long long)(key).high, (unsigned long long)(key).low)

/* A name has only lower-case letters, digits and hyphens. */
bool cache_get(const char *name,
               struct buf *out); /* `out` starts empty; a damaged file is not found */
void cache_put(const char *name, const char *bytes, size_t length);
