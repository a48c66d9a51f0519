/* path.c: the parts of path.h that are the same on every system. */
#include "platform/path.h"

#include "platform/system.h"

#include <string.h>

static const char *after_last(const char *path, const char *separators)
{
    for (const char *next; (next = strpbrk(path, separators));)
        path = next + 1;
    return path;
}

bool path_is_absolute(const char *path)
{
    return system_root_length(path);
}

bool path_is_file_name(const char *name)
{
    return strchr(name, '.') || strpbrk(name, system_separators);
}

const char *path_base_name(const char *path)
{
    return after_last(path, system_separators);
}

const char *path_foreign_base_name(const char *path)
{
    return after_last(path, "/\\");
}

void path_cut_to_folder(char *absolute)
{
    size_t length = (size_t)(path_base_name(absolute) - absolute);
    absolute[length - (length > system_root_length(absolute))] = '\0'; /* a root keeps its slash */
}

void path_join(const char *folder, const char *name, struct buf *out)
{
    if (!path_is_absolute(name))
        buf_printf(out, "%s%c", folder, system_separators[0]);
    buf_add(out, name);
}

void path_beside(const char *path, const char *name, struct buf *out)
{
    size_t folder = (size_t)(path_base_name(path) - path);
    if (folder && !path_is_absolute(name)) {
        buf_add_bytes(out, path, folder);
        buf_add(out, name);
    } else {
        path_join(".", name, out);
    }
}

void path_typed(const char *typed, struct buf *out)
{
    const char *home = system_home();
    typed += strspn(typed, " '\"");
    if (home && typed[0] == '~' && strspn(typed + 1, system_separators)) {
        buf_add(out, home);
        typed++;
    }
    buf_add(out, strcmp(typed, "-") ? typed : "./-");
    while (out->length && strchr(" '\"", out->data[out->length - 1]))
        buf_cut(out, out->length - 1);
}
