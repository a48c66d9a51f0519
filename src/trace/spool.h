/* spool.h: bytes that are written once and then read from anywhere. Past 32 MB they go to a
 * temporary file, so memory does not grow with them. A zeroed spool is empty. */
#pragma once
#include "base/buf.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct spool {
    FILE *file;
    uint64_t filed; /* bytes; the rest are in `tail` */
    struct buf tail;
};

/* False, with errno set, if the file could not be written. */
bool spool_add(struct spool *spool, const void *bytes, size_t length);
uint64_t spool_length(const struct spool *spool);
/* Any thread may call this. Bytes past the end read as zeros. */
void spool_read(const struct spool *spool, uint64_t offset, void *out, size_t length);
void spool_free(struct spool *spool);
