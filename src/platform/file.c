#include "platform/file.h"

#include "base/text.h"
#include "platform/clock.h"
#include "platform/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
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

const char *file_name(const char *path)
{
    return strcmp(path, "-") ? path : "<stdin>";
}

bool file_fail(const char *path, struct error *err)
{
    return FAIL(err, (struct source_pos){.file = file_name(path)}, "errors.unreadable", "reason",
                strerror(errno));
}

FILE *file_open(const char *path)
{
    return strcmp(path, "-") ? fopen(path, "rb") : stdin;
}

bool file_read(const char *path, size_t most, struct buf *out, struct error *err)
{
    FILE *file = file_open(path);
    if (!file)
        return file_fail(path, err);
    char block[1 << 16];
    for (size_t got; out->length <= most && (got = fread(block, 1, sizeof block, file));)
        buf_add_bytes(out, block, got);
    bool ok = !ferror(file) || file_fail(path, err);
    file_close(file);
    return ok && (out->length <= most || FAIL(err, (struct source_pos){.file = file_name(path)},
                                              "errors.file-too-big", "most", NUM(most >> 20)));
}

FILE *file_open_bytes(const char *bytes, size_t length)
{
    return fmemopen((void *)bytes, length, "r");
}

FILE *file_open_temporary(void)
{
    return tmpfile();
}

void file_close(FILE *file)
{
    if (file != stdin)
        fclose(file);
}

size_t file_read_line(FILE *file, char *line, size_t size)
{
    size_t length = 0;
    for (int c = 0; length + 1 < size && c != '\n' && (c = getc_unlocked(file)) != EOF;)
        line[length++] = (char)c;
    line[length] = '\0';
    return length;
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

struct replacement {
    char *target; /* the file itself, if the path is a symbolic link */
    struct buf temporary;
};

static bool may_write(const char *path, bool replace)
{
    if (!file_exists(path))
        return true;
    errno = replace ? EINVAL : EEXIST;
    return replace && file_is_plain(path) && !access(path, W_OK);
}

static bool write_temporary(struct replacement *file, const char *text)
{
    FILE *out = NULL;
    errno = EEXIST;
    for (int attempt = 0; !out && errno == EEXIST; attempt++) {
        buf_cut(&file->temporary, 0);
        path_beside(file->target, FORMAT(".searchlab-%d.tmp", attempt), &file->temporary);
        out = fopen(file->temporary.data, "wbx");
    }
    if (!out) {
        buf_cut(&file->temporary, 0);
        return false;
    }
    struct stat old;
    if (!stat(file->target, &old))
        fchmod(fileno(out), old.st_mode & 0777); /* a USB stick may have no permissions to keep */
    bool written = fputs(text, out) >= 0 && !fflush(out) && !fsync(fileno(out));
    return !fclose(out) && written;
}

bool file_write(const struct file_text *files, int count, bool replace, struct error *err)
{
    struct replacement *replacements = xcalloc((size_t)count, sizeof *replacements);
    int written = 0, renamed = 0;
    for (; written < count; written++) {
        char *real = path_resolve(files[written].path);
        replacements[written].target = real ? real : xstrdup(files[written].path);
        if (!may_write(replacements[written].target, replace) ||
            !write_temporary(&replacements[written], files[written].text))
            break;
    }
    while (written == count && renamed < count &&
           !rename(replacements[renamed].temporary.data, replacements[renamed].target))
        renamed++;
    int reason = errno;
    if (renamed < count)
        (void)FAIL(err,
                   ((struct source_pos){.file = files[written < count ? written : renamed].path}),
                   "errors.unwritable", "reason", strerror(reason));
    for (int i = 0; i < count; i++) {
        if (i >= renamed && replacements[i].temporary.length)
            unlink(replacements[i].temporary.data);
        free(replacements[i].target);
        buf_free(&replacements[i].temporary);
    }
    free(replacements);
    errno = reason;
    return renamed == count;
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

int file_lock(const char *path, double seconds)
{
    char *folder = xstrdup(path);
    for (char *slash = folder; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(folder, 0700); /* open() reports any failure that matters */
    }
    free(folder);
    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    for (double deadline = clock_seconds() + seconds; fd >= 0 && flock(fd, LOCK_EX | LOCK_NB);) {
        if (errno != EWOULDBLOCK || clock_seconds() >= deadline) {
            close(fd);
            return errno == EWOULDBLOCK ? LOCK_BUSY : LOCK_FAILED;
        }
        clock_sleep(0.001);
    }
    return fd;
}

void file_unlock(int handle)
{
    close(handle);
}
