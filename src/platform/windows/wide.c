#include "platform/windows/wide.h"

#include "base/mem.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>
#include <wchar.h>

wchar_t *wide_from(const char *text)
{
    int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = xcalloc((size_t)size + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

void wide_add(struct buf *out, const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *bytes = xcalloc((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, size, NULL, NULL);
    buf_add(out, bytes);
    free(bytes);
}

void wide_print(HANDLE console, const char *text)
{
    wchar_t *wide = wide_from(text);
    DWORD written = 0;
    for (size_t at = 0, length = wcslen(wide); at < length; at += written) {
        DWORD count = (DWORD)MIN(length - at, WIDE_LONGEST_WRITE);
        count += IS_HIGH_SURROGATE(wide[at + count - 1]);
        if (!WriteConsoleW(console, wide + at, count, &written, NULL) || !written)
            break;
    }
    free(wide);
}

HANDLE wide_handle(FILE *file)
{
    return (HANDLE)_get_osfhandle(_fileno(file)); /* NOLINT(performance-no-int-to-ptr) */
}

const wchar_t *wide_path(wchar_t out[static WIDE_PATH_SIZE], const char *path)
{
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, out, WIDE_PATH_SIZE))
        out[0] = L'\0';
    return out;
}

bool wide_variable(const wchar_t *name, struct buf *out)
{
    DWORD size = GetEnvironmentVariableW(name, NULL, 0);
    wchar_t *value = xcalloc((size_t)size + 1, sizeof *value);
    bool found = GetEnvironmentVariableW(name, value, size) && *value;
    if (found)
        wide_add(out, value);
    free(value);
    return found;
}

bool wide_fail(void)
{
    static const struct {
        DWORD error;
        int number;
    } pairs[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT}, {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},   {ERROR_INVALID_DRIVE, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},    {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_ACCESS_DENIED, EACCES},  {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_FILE_EXISTS, EEXIST},    {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_DISK_FULL, ENOSPC},      {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
        {ERROR_WRITE_PROTECT, EROFS},   {ERROR_BAD_EXE_FORMAT, ENOEXEC},
    };
    DWORD error = GetLastError();
    errno = EIO;
    for (int i = 0; i < COUNT(pairs); i++)
        if (pairs[i].error == error)
            errno = pairs[i].number;
    return false;
}
