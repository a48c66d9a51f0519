/* file.h: a whole file in memory. */
#ifndef FILE_H
#define FILE_H
#include "base/buf.h"
#include "base/error.h"

/* Appends the file, or standard input if `path` is "-". More than `most` bytes is an error. */
bool file_read(const char *path, size_t most, struct buf *out, struct error *err);
const char *file_name(const char *path); /* what messages call it */
#endif
