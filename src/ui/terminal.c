#include "ui/terminal.h"

#include "base/clock.h"
#include "canvas/ansi.h"
#include "ui/charset.h"

#include <curses.h>
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

/* Counts that tick up need not be redrawn often, least of all over SSH. */
#define ROUTINE_REDRAW_SECONDS 0.1

enum { ESCAPE_MILLISECONDS = 100, PASTE_KEY = KEY_MAX + 1000, PROBE_ROW = 2 };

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
};

static volatile sig_atomic_t stopped_by;
static volatile sig_atomic_t spoilt = true; /* the screen no longer shows the last frame */

static void note_signal(int number)
{
    stopped_by = number;
}

static void note_resuming(int number)
{
    spoilt = true;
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

/* Terminals send these whatever their terminfo entry says. */
static void define_variants(void)
{
    static const struct {
        const char *sequence;
        int key;
    } variants[] = {{"\033[H", KEY_HOME},   {"\033[1~", KEY_HOME},  {"\033OH", KEY_HOME},
                    {"\033[7~", KEY_HOME},  {"\033[F", KEY_END},    {"\033[4~", KEY_END},
                    {"\033OF", KEY_END},    {"\033[8~", KEY_END},   {"\033[A", KEY_UP},
                    {"\033[B", KEY_DOWN},   {"\033[C", KEY_RIGHT},  {"\033[D", KEY_LEFT},
                    {"\033[5~", KEY_PPAGE}, {"\033[6~", KEY_NPAGE}, {"\033[11~", KEY_F(1)},
                    {"\033[12~", KEY_F(2)}};
    for (int i = 0; i < COUNT(variants); i++)
        define_key(variants[i].sequence, variants[i].key);
}

/* Curses chooses the protocol, since only it knows which the terminal's entry decodes. */
static void follow_mouse(struct terminal *terminal, bool on)
{
    mmask_t wanted = BUTTON1_PRESSED | BUTTON4_PRESSED;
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
    int wheel = event.bstate & BUTTON4_PRESSED ? -1 : 0;
#if NCURSES_MOUSE_VERSION > 1
    wheel = event.bstate & BUTTON5_PRESSED ? 1 : wheel;
#endif
    if (wheel || event.bstate & BUTTON1_PRESSED)
        app_mouse(app, event.x, event.y, wheel);
}

/* The locale's encoding may not be UTF-8. */
static void send(const char *text)
{
    struct buf bytes = {0};
    for (char one[MB_LEN_MAX]; *text;) {
        int length = wctomb(one, (wchar_t)text_next(&text));
        buf_add_bytes(&bytes, length > 0 ? one : "?", (size_t)MAX(length, 1));
    }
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
static void probe_width(void)
{
    if (!tigetstr("u7") || text_stand_in(U'─'))
        return;
    refresh();
    send(FORMAT("\033[%dH" CHARSET_SAMPLE "\033[6n\r\033[K", PROBE_ROW));
}

/* Curses looks after the modes, the keys and the size; its own picture of the screen stays empty.
 */
static void show(struct terminal *terminal)
{
    struct app *app = terminal->app;
    struct buf frame = {0};
    if (spoilt) {
        spoilt = false;
        refresh();
        ansi_forget(&terminal->shown);
    }
    const struct canvas *canvas = app_draw(app, (struct size){COLS, LINES});
    follow_mouse(terminal, !app->top->kind->selectable);
    buf_add(&frame, FRAME_BEGIN);
    ansi_frame(&terminal->shown, canvas, app->blank ? NULL : app->theme, terminal->colours, &frame);
    buf_add(&frame, FRAME_END);
    send(buf_text(&frame));
    buf_free(&frame);
}

/* get_wch() loses the keys that follow an invalid byte, so characters are decoded here. */
static int read_character(int first)
{
    mbstate_t state = {0};
    wchar_t c = 0;
    size_t used;
    timeout(ESCAPE_MILLISECONDS);
    int byte = first, count = 1;
    while ((used = mbrtowc(&c, &(char){(char)byte}, 1, &state)) == (size_t)-2 &&
           (byte = getch()) != ERR && byte < KEY_MIN)
        count++;
    timeout(0);
    if (used != 1 && byte != ERR && (count > 1 || byte >= KEY_MIN))
        ungetch(byte); /* it begins the next key */
    return used == 1 && c < PRESS_LEFT ? (int)c : PRESS_NONE;
}

/* A mouse report in the form that the terminal's entry does not describe. Cells count from 1. */
static void take_mouse_report(struct app *app, int button, int x, int y)
{
    enum { LEFT = 0, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    if (button == LEFT || button == WHEEL_UP || button == WHEEL_DOWN)
        app_mouse(app, x - 1, y - 1, button == LEFT ? 0 : button == WHEEL_UP ? -1 : 1);
}

/* A sequence that curses does not know would arrive as Esc and some letters, each a command. */
static int read_escape(struct app *app)
{
    int next = getch(), numbers[3] = {0}, count = 0;
    if (next != '[' && next != 'O') {
        if (next != ERR)
            ungetch(next);
        return PRESS_ESCAPE;
    }
    bool bracket = next == '[';
    int first = next = getch();
    for (; next >= ' ' && next < '@'; next = getch())
        if (next == ';')
            count++;
        else if (next >= '0' && next <= '9' && count < COUNT(numbers))
            numbers[count] = MIN(numbers[count] * 10 + next - '0', 9999);
    for (int i = 0; bracket && first == 'M' && i < COUNT(numbers); i++)
        numbers[i] = getch() - ' ';
    if (bracket && next == 'M' && (first == 'M' || first == '<'))
        take_mouse_report(app, numbers[0], numbers[1], numbers[2]);
    if (bracket && next == 'R' && numbers[0] == PROBE_ROW && numbers[1] > 1) {
        charset_measured(numbers[1] - 1);
        spoilt |= text_stand_in(U'─') != NULL;
    }
    return PRESS_NONE;
}

static int translate(struct app *app, int code)
{
    static const int pairs[][2] = {{KEY_LEFT, PRESS_LEFT},
                                   {KEY_RIGHT, PRESS_RIGHT},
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
        spoilt = true;
    if (code >= KEY_MIN)
        return PRESS_NONE;
    return code == PRESS_ESCAPE ? read_escape(app) : code >= 0x80 ? read_character(code) : code;
}

/* False if the terminal has gone. */
static bool await_key(const struct terminal *terminal, double seconds)
{
    struct pollfd keyboard = {.fd = terminal->keyboard, .events = POLLIN};
    poll(&keyboard, 1, (int)ceil(seconds * 1000));
    return !(keyboard.revents & (POLLHUP | POLLERR | POLLNVAL));
}

static void take_paste(struct terminal *terminal)
{
    struct buf text = {0};
    size_t matched = 0;
    for (double heard = clock_seconds(); PASTE_END[matched] && !stopped_by;) {
        int code = getch();
        if (code == ERR &&
            (!await_key(terminal, LOOK_SECONDS) || clock_seconds() - heard > PASTE_SILENCE_SECONDS))
            break;
        if (code == ERR || code == KEY_RESIZE)
            continue;
        char byte = (char)(code < KEY_MIN ? code : PRESS_ESCAPE);
        heard = clock_seconds();
        matched = byte == PASTE_END[matched] ? matched + 1 : byte == PASTE_END[0];
        buf_add_bytes(&text, &byte, 1);
    }
    buf_cut(&text, text.length - matched);
    app_paste(terminal->app, buf_text(&text), text.length);
    buf_free(&text);
}

/* True if there was any, a resize included. */
static bool take_keys(struct terminal *terminal)
{
    bool any = false;
    for (int code; terminal->app->top && !stopped_by && (code = getch()) != ERR; any = true) {
        if (any) /* a key may depend on the frame before it, such as which panes had room */
            app_draw(terminal->app, (struct size){COLS, LINES});
        int key = translate(terminal->app, code);
        if (code == KEY_MOUSE)
            take_mouse(terminal->app);
        else if (code == PASTE_KEY)
            take_paste(terminal);
        else if (key)
            app_key(terminal->app, key);
    }
    return any;
}

static void loop(struct terminal *terminal)
{
    double shown_at = 0, looked_at = 0;
    for (bool urgent = true, stale = false; terminal->app->top && !stopped_by;) {
        if (urgent || spoilt || (stale && clock_seconds() - shown_at >= ROUTINE_REDRAW_SECONDS)) {
            show(terminal);
            shown_at = clock_seconds();
            stale = false;
        }
        struct pulse pulse = app_work(terminal->app, clock_seconds());
        stale |= pulse.changed;
        urgent = pulse.urgent || (stale && isinf(pulse.wait));
        double wait = urgent ? 0 : stale ? MIN(pulse.wait, ROUTINE_REDRAW_SECONDS) : pulse.wait;
        /* Waking now and then also covers a signal that came just before the call. */
        if (!await_key(terminal, CLAMP(wait, 0, LOOK_SECONDS)))
            break;
        urgent |= take_keys(terminal);
        if (clock_seconds() - looked_at >= LOOK_SECONDS) {
            looked_at = clock_seconds();
            urgent |= app_look(terminal->app);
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
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_MILLISECONDS);
    define_variants();
    struct termios modes;
    if (!tcgetattr(terminal->keyboard, &modes)) { /* a stray Ctrl-S would look like a hang */
        modes.c_iflag &= ~(tcflag_t)IXON;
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
        mem_return_large_blocks();
        charset_choose();
        catch_signals();
        screen = start_curses(keyboard);
    }
    bool usable = screen && tigetstr("cup") && !strncmp(tigetstr("cup"), "\033[", 2);
    if (usable) {
        struct terminal terminal = {.app = app, .keyboard = fileno(keyboard)};
        set_modes(&terminal);
        start_pasting();
        probe_width();
        loop(&terminal);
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
