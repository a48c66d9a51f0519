/* file.h: a whole file in memory. */
#pragma once
#include "base/buf.h"
#include "base/error.h"

#include <stdint.h>

/* Appends the file, or standard input if `path` is "-". More than `most` bytes is an error. */
bool file_read(const char *path, size_t most, struct buf *out, struct error *err);
const char *file_name(const char *path); /* what messages call it */
const char *file_base_name(const char *path);

struct file_text {
    const char *path, *text;
};

/* Each text goes to a temporary file beside its path. Only when all of them are on the disk do they
 * take their real names, so a write that fails leaves every old file as it was. Unless `replace`,
 * it is an error if a file exists. After a failure, errno has the reason. */
bool file_write(const struct file_text *files, int count, bool replace, struct error *err);

bool file_is_plain(const char *path); /* it exists, and is no folder, pipe or device */
/* Changes when the file is written, replaced or removed. */
uint64_t file_stamp(const char *path);
/* A path as a person types or drags it in: maybe with spaces or quotes around it, or from ~/. */
void file_path_typed(const char *typed, struct buf *path);
/* Appends the path of `name`, taken from the folder of the file at `path`. */
void file_beside(const char *path, const char *name, struct buf *out);
