#include "platform/path.h"

#include "platform/system.h"

#include <stdlib.h>

const char system_separators[] = "/";

size_t system_root_length(const char *path)
{
    return path[0] == '/';
}

const char *system_home(void)
{
    return getenv("HOME");
}

char *path_resolve(const char *path)
{
    return realpath(path, NULL);
}

/* This follows the XDG Base Directory Specification. */
static bool user_folder(const char *variable, const char *usual, struct buf *out)
{
    const char *chosen = getenv(variable), *home = system_home();
    if (chosen && path_is_absolute(chosen))
        path_join(chosen, "searchlab", out);
    else if (home && path_is_absolute(home))
        path_join(home, usual, out);
    return out->length;
}

bool path_state_folder(struct buf *out)
{
    return user_folder("XDG_STATE_HOME", ".local/state/searchlab", out);
}

bool path_cache_folder(struct buf *out)
{
    return user_folder("XDG_CACHE_HOME", ".cache/searchlab", out);
}
