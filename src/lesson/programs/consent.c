#include "lesson/programs/consent.h"

#include "base/rng.h"
#include "platform/file.h"
#include "platform/path.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define LOCK_SECONDS 0.2

/* A record holds the source's absolute path and its whole text. The path is part of it because the
 * same text in another folder may include other files. The hash only names the record's file. */
static bool make_record(const char *path, const struct buf *source, struct buf *file,
                        struct buf *record)
{
    struct buf folder = {0};
    char *real = path_resolve(path);
    bool possible = real && path_state_folder(&folder);
    if (possible) {
        uint64_t hash = 0;
        for (const char *at = real; *at; at++)
            hash = rng_mix(hash + (unsigned char)*at);
        path_join(folder.data, FORMAT("allowed/%016" PRIx64, hash), file);
        buf_printf(record, "%zu %s\n", strlen(real), real);
        buf_add_bytes(record, buf_text(source), source->length);
    }
    free(real);
    buf_free(&folder);
    return possible;
}

bool consent_given(const char *path, const struct buf *source)
{
    struct buf file = {0}, record = {0}, stored = {0};
    bool given = make_record(path, source, &file, &record) && file_is_plain(file.data) &&
                 file_read(file.data, record.length, &stored, &(struct error){0}) &&
                 stored.length == record.length && !memcmp(stored.data, record.data, record.length);
    buf_free(&file);
    buf_free(&record);
    buf_free(&stored);
    return given;
}

void consent_remember(const char *path, const struct buf *source)
{
    struct buf file = {0}, record = {0}, lock_file = {0};
    if (make_record(path, source, &file, &record)) {
        path_beside(file.data, "lock", &lock_file);
        int lock = file_lock(lock_file.data, LOCK_SECONDS); /* this also makes the folder */
        if (lock >= 0) {
            file_write(&(struct file_text){file.data, record.data}, 1, true, &(struct error){0});
            file_unlock(lock);
        }
    }
    buf_free(&file);
    buf_free(&record);
    buf_free(&lock_file);
}
