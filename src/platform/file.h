/* file.h: files, folders and streams. After a failure, errno has the reason. */
#pragma once
#include "base/error.h"
#include "base/mem.h"

#include <stdint.h>
#include <stdio.h>

bool file_exists(const char *path);
bool file_is_readable(const char *path);
bool file_is_plain(const char *path); /* it exists, and is not a folder, a pipe or a device */
bool file_is_folder(const char *path);
uint64_t file_stamp(const char *path); /* changes when the file is written, replaced or removed */
/* The names in a folder, in the order of text_order() and then a NULL. NULL on failure. */
const char **file_list(const char *folder, struct arena *arena);

/* For these four, the path "-" means standard input. */
const char *file_name(const char *path); /* what messages call the file */
FILE *file_open(const char *path);       /* for reading bytes; NULL on failure */
/* Appends the whole file. A file of more than `most` bytes is an error. */
bool file_read(const char *path, size_t most, struct buf *out, struct error *err);
bool file_fail(const char *path, struct error *err); /* "cannot read", with errno; always false */

FILE *file_open_bytes(const char *bytes, size_t length); /* borrows them; NULL on failure */
FILE *file_open_temporary(void); /* it is removed when it is closed; NULL on failure */
void file_close(FILE *file);     /* leaves standard input open */
/* As fgets, but returns the length, since a line may hold a NUL. That is 0 at the end. */
size_t file_read_line(FILE *file, char *line, size_t size);
/* Does not move the stream's position, so several threads may call it at once. */
bool file_read_at(FILE *file, uint64_t offset, void *out, size_t length);
bool file_is_terminal(FILE *file);
bool file_is_redirected(FILE *file); /* it is a plain file or a pipe */

/* Writes a file in place. It is for scratch files; the user's own go through file_write(). */
bool file_put(const char *path, const char *bytes, size_t length);
void file_make_runnable(const char *path);

struct file_text {
    const char *path, *text;
};

/* Each text goes to a temporary file beside its path. Only when all of them are on the disk do they
 * take their real names, so a write that fails leaves every old file as it was. Unless `replace`,
 * it is an error if a file exists. */
bool file_write(const struct file_text *files, int count, bool replace, struct error *err);
/* Adds `suffix` and some random letters to a file's name. The caller frees the new path, which is
 * NULL on failure. It never replaces another file. */
char *file_set_aside(const char *path, const char *suffix);

/* Makes the file and its folders if need be, and waits up to `seconds` for other processes to
 * unlock it. Returns a handle for file_unlock(), or one of these negative values. */
enum { LOCK_FAILED = -1, LOCK_BUSY = -2 };
int file_lock(const char *path, double seconds);
void file_unlock(int handle);
