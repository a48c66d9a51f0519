/* start.c: Windows starts the program here, with its arguments in UTF-16. */
#include "platform/windows/wide.h"

#include "base/mem.h"
#include "base/messages.h"
#include "platform/charset.h"
#include "platform/file.h"

#include <conio.h>
#include <stdlib.h>

int main(int argc, char **argv);
int wmain(int argc, wchar_t **wide_argv);

/* Windows' shells leave *.yaml for the program to expand, and this asks the C library to. */
int _dowildcard = -1; /* NOLINT: the C library chose the name */

/* After a double click, or a file dropped on the icon, the window closes when the program ends. If
 * anything was printed there, the user needs time to read it. */
static void keep_window_open(void)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    DWORD users[2];
    fflush(stdout);
    if (GetConsoleProcessList(users, COUNT(users)) == 1 && file_is_terminal(stdin) &&
        GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen) &&
        screen.dwCursorPosition.Y > 0) {
        PRINT("\n%s", message("cli.press-to-close"));
        (void)_getwch();
    }
}

int wmain(int argc, wchar_t **wide_argv)
{
    char **argv = xcalloc((size_t)argc + 1, sizeof *argv);
    for (int i = 0; i < argc; i++) {
        struct buf word = {0};
        wide_add(&word, wide_argv[i]);
        argv[i] = word.data ? word.data : xstrdup("");
    }
    atexit(keep_window_open);
    exit(main(argc, argv));
}
