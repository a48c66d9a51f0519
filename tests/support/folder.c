#include "support/folder.h"

#include "platform/file.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char path[PATH_MAX];

int folder_make(void **state)
{
    char draft[] = "/tmp/searchlab-XXXXXX";
    return mkdtemp(draft) && realpath(draft, path) ? setenv("XDG_STATE_HOME", path, 1) : -1;
}

static int remove_entry(const char *name, const struct stat *info, int kind, struct FTW *place)
{
    return remove(name);
}

int folder_remove(void **state)
{
    return nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

int folder_enter(void **state)
{
    return folder_make(state) || chdir(path);
}

int folder_leave(void **state)
{
    return chdir("/") || folder_remove(state);
}

const char *folder_path(void)
{
    return path;
}

void folder_write(const char *name, const char *text)
{
    write_file(IN_FOLDER(name), text);
}

static int gather(const char *pattern, struct buf *text)
{
    glob_t found = {0};
    glob(IN_FOLDER(pattern), 0, NULL, &found);
    int count = (int)found.gl_pathc;
    for (int i = 0; text && i < count; i++)
        assert_true(file_read(found.gl_pathv[i], 1 << 20, text, &(struct error){0}));
    globfree(&found);
    return count;
}

const char *folder_read(const char *pattern)
{
    static struct buf text;
    buf_cut(&text, 0);
    gather(pattern, &text);
    return buf_text(&text);
}

int folder_count(const char *pattern)
{
    return gather(pattern, NULL);
}
