#include "base/file.h"

#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
    struct spot spot = {.file = file_name(path)};
    FILE *file = strcmp(path, "-") ? fopen(path, "rb") : stdin;
    if (!file)
        return FAIL(err, spot, "errors.unreadable", "reason", strerror(errno));
    char block[1 << 16];
    for (size_t got; out->length <= most && (got = fread(block, 1, sizeof block, file));)
        buf_add_bytes(out, block, got);
    int fault = ferror(file) ? errno : 0;
    if (file != stdin)
        fclose(file);
    if (fault)
        return FAIL(err, spot, "errors.unreadable", "reason", strerror(fault));
    return out->length <= most || FAIL(err, spot, "errors.file-too-big", "most", NUM(most >> 20));
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool file_write(const char *path, const char *text, bool replace, struct error *err)
{
    FILE *file = fopen(path, replace ? "w" : "wx");
    bool ok = file && fputs(text, file) != EOF;
    if (file)
        ok &= !fclose(file);
    return ok ||
           FAIL(err, ((struct spot){.file = path}), "errors.unwritable", "reason", strerror(errno));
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
