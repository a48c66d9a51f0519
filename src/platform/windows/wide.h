/* wide.h: the Windows API, and the UTF-16 in which it takes text. Only its wide calls can name any
 * file whatever the system's code page, so no other calls are used. */
#pragma once
#include "base/buf.h"

#include <stdbool.h>
#include <stdio.h>

#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>

/* Other programs may then change, rename or remove a file that we have open, as on other systems.
 */
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

wchar_t *wide_from(const char *text); /* the caller frees it */
void wide_add(struct buf *out, const wchar_t *text);
enum { WIDE_LONGEST_WRITE = 8192 }; /* before Windows 8, a console refuses a much longer one */
void wide_print(HANDLE console, const char *text);
HANDLE wide_handle(FILE *file);

/* The result lives until the end of the enclosing block. A path that is too long for it becomes
 * the empty one, which names no file. */
enum { WIDE_PATH_SIZE = 2048 };
#define WIDE_PATH(path) wide_path((wchar_t[WIDE_PATH_SIZE]){0}, path)
const wchar_t *wide_path(wchar_t out[static WIDE_PATH_SIZE], const char *path);

/* Appends the value of an environment variable. False if it is missing or empty. */
bool wide_variable(const wchar_t *name, struct buf *out);
bool wide_fail(void); /* sets errno from the last error of a Windows call; always false */
