/* file.c: the parts of file.h that are the same on every system. */
#include "platform/file.h"

#include "base/text.h"
#include "platform/clock.h"
#include "platform/path.h"
#include "platform/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
    return strcmp(path, "-") ? system_open(path, false) : stdin;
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

bool file_put(const char *path, const char *bytes, size_t length)
{
    FILE *file = system_open(path, true);
    bool written = file && fwrite(bytes, 1, length, file) == length;
    return file && !fclose(file) && written;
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

struct replacement {
    char *target; /* the file itself, if the path is a symbolic link */
    struct buf temporary;
};

static bool may_write(const char *path, bool replace)
{
    if (!file_exists(path))
        return true;
    errno = replace ? EINVAL : EEXIST;
    return replace && file_is_plain(path) && system_may_write(path);
}

static bool write_temporary(struct replacement *file, const char *text)
{
    FILE *out = NULL;
    errno = EEXIST;
    for (int attempt = 0; !out && errno == EEXIST; attempt++) {
        buf_cut(&file->temporary, 0);
        path_beside(file->target, FORMAT(".searchlab-%d.tmp", attempt), &file->temporary);
        out = system_create(file->temporary.data, file->target);
    }
    if (!out) {
        buf_cut(&file->temporary, 0);
        return false;
    }
    bool written = fputs(text, out) >= 0 && !fflush(out) && system_sync(out);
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
           system_replace(replacements[renamed].temporary.data, replacements[renamed].target))
        renamed++;
    int reason = errno;
    if (renamed < count)
        (void)FAIL(err,
                   ((struct source_pos){.file = files[written < count ? written : renamed].path}),
                   "errors.unwritable", "reason", strerror(reason));
    for (int i = 0; i < count; i++) {
        if (i >= renamed && replacements[i].temporary.length)
            system_remove(replacements[i].temporary.data);
        free(replacements[i].target);
        buf_free(&replacements[i].temporary);
    }
    free(replacements);
    errno = reason;
    return renamed == count;
}

int file_lock(const char *path, double seconds)
{
    char *folder = xstrdup(path);
    for (char *end = folder; (end = strpbrk(end + 1, system_separators));) {
        *end = '\0';
        system_make_folder(folder); /* the lock reports any failure that matters */
        *end = system_separators[0];
    }
    free(folder);
    double deadline = clock_seconds() + seconds;
    int handle;
    while ((handle = system_try_lock(path)) == LOCK_BUSY && clock_seconds() < deadline)
        clock_sleep(0.001);
    return handle;
}
