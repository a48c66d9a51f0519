#include "platform/file.h"

#include "base/mem.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

const char *file_name(const char *path)
{
    return strcmp(path, "-") ? path : "<stdin>";
}

void file_beside(const char *path, const char *name, struct buf *out)
{
    const char *slash = strrchr(path, '/');
    if (name[0] != '/')
        buf_printf(out, "%.*s/", slash ? (int)(slash - path) : 1, slash ? path : ".");
    buf_add(out, name);
}

bool file_read(const char *path, size_t most, struct buf *out, struct error *err)
{
    struct source_pos pos = {.file = file_name(path)};
    FILE *file = strcmp(path, "-") ? fopen(path, "rb") : stdin;
    if (!file)
        return FAIL(err, pos, "errors.unreadable", "reason", strerror(errno));
    char block[1 << 16];
    for (size_t got; out->length <= most && (got = fread(block, 1, sizeof block, file));)
        buf_add_bytes(out, block, got);
    int fault = ferror(file) ? errno : 0;
    if (file != stdin)
        fclose(file);
    if (fault)
        return FAIL(err, pos, "errors.unreadable", "reason", strerror(fault));
    return out->length <= most || FAIL(err, pos, "errors.file-too-big", "most", NUM(most >> 20));
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

struct replacement {
    char *target; /* the file itself, if the path is a symbolic link */
    struct buf temporary;
};

static bool may_write(const char *path, bool replace)
{
    if (access(path, F_OK))
        return true;
    errno = replace ? EINVAL : EEXIST;
    return replace && file_is_plain(path) && !access(path, W_OK);
}

static bool write_all(int fd, const char *text)
{
    for (size_t left = strlen(text); left;) {
        ssize_t count = write(fd, text, left);
        if (count < 0 && errno != EINTR)
            return false;
        text += MAX(count, 0);
        left -= (size_t)MAX(count, 0);
    }
    return !fsync(fd);
}

static bool write_temporary(struct replacement *file, const char *text)
{
    int fd = -1;
    errno = EEXIST;
    for (int attempt = 0; fd < 0 && errno == EEXIST; attempt++) {
        buf_cut(&file->temporary, 0);
        file_beside(file->target, FORMAT(".searchlab-%d.tmp", attempt), &file->temporary);
        fd = open(file->temporary.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    if (fd < 0) {
        buf_cut(&file->temporary, 0);
        return false;
    }
    struct stat old;
    if (!stat(file->target, &old))
        fchmod(fd, old.st_mode & 0777); /* a USB stick may have no permissions to keep */
    bool written = write_all(fd, text);
    return !close(fd) && written;
}

bool file_write(const struct file_text *files, int count, bool replace, struct error *err)
{
    struct replacement *drafts = xcalloc((size_t)count, sizeof *drafts);
    int written = 0, renamed = 0;
    for (; written < count; written++) {
        char *real = realpath(files[written].path, NULL);
        drafts[written].target = real ? real : xstrdup(files[written].path);
        if (!may_write(drafts[written].target, replace) ||
            !write_temporary(&drafts[written], files[written].text))
            break;
    }
    while (written == count && renamed < count &&
           !rename(drafts[renamed].temporary.data, drafts[renamed].target))
        renamed++;
    int reason = errno;
    if (renamed < count)
        (void)FAIL(err,
                   ((struct source_pos){.file = files[written < count ? written : renamed].path}),
                   "errors.unwritable", "reason", strerror(reason));
    for (int i = 0; i < count; i++) {
        if (i >= renamed && drafts[i].temporary.length)
            unlink(drafts[i].temporary.data);
        free(drafts[i].target);
        buf_free(&drafts[i].temporary);
    }
    free(drafts);
    errno = reason;
    return renamed == count;
}

bool file_is_plain(const char *path)
{
    struct stat info;
    return !stat(path, &info) && S_ISREG(info.st_mode);
}

uint64_t file_stamp(const char *path)
{
    struct stat info;
    if (stat(path, &info))
        return 0;
    uint64_t changed = (uint64_t)info.st_ctim.tv_sec * 1000000000 + (uint64_t)info.st_ctim.tv_nsec;
    return (changed * 1000003 + (uint64_t)info.st_ino) * 1000003 + (uint64_t)info.st_size;
}

void file_path_typed(const char *typed, struct buf *path)
{
    const char *home = getenv("HOME");
    typed += strspn(typed, " '\"");
    if (home && !strncmp(typed, "~/", 2)) {
        buf_add(path, home);
        typed++;
    }
    buf_add(path, strcmp(typed, "-") ? typed : "./-");
    while (path->length && strchr(" '\"", path->data[path->length - 1]))
        buf_cut(path, path->length - 1);
}
