/* terminal.c: opening and closing the console, its input modes, and requests to end. */
#include "platform/windows/terminal_private.h"

#include "platform/file.h"

#include <signal.h>
#include <stdlib.h>

static HANDLE keyboard; /* NULL unless the terminal is open */
static DWORD users_mode, our_mode;
static volatile LONG must_leave;

/* NOLINTBEGIN(bugprone-signal-handler,cert-sig30-c): only abort() raises the signal */
static void restore(void)
{
    if (!keyboard)
        return;
    window_close();
    FlushConsoleInputBuffer(keyboard);
    /* The user's mode may say nothing of quick edit, so we first put back Windows' default. */
    SetConsoleMode(keyboard, ENABLE_EXTENDED_FLAGS | ENABLE_QUICK_EDIT_MODE | ENABLE_INSERT_MODE);
    SetConsoleMode(keyboard, users_mode);
    CloseHandle(keyboard);
    keyboard = NULL;
}

static LONG WINAPI restore_after_crash(EXCEPTION_POINTERS *exception)
{
    restore();
    return EXCEPTION_CONTINUE_SEARCH;
}

static void restore_after_abort(int number)
{
    restore();
}
/* NOLINTEND(bugprone-signal-handler,cert-sig30-c) */

void terminal_interrupt(void)
{
    InterlockedExchange(&must_leave, true);
}

bool terminal_must_leave(void)
{
    return must_leave;
}

/* This runs on a thread of its own. When the window is closed, Windows ends the process as soon as
 * this returns, or else after five seconds. So it waits, while the main thread saves the student's
 * progress and exits. */
static BOOL WINAPI note_request(DWORD kind)
{
    terminal_interrupt();
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

/* Input is not "processed", or the console would keep Ctrl-V and others for itself. In quick-edit
 * mode, the console uses the mouse to select text. Ctrl-Z suspends nothing on Windows. */
void terminal_take(bool mouse, bool control_z)
{
    DWORD mode = ENABLE_WINDOW_INPUT | ENABLE_EXTENDED_FLAGS |
                 (mouse ? ENABLE_MOUSE_INPUT : ENABLE_QUICK_EDIT_MODE);
    if (mode != our_mode)
        SetConsoleMode(keyboard, mode);
    our_mode = mode;
}

/* The keyboard is opened by its own name, so it does not matter what standard input is. */
bool terminal_open(bool stdin_used, struct error *err)
{
    if (!file_is_terminal(stdout) || !(stdin_used || file_is_terminal(stdin)))
        return FAIL(err, NOWHERE, "cli.no-terminal");
    HANDLE input = CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE,
                               FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    if (!GetConsoleMode(input, &users_mode) || !window_open()) {
        CloseHandle(input);
        return FAIL(err, NOWHERE, "cli.no-terminal");
    }
    keyboard = input;
    our_mode = 0;
    SetConsoleCtrlHandler(note_request, TRUE);
    SetUnhandledExceptionFilter(restore_after_crash);
    signal(SIGABRT, restore_after_abort);
    atexit(restore); /* for the exit when memory runs out */
    terminal_take(false, false);
    keyboard_open(keyboard);
    return true;
}

void terminal_close(void)
{
    keyboard_close();
    restore();
    if (must_leave) /* so that a script sees why the program ended */
        exit((int)STATUS_CONTROL_C_EXIT);
    SetConsoleCtrlHandler(note_request, FALSE);
}
