#include "lesson/programs/consent.h"

#include "base/rng.h"
#include "platform/file.h"
#include "platform/path.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define LOCK_SECONDS 0.2

/* A record holds the absolute paths of the lesson and the source, and the source's whole text. The
 * paths matter because another lesson gives other input, and another folder has other files to
 * include. The hash only names the record's file. */
static bool make_record(const struct lesson_program *program, struct buf *file, struct buf *record)
{
    struct buf folder = {0};
    char *lesson = path_resolve(program->pos.file), *source = path_resolve(program->path);
    bool possible = lesson && source && path_state_folder(&folder);
    if (possible) {
        buf_printf(record, "%zu %s\n%zu %s\n", strlen(lesson), lesson, strlen(source), source);
        uint64_t hash = 0;
        for (const char *at = record->data; *at; at++)
            hash = rng_mix(hash + (unsigned char)*at);
        path_join(folder.data, FORMAT("allowed/%016" PRIx64, hash), file);
        buf_add_bytes(record, buf_text(&program->source), program->source.length);
    }
    free(lesson);
    free(source);
    buf_free(&folder);
    return possible;
}

bool consent_given(const struct lesson_program *program)
{
    struct buf file = {0}, record = {0}, stored = {0};
    bool given = make_record(program, &file, &record) && file_is_plain(file.data) &&
                 file_read(file.data, record.length, &stored, &(struct error){0}) &&
                 stored.length == record.length && !memcmp(stored.data, record.data, record.length);
    buf_free(&file);
    buf_free(&record);
    buf_free(&stored);
    return given;
}

void consent_remember(const struct lesson_program *program)
{
    struct buf file = {0}, record = {0}, lock_file = {0};
    if (make_record(program, &file, &record)) {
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
