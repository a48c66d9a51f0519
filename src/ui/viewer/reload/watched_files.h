/* watched_files.h: notices when any of a list of files is saved. Files are checked by path, so a
 * text editor may replace them by renaming. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct watched_file {
    char *path;
    uint64_t loaded, seen; /* its stamps when it was last read, and at the last poll */
    bool changed;          /* it was one of the files of the last change */
    bool trusted;          /* it is a program that the user has allowed to run at each save */
};

struct watched_files {
    struct watched_file *at;
    int count;
    size_t room;
};

/* Starts to watch a file, unless it is watched already. The result lasts until the next call. */
struct watched_file *watched_file(struct watched_files *files, const char *path);
/* True once for each change. A change counts only when two polls agree, so that a half-written file
 * is not read. */
bool watched_files_poll(struct watched_files *files);
void watched_files_free(struct watched_files *files);
