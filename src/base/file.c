#include "base/file.h"

#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

const char *file_name(const char *path)
{
    return strcmp(path, "-") ? path : "<stdin>";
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
