/* terminal.c: opening and closing the terminal, its modes, and signals. */
#include "platform/posix/terminal_private.h"

#include "platform/charset.h"
#include "platform/file.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* In this mode the terminal puts brackets around a paste. Curses does not know of it. */
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"

static SCREEN *screen;
static FILE *keyboard;
static bool has_private_modes, mouse_taken, control_z_taken;
static cc_t suspend_key; /* the user's own, which is usually Ctrl-Z */
static volatile sig_atomic_t leave_signal, must_suspend, resumed;

/* A terminal whose terminfo entry uses some of DEC's private modes ignores those that it does not
 * know. Any other terminal might print them. */
static bool uses_private_modes(void)
{
    static const char *const names[] = {"civis", "smcup", "smkx"};
    for (int i = 0; i < COUNT(names); i++)
        if (tigetstr(names[i]) && strstr(tigetstr(names[i]), "\033[?"))
            return true;
    return false;
}

void terminal_send(const char *sequence)
{
    if (has_private_modes)
        (void)!write(STDOUT_FILENO, sequence, strlen(sequence));
}

static void restore(void)
{
    if (screen && !isendwin()) {
        terminal_send(PASTE_OFF);
        endwin();
    }
}

/* This is not safe in a signal handler, but otherwise a crash leaves the terminal without echo. */
static void restore_and_die(int number)
{
    restore();
    signal(number, SIG_DFL);
    raise(number);
}

static void note_signal(int number)
{
    if (number == SIGTSTP)
        must_suspend = true;
    else if (number == SIGCONT)
        resumed = true;
    else
        leave_signal = number;
}

/* With `if_default`, a signal that is ignored, or that a sanitizer handles, is left as it is. */
static void catch_signal(int number, void (*handler)(int), bool if_default)
{
    struct sigaction old, new = {.sa_handler = handler, .sa_flags = if_default ? SA_RESTART : 0};
    if (!if_default || (!sigaction(number, NULL, &old) && old.sa_handler == SIG_DFL))
        sigaction(number, &new, NULL);
}

/* This comes before curses starts, so that curses adds only its handler for a resize. */
static void catch_signals(void)
{
    static const int leaving[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT},
                     fatal[] = {SIGABRT, SIGFPE, SIGSEGV, SIGBUS, SIGILL};
    for (int i = 0; i < COUNT(leaving); i++)
        catch_signal(leaving[i], note_signal, false);
    for (int i = 0; i < COUNT(fatal); i++)
        catch_signal(fatal[i], restore_and_die, true);
    catch_signal(SIGTSTP, note_signal, true);
    catch_signal(SIGCONT, note_signal, true);
    atexit(restore); /* for the exit when memory runs out */
}

bool terminal_must_leave(void)
{
    return leave_signal;
}

static void suspend(void)
{
    /* If our parent process stopped first, the shell has the terminal, and SIGTTOU would stop us
     * before we had restored it. */
    void (*old_handler)(int) = signal(SIGTTOU, SIG_IGN);
    restore();
    signal(SIGTTOU, old_handler);
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP); /* returns when the user resumes the program */
    catch_signal(SIGTSTP, note_signal, true);
    flushinp();
    def_shell_mode();
    refresh();
    terminal_send(PASTE_ON);
}

bool terminal_resumed(void)
{
    if (must_suspend)
        suspend();
    bool was_stopped = resumed;
    must_suspend = resumed = false;
    return was_stopped;
}

/* Curses chooses the mouse protocol, since it knows which one the terminal's entry decodes. */
void terminal_take(bool mouse, bool control_z)
{
    mmask_t buttons =
        BUTTON1_PRESSED | BUTTON2_PRESSED | BUTTON3_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED;
    if (mouse != mouse_taken)
        mousemask(mouse ? buttons : 0, NULL);
    mouseinterval(0);
    mouse_taken = mouse;

    struct termios modes;
    if (control_z != control_z_taken && !tcgetattr(fileno(keyboard), &modes)) {
        modes.c_cc[VSUSP] = control_z ? _POSIX_VDISABLE : suspend_key;
        tcsetattr(fileno(keyboard), TCSANOW, &modes);
        def_prog_mode();
    }
    control_z_taken = control_z;
}

static void set_modes(void)
{
    cbreak();
    noecho();
    nonl(); /* or a pasted CRLF would be two newlines */
    curs_set(0);
    typeahead(-1);
    struct termios modes;
    if (!tcgetattr(fileno(keyboard), &modes)) {
        modes.c_iflag &= ~(tcflag_t)IXON;   /* or a stray Ctrl-S would look like a hang */
        modes.c_lflag &= ~(tcflag_t)IEXTEN; /* or macOS would keep Ctrl-O */
        suspend_key = modes.c_cc[VSUSP];
        tcsetattr(fileno(keyboard), TCSANOW, &modes);
        def_prog_mode();
    }
    if (has_colors() && start_color() == OK)
        use_default_colors();
    has_private_modes = uses_private_modes();
    terminal_send(PASTE_ON);
}

static void start_curses(void)
{
    /* Exported sizes would stop curses from following the window. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    screen = newterm(NULL, stdout, keyboard);
    screen = screen ? screen : newterm("xterm-256color", stdout, keyboard);
#ifdef SEARCHLAB_TERMINFO /* a static binary may be copied to a system that has no entries */
    if (!screen && !setenv("TERMINFO", SEARCHLAB_TERMINFO, 1))
        screen = newterm("xterm-256color", stdout, keyboard);
#endif
}

/* The terminal is opened by its own name if possible, since macOS cannot poll /dev/tty. */
static FILE *open_keyboard(void)
{
    const char *name = ttyname(STDOUT_FILENO);
    FILE *file = name ? fopen(name, "r") : NULL;
    return file ? file : fopen("/dev/tty", "r");
}

static void release(void)
{
    restore();
    if (screen)
        delscreen(screen);
    screen = NULL;
    if (keyboard)
        file_close(keyboard);
}

bool terminal_open(bool stdin_used, struct error *err)
{
    keyboard = stdin_used ? open_keyboard() : stdin;
    if (keyboard && file_is_terminal(keyboard) && file_is_terminal(stdout)) {
        charset_choose();
        catch_signals();
        start_curses();
    }
    if (!screen || !tigetstr("cup")) {
        release();
        return FAIL(err, NOWHERE, "cli.no-terminal");
    }
    set_modes();
    keyboard_open(fileno(keyboard));
    return true;
}

void terminal_close(void)
{
    keyboard_close();
    release();
    if (leave_signal) /* so that the shell sees why the program ended */
        restore_and_die(leave_signal);
}
