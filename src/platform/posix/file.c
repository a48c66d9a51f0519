#include "platform/file.h"

#include "base/text.h"
#include "platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

bool file_exists(const char *path)
{
    return !access(path, F_OK);
}

bool file_is_readable(const char *path)
{
    return !access(path, R_OK);
}

bool file_is_plain(const char *path)
{
    struct stat info;
    return !stat(path, &info) && S_ISREG(info.st_mode);
}

bool file_is_folder(const char *path)
{
    struct stat info;
    return !stat(path, &info) && S_ISDIR(info.st_mode);
}

uint64_t file_stamp(const char *path)
{
    struct stat info;
    if (stat(path, &info))
        return 0;
    uint64_t changed = (uint64_t)info.st_ctim.tv_sec * 1000000000 + (uint64_t)info.st_ctim.tv_nsec;
    return (changed * 1000003 + (uint64_t)info.st_ino) * 1000003 + (uint64_t)info.st_size;
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return text_order((*a)->d_name, (*b)->d_name);
}

const char **file_list(const char *folder, struct arena *arena)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, by_name);
    if (count < 0)
        return NULL;
    const char **names = arena_alloc(arena, (size_t)count + 1, sizeof *names);
    for (int i = 0; i < count; i++) {
        names[i] = arena_text(arena, entries[i]->d_name);
        free(entries[i]);
    }
    free((void *)entries);
    return names;
}

FILE *file_open_bytes(const char *bytes, size_t length)
{
    return fmemopen((void *)bytes, length, "r");
}

FILE *file_open_temporary(void)
{
    return tmpfile();
}

bool file_read_at(FILE *file, uint64_t offset, void *out, size_t length)
{
    return pread(fileno(file), out, length, (off_t)offset) == (ssize_t)length;
}

bool file_is_terminal(FILE *file)
{
    return isatty(fileno(file));
}

bool file_is_redirected(FILE *file)
{
    struct stat info;
    return !fstat(fileno(file), &info) && (S_ISREG(info.st_mode) || S_ISFIFO(info.st_mode));
}

FILE *system_open(const char *path, bool writing)
{
    return fopen(path, writing ? "wb" : "rb");
}

void system_remove(const char *path)
{
    unlink(path);
}

void file_make_runnable(const char *path)
{
    chmod(path, 0700);
}

bool system_may_write(const char *path)
{
    return !access(path, W_OK);
}

FILE *system_create(const char *path, const char *like)
{
    FILE *file = fopen(path, "wbx");
    struct stat old;
    if (file && !stat(like, &old))
        fchmod(fileno(file), old.st_mode & 0777); /* a USB stick may have no permissions to keep */
    return file;
}

bool system_sync(FILE *file)
{
    return !fsync(fileno(file));
}

bool system_replace(const char *from, const char *to)
{
    return !rename(from, to);
}

void system_make_folder(const char *path)
{
    mkdir(path, 0700);
}

int system_try_lock(const char *path)
{
    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0 || !flock(fd, LOCK_EX | LOCK_NB))
        return fd;
    close(fd);
    return errno == EWOULDBLOCK ? LOCK_BUSY : LOCK_FAILED;
}

void file_unlock(int handle)
{
    close(handle);
}

char *file_set_aside(const char *path, const char *suffix)
{
    struct buf name = {0};
    buf_printf(&name, "%s%sXXXXXX", path, suffix);
    int fd = mkstemp(name.data);
    if (fd < 0 || close(fd) || rename(path, name.data))
        buf_free(&name);
    return name.data;
}
