#include "trace/spool.h"

#include "base/mem.h"
#include "platform/file.h"

#include <string.h>

enum { LONGEST_TAIL = 32 << 20 };

bool spool_add(struct spool *spool, const void *bytes, size_t length)
{
    struct buf *tail = &spool->tail;
    if (tail->length + length >= LONGEST_TAIL) {
        if ((!spool->file && !(spool->file = file_open_temporary())) ||
            fwrite(tail->data, 1, tail->length, spool->file) < tail->length || fflush(spool->file))
            return false;
        spool->filed += tail->length;
        buf_cut(tail, 0);
    }
    buf_add_bytes(tail, bytes, length);
    return true;
}

uint64_t spool_length(const struct spool *spool)
{
    return spool->filed + spool->tail.length;
}

void spool_read(const struct spool *spool, uint64_t offset, void *out, size_t length)
{
    size_t early = offset < spool->filed ? (size_t)MIN(length, spool->filed - offset) : 0;
    memset(out, 0, length);
    if (early && !file_read_at(spool->file, offset, out, early))
        return;
    offset += early;
    if (early < length && offset < spool_length(spool))
        memcpy((char *)out + early, spool->tail.data + (offset - spool->filed),
               (size_t)MIN(length - early, spool_length(spool) - offset));
}

void spool_free(struct spool *spool)
{
    if (spool->file)
        fclose(spool->file);
    buf_free(&spool->tail);
}
