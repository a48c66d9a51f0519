#include "platform/machine.h"

#include "base/mem.h"
#include "platform/file.h"
#include "platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>

#define LEAST_BYTES (UINT64_C(16) << 20)

/* Bytes pass unchanged, as on other systems. A console's input stays in text mode, in which Ctrl-Z
 * ends it. */
void machine_prepare(void)
{
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0); /* Windows would buffer it in a pipe */
    if (!file_is_terminal(stdin))
        _setmode(_fileno(stdin), _O_BINARY);
    /* A lesson on a USB stick that has been pulled out gives an error, and not a dialog box. Child
     * processes inherit this, so a crash or a missing DLL opens none either. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
}

int machine_cores(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)MAX(system.dwNumberOfProcessors, 1);
}

/* Windows refuses memory that it could not page out, so the room for that is a limit too. */
size_t machine_memory(void)
{
    static size_t usable;
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    if (!usable) {
        GlobalMemoryStatusEx(&memory);
        usable = MAX(MIN(memory.ullTotalPhys, memory.ullAvailPageFile) / 4 * 3, LEAST_BYTES);
    }
    return usable;
}

/* Windows' heap takes none of these hints. */
void machine_keep_freed_blocks(void)
{
}

void machine_return_large_blocks(void)
{
}

void machine_use_huge_pages(void *block, size_t bytes)
{
}
