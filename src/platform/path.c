#include "platform/path.h"

#include <stdlib.h>
#include <string.h>

bool path_is_absolute(const char *path)
{
    return path[0] == '/';
}

bool path_is_file_name(const char *name)
{
    return strpbrk(name, "./");
}

const char *path_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_foreign_base_name(const char *path)
{
    const char *name = path_base_name(path), *backslash = strrchr(name, '\\');
    return backslash ? backslash + 1 : name;
}

void path_cut_to_folder(char *absolute)
{
    char *slash = strrchr(absolute, '/');
    slash[slash == absolute] = '\0'; /* the root folder keeps its slash */
}

char *path_resolve(const char *path)
{
    return realpath(path, NULL);
}

void path_join(const char *folder, const char *name, struct buf *out)
{
    if (!path_is_absolute(name))
        buf_printf(out, "%s/", folder);
    buf_add(out, name);
}

void path_beside(const char *path, const char *name, struct buf *out)
{
    const char *slash = strrchr(path, '/');
    if (!path_is_absolute(name))
        buf_printf(out, "%.*s/", slash ? (int)(slash - path) : 1, slash ? path : ".");
    buf_add(out, name);
}

void path_typed(const char *typed, struct buf *out)
{
    const char *home = getenv("HOME");
    typed += strspn(typed, " '\"");
    if (home && !strncmp(typed, "~/", 2)) {
        buf_add(out, home);
        typed++;
    }
    buf_add(out, strcmp(typed, "-") ? typed : "./-");
    while (out->length && strchr(" '\"", out->data[out->length - 1]))
        buf_cut(out, out->length - 1);
}

/* This follows the XDG Base Directory Specification. */
bool path_state_folder(struct buf *out)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && path_is_absolute(state))
        path_join(state, "searchlab", out);
    else if (home && path_is_absolute(home))
        path_join(home, ".local/state/searchlab", out);
    return out->length;
}
