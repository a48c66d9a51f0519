#include "ui/terminal.h"

#include "base/clock.h"
#include "base/words.h"

#include <curses.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Counts that tick up need not be redrawn often, least of all over SSH. */
#define ROUTINE_REDRAW_SECONDS 0.1

enum { ESCAPE_MILLISECONDS = 100, MAX_PAIRS = 255 };

struct terminal {
    struct app *app;
    int keyboard;
    int colours;
    const struct theme *theme; /* that the pairs were made for */
    struct pair {
        int ink, ground;
    } pairs[MAX_PAIRS];
    int pair_count;
    bool mouse_on;
};

static volatile sig_atomic_t stopped_by;

static void note_signal(int number)
{
    stopped_by = number;
}

/* Not safe in a handler, but the alternative is a terminal left without echo. */
static void restore_and_die(int number)
{
    endwin(); // NOLINT(bugprone-signal-handler,cert-sig30-c)
    raise(number);
}

static void catch_signals(void)
{
    static const int leaving[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT}, fatal[] = {SIGABRT, SIGFPE};
    for (int i = 0; i < COUNT(leaving); i++)
        sigaction(leaving[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    for (int i = 0; i < COUNT(fatal); i++)
        sigaction(fatal[i],
                  &(struct sigaction){.sa_handler = restore_and_die, .sa_flags = (int)SA_RESETHAND},
                  NULL);
}

/* SSH often forwards a locale that is not installed. Without a wide one, ASCII English is left. */
static void choose_locale(void)
{
    static const char *const names[] = {"", "C.UTF-8", "en_US.UTF-8"};
    for (int i = 0; i < COUNT(names); i++)
        if (setlocale(LC_CTYPE, names[i]) && MB_CUR_MAX > 1)
            return;
    text_use_ascii(true);
    words_set_language(ENGLISH);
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

static short pair_of(struct terminal *terminal, struct look look)
{
    int at = 0;
    while (at < terminal->pair_count &&
           (terminal->pairs[at].ink != look.ink || terminal->pairs[at].ground != look.ground))
        at++;
    if (!terminal->colours || at == MIN(MAX_PAIRS, COLOR_PAIRS - 1))
        return 0;
    if (at == terminal->pair_count) {
        terminal->pairs[terminal->pair_count++] = (struct pair){look.ink, look.ground};
        init_pair((short)(at + 1), (short)look.ink, (short)look.ground);
    }
    return (short)(at + 1);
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

static void mark_frame(const char *mark)
{
    if (!strncmp(tigetstr("cup"), "\033[", 2)) { /* any other kind would print it */
        fputs(mark, stdout);
        fflush(stdout);
    }
}

static void show(struct terminal *terminal)
{
    const struct canvas *canvas = app_draw(terminal->app, (struct size){COLS, LINES});
    if (terminal->theme != terminal->app->theme) {
        terminal->theme = terminal->app->theme;
        terminal->pair_count = 0;
        clearok(stdscr, TRUE);
    }
    follow_mouse(terminal, !terminal->app->top->kind->selectable);
    erase();
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            struct cell cell = canvas->cells[y * canvas->width + x];
            struct look look = terminal->app->blank
                                   ? theme_blank(terminal->colours)
                                   : theme_look(terminal->theme, cell.style, terminal->colours);
            if (!cell.c ||
                (cell.c == ' ' && look.ground == OWN_COLOUR && !look.reverse && !look.underline))
                continue;
            attr_t attributes = (look.bold ? A_BOLD : 0) | (look.dim ? A_DIM : 0) |
                                (look.underline ? A_UNDERLINE : 0) | (look.reverse ? A_REVERSE : 0);
            cchar_t wide;
            setcchar(&wide, (wchar_t[]){(wchar_t)cell_shown(cell), 0}, attributes,
                     pair_of(terminal, look), NULL);
            mvadd_wch(y, x, &wide);
        }
    mark_frame(FRAME_BEGIN);
    refresh();
    mark_frame(FRAME_END);
}

/* get_wch() loses the keys that follow an invalid byte, so characters are decoded here. */
static int read_character(int first)
{
    char bytes[5] = {(char)first};
    int length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : first >= 0xC0 ? 2 : 1;
    timeout(ESCAPE_MILLISECONDS);
    for (int i = 1, next; i < length && (next = getch()) != ERR; i++) {
        if (next < 0x80 || next >= 0xC0) {
            ungetch(next);
            break;
        }
        bytes[i] = (char)next;
    }
    timeout(0);
    uint32_t c = text_next(&(const char *){bytes});
    return c == TEXT_INVALID ? PRESS_NONE : (int)c;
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
    if (code == '\f')
        clearok(stdscr, TRUE);
    if (code >= KEY_MIN)
        return PRESS_NONE;
    return code == PRESS_ESCAPE ? read_escape(app) : code >= 0x80 ? read_character(code) : code;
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
        else if (key)
            app_key(terminal->app, key);
    }
    return any;
}

static void loop(struct terminal *terminal)
{
    double shown_at = 0;
    for (bool urgent = true, stale = false; terminal->app->top && !stopped_by;) {
        if (urgent || (stale && clock_seconds() - shown_at >= ROUTINE_REDRAW_SECONDS)) {
            show(terminal);
            shown_at = clock_seconds();
            stale = false;
        }
        struct pulse pulse = app_work(terminal->app, clock_seconds());
        stale |= pulse.changed;
        urgent = pulse.urgent || (stale && isinf(pulse.wait));
        double wait = urgent ? 0 : stale ? MIN(pulse.wait, ROUTINE_REDRAW_SECONDS) : pulse.wait;
        struct pollfd keyboard = {.fd = terminal->keyboard, .events = POLLIN};
        /* Waking now and then covers a signal that came just before the call. */
        poll(&keyboard, 1, (int)ceil(CLAMP(wait, 0, 1) * 1000));
        if (keyboard.revents & (POLLHUP | POLLERR | POLLNVAL))
            break;
        urgent |= take_keys(terminal);
    }
}

static SCREEN *start_curses(FILE *keyboard)
{
    /* Exported sizes would stop curses from following the window. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    SCREEN *screen = newterm(NULL, stdout, keyboard);
    return screen ? screen : newterm("xterm-256color", stdout, keyboard);
}

static void set_modes(struct terminal *terminal)
{
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    typeahead(-1);
    timeout(0);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_MILLISECONDS);
    define_variants();
    /* On a direct-colour terminal only the first eight numbers are the palette's. */
    if (has_colors() && start_color() != ERR && use_default_colors() != ERR)
        terminal->colours = tigetflag("RGB") > 0 ? 8 : COLORS;
}

bool terminal_run(struct app *app, bool stdin_used, struct error *err)
{
    FILE *keyboard = stdin_used ? fopen("/dev/tty", "r") : stdin;
    SCREEN *screen = NULL;
    if (keyboard && isatty(fileno(keyboard)) && isatty(STDOUT_FILENO)) {
        choose_locale();
        catch_signals();
        screen = start_curses(keyboard);
    }
    bool usable = screen && tigetstr("cup");
    if (usable) {
        struct terminal terminal = {.app = app, .keyboard = fileno(keyboard)};
        set_modes(&terminal);
        loop(&terminal);
    }
    if (screen) {
        endwin();
        delscreen(screen);
    }
    if (keyboard && keyboard != stdin)
        fclose(keyboard);
    if (stopped_by) { /* so that the shell sees why */
        signal(stopped_by, SIG_DFL);
        raise(stopped_by);
    }
    return usable || FAIL(err, NOWHERE, "cli.no-terminal");
}
