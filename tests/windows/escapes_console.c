/* Linked into searchlab, this stands in for the console of Windows 10, which understands escape
 * sequences as wine's does not. It appends them to a file, for a real terminal to show. */
#include "platform/windows/wide.h"

#include <stdlib.h>

static BOOL WINAPI write_console(HANDLE console, const wchar_t *units, DWORD count, DWORD *written,
                                 void *unused)
{
    static bool in_frame; /* a long frame comes in several writes */
    wchar_t *text = calloc(count + 1, sizeof *text);
    struct buf bytes = {0};
    wide_add(&bytes, memcpy(text, units, count * sizeof *text));
    in_frame |= bytes.data[0] == '\033';
    FILE *file = fopen("escapes.txt", "ab");
    if (in_frame) {
        fputs(bytes.data, file);
    } else { /* searchlab is measuring some characters by how far they move the cursor */
        SetConsoleCursorPosition(console, (COORD){(SHORT)count, 0});
    }
    in_frame &= count >= WIDE_LONGEST_WRITE;
    fclose(file);
    free(text);
    buf_free(&bytes);
    *written = count;
    return TRUE;
}

/* Calls to a DLL go through a pointer of this name, and the linker prefers ours. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
__typeof__(write_console) *__imp_WriteConsoleW = write_console;
