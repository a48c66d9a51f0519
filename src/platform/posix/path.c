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
bool path_state_folder(struct buf *out)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = system_home();
    if (state && path_is_absolute(state))
        path_join(state, "searchlab", out);
    else if (home && path_is_absolute(home))
        path_join(home, ".local/state/searchlab", out);
    return out->length;
}
