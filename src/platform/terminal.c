#include "platform/terminal.h"

#include "canvas/ansi.h"
#include "platform/charset.h"
#include "platform/clock.h"
#include "platform/machine.h"
#include "platform/sequences.h"

#include <ctype.h>
#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

/* Counts that tick up need not be redrawn often, least of all over SSH. */
#define ROUTINE_REDRAW_SECONDS 0.1

enum { ESCAPE_MILLISECONDS = 100, PASTE_KEY = KEY_MAX + 1000, PROBE_ROW = 2 };
/* Nobody types this many characters at once, so they were pasted without brackets. */
enum { BURST_BYTES = 512 };
#define BURST_SILENCE_SECONDS 0.05
#define PROBE_SECONDS 1.0 /* within which a terminal answers, if it ever does */

/* Bracketed paste, of which curses knows nothing. */
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define PASTE_START "\033[200~"
#define PASTE_END "\033[201~"
#define PASTE_SILENCE_SECONDS 10 /* after which its end is taken to have been lost */

struct terminal {
    struct app *app;
    int keyboard;
    int colours;
    struct ansi_screen shown;
    bool mouse_on;
    cc_t suspend_key; /* the user's own; usually Ctrl-Z */
    bool suspend_off;
    int escape_wait;   /* milliseconds for the rest of a sequence to arrive */
    struct buf unread; /* bytes that were taken from the keyboard in bulk, past curses */
    size_t unread_at;
    double probed_at; /* 0 if no answer is owed */
};

static volatile sig_atomic_t stopped_by;
static volatile sig_atomic_t needs_redraw = true; /* the screen no longer shows the last frame */

static void note_signal(int number)
{
    stopped_by = number;
}

static void note_resuming(int number)
{
    needs_redraw = true;
}

static void emit(const char *sequence)
{
    (void)!write(STDOUT_FILENO, sequence, strlen(sequence));
}

static struct sigaction curses_suspend;

static void suspend(int number)
{
    emit(PASTE_OFF);
    curses_suspend.sa_handler(number);
    emit(PASTE_ON);
}

static void start_pasting(void)
{
    define_key(PASTE_START, PASTE_KEY);
    emit(PASTE_ON);
    sigaction(SIGTSTP, NULL, &curses_suspend);
    struct sigaction ours = curses_suspend;
    ours.sa_handler = suspend;
    if (curses_suspend.sa_handler != SIG_DFL && curses_suspend.sa_handler != SIG_IGN)
        sigaction(SIGTSTP, &ours, NULL);
}

static void stop_pasting(void)
{
    sigaction(SIGTSTP, &curses_suspend, NULL);
    emit(PASTE_OFF);
}

/* Not safe in a handler, but the alternative is a terminal left without echo. */
static void restore_and_die(int number)
{
    emit(PASTE_OFF);
    endwin(); // NOLINT(bugprone-signal-handler,cert-sig30-c)
    raise(number);
}

/* For an exit from deep inside, when memory has run out. */
static void restore_at_exit(void)
{
    if (stdscr && !isendwin()) {
        emit(PASTE_OFF);
        endwin();
    }
}

