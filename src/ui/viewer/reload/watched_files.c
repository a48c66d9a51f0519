#include "ui/viewer/reload/watched_files.h"

#include "platform/file.h"

#include <stdlib.h>
#include <string.h>

struct watched_file *watched_file(struct watched_files *files, const char *path)
{
    for (int i = 0; i < files->count; i++)
        if (!strcmp(files->at[i].path, path))
            return &files->at[i];
    uint64_t stamp = file_stamp(path);
    RESERVE(files->at, files->room, files->count + 1);
    files->at[files->count] =
        (struct watched_file){.path = xstrdup(path), .loaded = stamp, .seen = stamp};
    return &files->at[files->count++];
}

bool watched_files_poll(struct watched_files *files)
{
    bool changed = false, steady = true;
    for (int i = 0; i < files->count; i++) {
        struct watched_file *file = &files->at[i];
        uint64_t stamp = file_stamp(file->path);
        changed |= stamp != file->loaded;
        steady &= stamp == file->seen;
        file->seen = stamp;
    }
    for (int i = 0; changed && steady && i < files->count; i++) {
        struct watched_file *file = &files->at[i];
        file->changed = file->loaded != file->seen;
        file->loaded = file->seen;
    }
    return changed && steady;
}

void watched_files_free(struct watched_files *files)
{
    for (int i = 0; i < files->count; i++)
        free(files->at[i].path);
    free(files->at);
}
