#include "platform/file.h"

#include "base/text.h"
#include "platform/clock.h"
#include "platform/path.h"
#include "platform/system.h"
#include "platform/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

/* A virus scanner may hold a new file for this long, and until then it cannot be renamed. */
#define RENAME_SECONDS 0.5

static bool describe(const char *path, WIN32_FILE_ATTRIBUTE_DATA *info)
{
    return GetFileAttributesExW(WIDE_PATH(path), GetFileExInfoStandard, info) || wide_fail();
}

/* Returns one of the C library's descriptors, or -1. Child processes do not inherit it. */
static int open_descriptor(const char *path, DWORD access, DWORD share, DWORD how, DWORD flags)
{
    HANDLE file = CreateFileW(WIDE_PATH(path), access, share, NULL, how, flags, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        wide_fail();
        return -1;
    }
    /* ReadFile() moves the position even when it is given an offset, so writes must append. */
    return _open_osfhandle((intptr_t)file, _O_NOINHERIT | (access & GENERIC_WRITE ? _O_APPEND : 0));
}

static FILE *open_stream(const char *path, DWORD access, DWORD how, DWORD flags)
{
    int fd = open_descriptor(path, access, SHARE_ALL, how, flags);
    return fd < 0 ? NULL : _fdopen(fd, access & GENERIC_WRITE ? "w+b" : "rb");
}

bool file_exists(const char *path)
{
    return describe(path, &(WIN32_FILE_ATTRIBUTE_DATA){0});
}

bool file_is_readable(const char *path)
{
    int fd =
        open_descriptor(path, GENERIC_READ, SHARE_ALL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    return fd >= 0 && !_close(fd);
}

/* Names such as CON and NUL are devices in every folder, and only an open handle shows that. */
bool file_is_plain(const char *path)
{
    HANDLE file = CreateFileW(WIDE_PATH(path), 0, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    bool plain = GetFileType(file) == FILE_TYPE_DISK;
    CloseHandle(file);
    return plain;
}

bool file_is_folder(const char *path)
{
    WIN32_FILE_ATTRIBUTE_DATA info;
    return describe(path, &info) && info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
}

uint64_t file_stamp(const char *path)
{
    WIN32_FILE_ATTRIBUTE_DATA info;
    if (!describe(path, &info))
        return 0;
    FILETIME written = info.ftLastWriteTime;
    return ((uint64_t)written.dwHighDateTime << 32 | written.dwLowDateTime) * 1000003 +
           info.nFileSizeLow;
}

static int by_name(const void *a, const void *b)
{
    return text_order(*(const char *const *)a, *(const char *const *)b);
}

const char **file_list(const char *folder, struct arena *arena)
{
    struct buf pattern = {0}, all = {0}; /* `all` has a NUL after each name */
    WIN32_FIND_DATAW entry;
    path_join(folder, "*", &pattern);
    HANDLE search = FindFirstFileW(WIDE_PATH(pattern.data), &entry);
    bool more = search != INVALID_HANDLE_VALUE;
    /* The root of an empty drive does not even have . and .. to find. */
    bool listed = more || GetLastError() == ERROR_FILE_NOT_FOUND || wide_fail();
    size_t count = 0;
    for (; more; more = FindNextFileW(search, &entry), count++) {
        wide_add(&all, entry.cFileName);
        buf_add_bytes(&all, "", 1);
    }
    if (count)
        FindClose(search);
    const char **names = arena_alloc(arena, count + 1, sizeof *names);
    for (size_t i = 0, at = 0; i < count; at += strlen(names[i++]) + 1)
        names[i] = arena_text(arena, all.data + at);
    qsort((void *)names, count, sizeof *names, by_name);
    buf_free(&pattern);
    buf_free(&all);
    return listed ? names : NULL;
}

/* Windows has no stream that reads from memory. */
FILE *file_open_bytes(const char *bytes, size_t length)
{
    FILE *file = file_open_temporary();
    if (file && (fwrite(bytes, 1, length, file) < length || fseek(file, 0, SEEK_SET))) {
        fclose(file);
        return NULL;
    }
    return file;
}

/* tmpfile() would use the root of the drive, where a student may not write. */
FILE *file_open_temporary(void)
{
    wchar_t folder[MAX_PATH + 1], name[MAX_PATH];
    if (!GetTempPathW(COUNT(folder), folder) || !GetTempFileNameW(folder, L"lab", 0, name)) {
        wide_fail();
        return NULL;
    }
    struct buf path = {0};
    wide_add(&path, name);
    FILE *file = open_stream(path.data, GENERIC_READ | GENERIC_WRITE, CREATE_ALWAYS,
                             FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
    buf_free(&path);
    return file;
}

bool file_read_at(FILE *file, uint64_t offset, void *out, size_t length)
{
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD got = 0;
    return ReadFile(wide_handle(file), out, (DWORD)length, &got, &place) && got == length;
}

/* _isatty() would also accept NUL. */
bool file_is_terminal(FILE *file)
{
    return GetConsoleMode(wide_handle(file), &(DWORD){0});
}

bool file_is_redirected(FILE *file)
{
    DWORD type = GetFileType(wide_handle(file));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

FILE *system_open(const char *path, bool writing)
{
    FILE *file = writing ? open_stream(path, GENERIC_WRITE, CREATE_ALWAYS, 0)
                         : open_stream(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (!file && errno == EACCES && file_is_folder(path))
        errno = EISDIR;
    return file;
}

void file_make_runnable(const char *path)
{
    /* On Windows, the ending of its name does that. */
}

bool system_may_write(const char *path)
{
    return !_waccess(WIDE_PATH(path), W_OK);
}

/* A new file gets the permissions of its folder, as is usual on Windows. */
FILE *system_create(const char *path, const char *like)
{
    return open_stream(path, GENERIC_WRITE, CREATE_NEW, 0);
}

bool system_sync(FILE *file)
{
    return FlushFileBuffers(wide_handle(file)) || wide_fail();
}

static bool move_file(const char *from, const char *to, DWORD flags)
{
    for (double deadline = clock_seconds() + RENAME_SECONDS;; clock_sleep(0.01)) {
        if (MoveFileExW(WIDE_PATH(from), WIDE_PATH(to), flags))
            return true;
        wide_fail();
        if ((errno != EACCES && errno != EBUSY) || clock_seconds() >= deadline)
            return false;
    }
}

bool system_replace(const char *from, const char *to)
{
    return move_file(from, to, MOVEFILE_REPLACE_EXISTING);
}

void system_remove(const char *path)
{
    DeleteFileW(WIDE_PATH(path));
}

void system_make_folder(const char *path)
{
    CreateDirectoryW(WIDE_PATH(path), NULL);
}

/* The lock is to have the file open, and to share it with nobody. */
int system_try_lock(const char *path)
{
    int fd = open_descriptor(path, GENERIC_WRITE, 0, OPEN_ALWAYS, 0);
    return fd >= 0 ? fd : errno == EBUSY ? LOCK_BUSY : LOCK_FAILED;
}

void file_unlock(int handle)
{
    _close(handle);
}

char *file_set_aside(const char *path, const char *suffix)
{
    struct buf name = {0};
    for (DWORD letters = GetTickCount();; letters++) {
        buf_printf(&name, "%s%s%06lx", path, suffix, letters & 0xFFFFFF);
        if (move_file(path, name.data, 0))
            return name.data;
        bool taken = errno == EEXIST;
        buf_free(&name);
        if (!taken)
            return NULL;
    }
}
