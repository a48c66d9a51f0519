#include "platform/path.h"

#include "platform/system.h"
#include "platform/windows/wide.h"

#include <ctype.h>
#include <string.h>
#include <wchar.h>

const char system_separators[] = "\\/";

/* A path on the network starts with two separators, and one on the current drive with one. */
size_t system_root_length(const char *path)
{
    size_t drive = isalpha((unsigned char)path[0]) && path[1] == ':' ? 2 : 0;
    size_t separators = strspn(path + drive, system_separators);
    return separators ? drive + separators : 0;
}

const char *system_home(void)
{
    static struct buf home;
    return home.length || wide_variable(L"USERPROFILE", &home) ? home.data : NULL;
}

/* Windows gives the name as \\?\C:\folder or \\?\UNC\server\folder, which people do not write. */
static void add_final_name(struct buf *out, const wchar_t *name)
{
    static const wchar_t local[] = L"\\\\?\\", network[] = L"\\\\?\\UNC\\";
    if (!wcsncmp(name, network, wcslen(network))) {
        buf_add(out, "\\\\");
        name += wcslen(network);
    } else if (!wcsncmp(name, local, wcslen(local))) {
        name += wcslen(local);
    }
    wide_add(out, name);
}

/* The final name has the letters' case as it is on the disk, so that a file has only one name. Some
 * drivers, such as those of RAM disks, cannot give it. */
char *path_resolve(const char *path)
{
    HANDLE file = CreateFileW(WIDE_PATH(path), 0, SHARE_ALL, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        wide_fail();
        return NULL;
    }
    wchar_t name[WIDE_PATH_SIZE];
    struct buf real = {0};
    DWORD length = GetFinalPathNameByHandleW(file, name, WIDE_PATH_SIZE, FILE_NAME_NORMALIZED);
    length = length ? length : GetFullPathNameW(WIDE_PATH(path), WIDE_PATH_SIZE, name, NULL);
    if (length && length < WIDE_PATH_SIZE)
        add_final_name(&real, name);
    else
        wide_fail();
    CloseHandle(file);
    return real.data;
}

static bool user_folder(const wchar_t *variable, const char *name, struct buf *out)
{
    struct buf folder = {0};
    if (wide_variable(variable, &folder) && path_is_absolute(folder.data))
        path_join(folder.data, name, out);
    buf_free(&folder);
    return out->length;
}

/* On a school's network, this folder follows a student from one computer to another. */
bool path_state_folder(struct buf *out)
{
    return user_folder(L"APPDATA", "searchlab", out);
}

bool path_cache_folder(struct buf *out)
{
    return user_folder(L"LOCALAPPDATA", "searchlab\\cache", out);
}