static void catch_signals(void)
{
    static const int leaving[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT},
                     fatal[] = {SIGABRT, SIGFPE, SIGSEGV, SIGBUS, SIGILL};
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = note_resuming, .sa_flags = SA_RESTART},
              NULL);
    for (int i = 0; i < COUNT(leaving); i++)
        sigaction(leaving[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    for (int i = 0; i < COUNT(fatal); i++) {
        struct sigaction old; /* a sanitizer's own report is worth more */
        if (!sigaction(fatal[i], NULL, &old) && old.sa_handler == SIG_DFL)
            sigaction(
                fatal[i],
                &(struct sigaction){.sa_handler = restore_and_die, .sa_flags = (int)SA_RESETHAND},
                NULL);
    }
    atexit(restore_at_exit);
}

/* Some entries give the keypad's digits and signs names of their own, which would hide them. */
static void forget_keypad(void)
{
    for (int last = 'j'; last <= 'y'; last++)
        define_key(FORMAT("\033O%c", last), 0);
}

static void set_suspend_key(struct terminal *terminal, bool off)
{
    struct termios modes;
    if (off != terminal->suspend_off && !tcgetattr(terminal->keyboard, &modes)) {
        modes.c_cc[VSUSP] = off ? _POSIX_VDISABLE : terminal->suspend_key;
        tcsetattr(terminal->keyboard, TCSANOW, &modes);
    }
    terminal->suspend_off = off;
}

/* Curses chooses the protocol, since only it knows which the terminal's entry decodes. */
static void follow_mouse(struct terminal *terminal, bool on)
{
    mmask_t wanted = BUTTON1_PRESSED | BUTTON2_PRESSED | BUTTON3_PRESSED | BUTTON4_PRESSED;
#if NCURSES_MOUSE_VERSION > 1
    wanted |= BUTTON5_PRESSED;
#endif
    if (on != terminal->mouse_on)
        mousemask(on ? wanted : 0, NULL);
    mouseinterval(0);
    terminal->mouse_on = on;
}

static void take_mouse(struct app *app)
{
    MEVENT event;
    if (getmouse(&event) != OK)
        return;
    if (event.bstate & BUTTON1_PRESSED)
        app_mouse(app, event.x, event.y, MOUSE_CLICK);
    else if (event.bstate & (BUTTON2_PRESSED | BUTTON3_PRESSED))
        app_mouse(app, event.x, event.y, MOUSE_OTHER_BUTTON);
    else if (event.bstate & BUTTON4_PRESSED)
        app_mouse(app, event.x, event.y, MOUSE_WHEEL_UP);
#if NCURSES_MOUSE_VERSION > 1
    else if (event.bstate & BUTTON5_PRESSED)
        app_mouse(app, event.x, event.y, MOUSE_WHEEL_DOWN);
#endif
}

static void send_text(const char *text)
{
    struct buf bytes = {0};
    charset_encode(text, &bytes);
    for (size_t sent = 0; sent < bytes.length;) {
        ssize_t count = write(STDOUT_FILENO, bytes.data + sent, bytes.length - sent);
        if (count < 0 && errno != EINTR && errno != EAGAIN)
            break;
        sent += (size_t)MAX(count, 0);
    }
    buf_free(&bytes);
}

/* Draws a sample and asks where the cursor is. The answer comes in with the keys, so a terminal
 * that gives none delays nothing. */
static void probe_width(struct terminal *terminal)
{
    if (!tigetstr("u7") || text_stand_in(U'─'))
        return;
    refresh();
    send_text(FORMAT("\033[%dH" CHARSET_SAMPLE "\033[6n\r\033[K", PROBE_ROW));
    terminal->probed_at = clock_seconds();
}

/* Curses looks after the modes, the keys and the size; its own picture of the screen stays empty.
 */
static void show(struct terminal *terminal)
{
    struct app *app = terminal->app;
    struct buf frame = {0};
    if (needs_redraw) {
        needs_redraw = false;
        refresh();
        ansi_forget(&terminal->shown);
    }
    const struct canvas *canvas = app_draw(app, (struct size){COLS, LINES});
    follow_mouse(terminal, !app->top->kind->selectable);
    set_suspend_key(terminal, app->top->kind->has_undo);
    buf_add(&frame, FRAME_BEGIN);
    ansi_frame(&terminal->shown, canvas, app->blank ? NULL : app->theme, terminal->colours, &frame);
    buf_add(&frame, FRAME_END);
    send_text(buf_text(&frame));
    buf_free(&frame);
}

/* A byte, one of curses' key codes, or ERR if none comes in time. */
static int next_code(struct terminal *terminal, int milliseconds)
{
    if (terminal->unread_at < terminal->unread.length)
        return (unsigned char)terminal->unread.data[terminal->unread_at++];
    buf_cut(&terminal->unread, 0);
    terminal->unread_at = 0;
    timeout(milliseconds);
    return getch();
}

static void put_back(struct terminal *terminal, int code)
{
    if (terminal->unread_at)
        terminal->unread_at--;
    else if (code != ERR)
        ungetch(code);
}

/* get_wch() loses the keys that follow an invalid byte, so characters are decoded here. */
static int read_character(struct terminal *terminal, int first)
{
    mbstate_t state = {0};
    wchar_t c = 0;
    size_t used;
    int byte = first, count = 1;
    while ((used = mbrtowc(&c, &(char){(char)byte}, 1, &state)) == (size_t)-2 &&
           (byte = next_code(terminal, terminal->escape_wait)) != ERR && byte < KEY_MIN)
        count++;
    if (used != 1 && (count > 1 || byte >= KEY_MIN))
        put_back(terminal, byte); /* it begins the next key */
    return used == 1 && c < PRESS_LEFT ? (int)c : PRESS_NONE;
}

static void take_paste(struct terminal *terminal);

static int read_sequence(struct terminal *terminal, int second)
{
    char text[LONGEST_SEQUENCE + 1] = {PRESS_ESCAPE, (char)second};
    for (int length = 2, byte; length < LONGEST_SEQUENCE && !sequence_is_complete(text) &&
                               (byte = next_code(terminal, terminal->escape_wait)) > 0 &&
                               byte < KEY_MIN;)
        text[length++] = (char)byte;
    struct sequence sequence = sequence_decode(text);
    if (!strcmp(text, PASTE_START))
        take_paste(terminal);
    if (sequence.kind == SEQUENCE_MOUSE)
        app_mouse(terminal->app, sequence.x, sequence.y, sequence.key);
    if (sequence.kind == SEQUENCE_CURSOR && sequence.y == PROBE_ROW - 1 && sequence.x > 0) {
        terminal->probed_at = 0;
        charset_measured(sequence.x);
        needs_redraw |= text_stand_in(U'─') != NULL;
    }
    return sequence.kind == SEQUENCE_KEY ? sequence.key : PRESS_NONE;
}

/* Curses has not recognised what follows this Esc, or it has yet to arrive. */
static int read_escape(struct terminal *terminal)
{
    int next = next_code(terminal, 0);
    bool with_alt = next > ' ' && next < PRESS_BACKSPACE; /* Alt sends Esc and its key together */
    next = next == ERR ? next_code(terminal, terminal->escape_wait) : next;
    if (next == '[' || next == 'O')
        return read_sequence(terminal, next);
    if (with_alt)
        return PRESS_NONE;
    put_back(terminal, next);
    return PRESS_ESCAPE;
}

static int translate(struct terminal *terminal, int code)
{
    static const int pairs[][2] = {{KEY_LEFT, PRESS_LEFT},
                                   {KEY_RIGHT, PRESS_RIGHT},
                                   {KEY_SLEFT, PRESS_SHIFT_LEFT},
                                   {KEY_SRIGHT, PRESS_SHIFT_RIGHT},
                                   {KEY_UP, PRESS_UP},
                                   {KEY_DOWN, PRESS_DOWN},
                                   {KEY_PPAGE, PRESS_PAGE_UP},
                                   {KEY_NPAGE, PRESS_PAGE_DOWN},
                                   {KEY_HOME, PRESS_HOME},
                                   {KEY_END, PRESS_END},
                                   {KEY_BTAB, PRESS_BACK_TAB},
                                   {KEY_DC, PRESS_DELETE},
                                   {KEY_BACKSPACE, PRESS_BACKSPACE},
                                   {'\b', PRESS_BACKSPACE},
                                   {KEY_ENTER, PRESS_ENTER},
                                   {'\r', PRESS_ENTER}};
    for (int i = 0; i < COUNT(pairs); i++)
        if (code == pairs[i][0])
            return pairs[i][1];
    if (code >= KEY_F(1) && code <= KEY_F(12))
        return PRESS_F1 + code - KEY_F(1);
    if (code == '\f' || code == KEY_RESIZE)
        needs_redraw = true;
    if (code >= KEY_MIN)
        return PRESS_NONE;
    return code == PRESS_ESCAPE ? read_escape(terminal)
           : code >= 0x80       ? read_character(terminal, code)
                                : code;
}

/* False if the terminal has gone. */
static bool await_key(const struct terminal *terminal, double seconds)
{
    struct pollfd keyboard = {.fd = terminal->keyboard, .events = POLLIN};
    poll(&keyboard, 1, (int)ceil(seconds * 1000));
    return !(keyboard.revents & (POLLHUP | POLLERR | POLLNVAL));
}

static int bytes_waiting(const struct terminal *terminal)
{
    int count = 0;
    return ioctl(terminal->keyboard, FIONREAD, &count) ? 0 : count;
}

/* Adds to `unread` what arrives within this time. Curses would make a system call for each byte. */
static bool read_in_bulk(struct terminal *terminal, double seconds)
{
    char block[1 << 14];
    for (double deadline = clock_seconds() + seconds; !bytes_waiting(terminal);)
        if (stopped_by || clock_seconds() > deadline ||
            !await_key(terminal, MIN(seconds, POLL_SECONDS)))
            return false;
    ssize_t count = read(terminal->keyboard, block, sizeof block);
    buf_add_bytes(&terminal->unread, block, (size_t)MAX(count, 0));
    return count > 0;
}

/* Hands over the unread bytes up to `end`, and then skips `mark` more. */
static void paste_unread(struct terminal *terminal, size_t end, size_t mark)
{
    struct buf text = {0};
    buf_add_bytes(&text, buf_text(&terminal->unread) + terminal->unread_at,
                  end - terminal->unread_at);
    terminal->unread_at = end + mark;
    app_paste(terminal->app, buf_text(&text), text.length);
    buf_free(&text);
}

static void take_paste(struct terminal *terminal)
{
    const struct buf *unread = &terminal->unread;
    size_t end = terminal->unread_at, mark = strlen(PASTE_END);
    for (;; end++) {
        while (end + mark > unread->length)
            if (!read_in_bulk(terminal, PASTE_SILENCE_SECONDS)) {
                paste_unread(terminal, unread->length, 0);
                return;
            }
        if (unread->data[end] == PRESS_ESCAPE && !memcmp(unread->data + end, PASTE_END, mark))
            break;
    }
    paste_unread(terminal, end, mark);
}

static size_t text_end(const struct buf *bytes, size_t at)
{
    while ((unsigned char)bytes->data[at] >= ' ' || isspace((unsigned char)bytes->data[at]))
        at++;
    return at;
}

/* A paste from a terminal that does not put brackets round it. One key held down is no paste. */
static bool take_burst(struct terminal *terminal)
{
    const struct buf *unread = &terminal->unread;
    if (unread->length || bytes_waiting(terminal) < BURST_BYTES || !read_in_bulk(terminal, 0))
        return false;
    size_t end = text_end(unread, 0);
    if (end < BURST_BYTES || !memcmp(unread->data, unread->data + 1, BURST_BYTES - 1))
        return false;
    while (end == unread->length && read_in_bulk(terminal, BURST_SILENCE_SECONDS))
        end = text_end(unread, end);
    paste_unread(terminal, end, 0);
    return true;
}

/* True if there was any, a resize included. */
static bool take_keys(struct terminal *terminal)
{
    bool any = take_burst(terminal);
    for (int code; terminal->app->top && !stopped_by && (code = next_code(terminal, 0)) != ERR;
         any = true) {
        if (any) /* a key may depend on the frame before it, such as which panes had room */
            app_draw(terminal->app, (struct size){COLS, LINES});
        int key = translate(terminal, code);
        if (code == KEY_MOUSE)
            take_mouse(terminal->app);
        else if (code == PASTE_KEY)
            take_paste(terminal);
        else if (key)
            app_key(terminal->app, key);
    }
    return any;
}

/* If the user leaves at once, the answer to the probe would be typed into the shell. */
static void await_probe(struct terminal *terminal)
{
    while (terminal->probed_at > 0 && clock_seconds() < terminal->probed_at + PROBE_SECONDS &&
           await_key(terminal, 0))
        if (next_code(terminal, ESCAPE_MILLISECONDS) == PRESS_ESCAPE)
            read_escape(terminal);
}

static void loop(struct terminal *terminal)
{
    double shown_at = 0, looked_at = 0;
    for (bool urgent = true, stale = false; terminal->app->top && !stopped_by;) {
        if (urgent || needs_redraw ||
            (stale && clock_seconds() - shown_at >= ROUTINE_REDRAW_SECONDS)) {
            show(terminal);
            shown_at = clock_seconds();
            stale = false;
        }
        struct work_status status = app_work(terminal->app, clock_seconds());
        stale |= status.changed;
        urgent = status.urgent || (stale && isinf(status.wait));
        double wait = urgent ? 0 : stale ? MIN(status.wait, ROUTINE_REDRAW_SECONDS) : status.wait;
        /* Waking now and then also covers a signal that came just before the call. */
        if (!await_key(terminal, CLAMP(wait, 0, POLL_SECONDS)))
            break;
        urgent |= take_keys(terminal);
        if (clock_seconds() - looked_at >= POLL_SECONDS) {
            looked_at = clock_seconds();
            urgent |= app_poll_files(terminal->app);
        }
    }
}

static SCREEN *start_curses(FILE *keyboard)
{
    /* Exported sizes would stop curses from following the window. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    SCREEN *screen = newterm(NULL, stdout, keyboard);
    screen = screen ? screen : newterm("xterm-256color", stdout, keyboard);
#ifdef SEARCHLAB_TERMINFO /* a static binary may land on a system that has no entries */
    if (!screen && !setenv("TERMINFO", SEARCHLAB_TERMINFO, 1))
        screen = newterm("xterm-256color", stdout, keyboard);
#endif
    return screen;
}

static void set_modes(struct terminal *terminal)
{
    cbreak();
    noecho();
    nonl(); /* or a pasted CRLF would be two newlines */
    curs_set(0);
    keypad(stdscr, TRUE);
    typeahead(-1);
    timeout(0);
    /* The waiting is done here, to tell Esc and then a key from Alt with that key. */
    terminal->escape_wait = getenv("ESCDELAY") ? ESCDELAY : ESCAPE_MILLISECONDS;
    set_escdelay(0);
    forget_keypad();
    struct termios modes;
    if (!tcgetattr(terminal->keyboard, &modes)) { /* a stray Ctrl-S would look like a hang */
        modes.c_iflag &= ~(tcflag_t)IXON;
        modes.c_lflag &= ~(tcflag_t)IEXTEN; /* on macOS it would keep Ctrl-O */
        terminal->suspend_key = modes.c_cc[VSUSP];
        tcsetattr(terminal->keyboard, TCSANOW, &modes);
        def_prog_mode();
    }
    /* On a direct-colour terminal only the first eight numbers are the palette's. */
    terminal->colours = tigetflag("RGB") > 0 ? 8 : MAX(tigetnum("colors"), 0);
}

/* By its own name if possible, since macOS cannot poll /dev/tty. */
static FILE *open_keyboard(void)
{
    const char *name = ttyname(STDOUT_FILENO);
    FILE *keyboard = name ? fopen(name, "r") : NULL;
    return keyboard ? keyboard : fopen("/dev/tty", "r");
}

bool terminal_run(struct app *app, bool stdin_used, struct error *err)
{
    FILE *keyboard = stdin_used ? open_keyboard() : stdin;
    SCREEN *screen = NULL;
    if (keyboard && isatty(fileno(keyboard)) && isatty(STDOUT_FILENO)) {
        machine_return_large_blocks();
        charset_choose();
        catch_signals();
        screen = start_curses(keyboard);
    }
    bool usable = screen && tigetstr("cup") && !strncmp(tigetstr("cup"), "\033[", 2);
    if (usable) {
        struct terminal terminal = {.app = app, .keyboard = fileno(keyboard)};
        set_modes(&terminal);
        start_pasting();
        probe_width(&terminal);
        loop(&terminal);
        await_probe(&terminal);
        buf_free(&terminal.unread);
        ansi_forget(&terminal.shown);
        stop_pasting();
    }
    if (screen) {
        endwin();
        delscreen(screen);
    }
    if (keyboard && keyboard != stdin)
        fclose(keyboard);
    if (stopped_by) { /* so that the shell sees why */
        signal((int)stopped_by, SIG_DFL);
        raise((int)stopped_by);
    }
    return usable || FAIL(err, NOWHERE, "cli.no-terminal");
}
