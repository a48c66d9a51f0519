/* scratch.c: the scratch folders of process.h. They lie in one folder for each running searchlab,
 * which holds a lock on a file in it. Nothing can clean up when a Windows program is killed, so the
 * next one to need a scratch folder removes those whose locks are free. */
#include "platform/process.h"

#include "base/mem.h"
#include "base/text.h"
#include "platform/file.h"
#include "platform/path.h"
#include "platform/system.h"
#include "platform/windows/children.h"
#include "platform/windows/wide.h"

#include <stdlib.h>

#define PREFIX "searchlab-scratch-"
#define LOCK_FILE "searchlab.lock"

static SRWLOCK guard = SRWLOCK_INIT;
static struct buf ours;
static int our_lock;

/* A link to another folder is removed, and not followed. */
void scratch_free(const char *path)
{
    DWORD attributes = GetFileAttributesW(WIDE_PATH(path));
    bool has_entries =
        attributes & FILE_ATTRIBUTE_DIRECTORY && !(attributes & FILE_ATTRIBUTE_REPARSE_POINT);
    struct arena arena = {0};
    for (const char **name = has_entries ? file_list(path, &arena) : NULL; name && *name; name++) {
        struct buf entry = {0};
        path_join(path, *name, &entry);
        if (!text_equal(*name, ".") && !text_equal(*name, ".."))
            scratch_free(entry.data);
        buf_free(&entry);
    }
    arena_free(&arena);
    if (!RemoveDirectoryW(WIDE_PATH(path)))
        system_remove(path);
}

static void remove_ours(void)
{
    process_end_all();
    file_unlock(our_lock);
    scratch_free(ours.data);
}

static void remove_abandoned(const char *temporary)
{
    struct arena arena = {0};
    for (const char **name = file_list(temporary, &arena); name && *name; name++) {
        if (strncmp(*name, PREFIX, strlen(PREFIX)) != 0)
            continue;
        struct buf folder = {0}, lock = {0};
        path_join(temporary, *name, &folder);
        path_join(folder.data, LOCK_FILE, &lock);
        if (DeleteFileW(WIDE_PATH(lock.data))) /* which fails while it is locked */
            scratch_free(folder.data);
        buf_free(&folder);
        buf_free(&lock);
    }
    arena_free(&arena);
}

/* Makes a new folder in `parent`, and appends its path. */
static bool make_numbered(const char *parent, const char *prefix, struct buf *path)
{
    static unsigned number;
    for (size_t start = path->length;; buf_cut(path, start)) {
        path_join(parent, FORMAT("%s%lu-%u", prefix, GetCurrentProcessId(), number++), path);
        if (CreateDirectoryW(WIDE_PATH(path->data + start), NULL))
            return true;
        if (GetLastError() != ERROR_ALREADY_EXISTS)
            return wide_fail();
    }
}

/* The temporary folder's path has the user's name in it. MinGW's tools cannot open every such name,
 * so we take its short form, which is in ASCII on most disks. */
static bool make_ours(void)
{
    wchar_t name[MAX_PATH + 1];
    if (!GetTempPathW(COUNT(name), name))
        return wide_fail();
    GetShortPathNameW(name, name, COUNT(name));
    struct buf temporary = {0}, lock = {0};
    wide_add(&temporary, name);
    buf_cut(&temporary, temporary.length - 1); /* it ends in a separator */
    remove_abandoned(temporary.data);
    bool made = make_numbered(temporary.data, PREFIX, &ours);
    path_join(ours.data, LOCK_FILE, &lock);
    made = made && (our_lock = system_try_lock(lock.data)) >= 0;
    if (made)
        atexit(remove_ours);
    else
        buf_free(&ours);
    buf_free(&temporary);
    buf_free(&lock);
    return made;
}

bool scratch_new(struct buf *path)
{
    AcquireSRWLockExclusive(&guard);
    bool made = (ours.length || make_ours()) && make_numbered(ours.data, "", path);
    ReleaseSRWLockExclusive(&guard);
    return made;
}
