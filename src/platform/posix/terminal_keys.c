/* terminal_keys.c: turns the bytes from the keyboard into events. Curses decodes the keys that the
 * terminal's entry lists. Other sequences, characters and pastes are decoded here. */
#include "platform/posix/terminal_private.h"

#include "base/mem.h"
#include "base/text.h"
#include "platform/charset.h"
#include "platform/clock.h"
#include "platform/sequences.h"

#include <ctype.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#define PASTE_START "\033[200~"
#define PASTE_END "\033[201~"
#define PASTE_SILENCE_SECONDS 10 /* after this, we assume that the end of a paste was lost */
#define BURST_SILENCE_SECONDS 0.05
#define WHERE_IS_THE_CURSOR "\033[6n"
#define PROBE_SECONDS 1.0 /* a terminal that answers at all does so within this time */
enum { ESCAPE_MILLISECONDS = 100, PASTE_KEY = KEY_MAX + 1000, PROBE_ROW = 1, BURST_BYTES = 512 };

static int keyboard;
static int escape_wait;   /* the milliseconds to wait for the rest of a sequence */
static struct buf unread; /* bytes that were read in bulk, without curses */
static size_t unread_at;
static struct buf pasted;
static double probed_at; /* when we asked where the cursor is; 0 if no answer is owed */

static const struct terminal_event redraw = {.kind = TERMINAL_REDRAW};

static struct terminal_event key_event(int key)
{
    return key ? (struct terminal_event){.kind = TERMINAL_KEY, .key = key} : redraw;
}

/* Returns a byte, one of curses' key codes, or ERR if none comes in time. */
static int next_code(int milliseconds)
{
    if (unread_at < unread.length)
        return (unsigned char)unread.data[unread_at++];
    buf_cut(&unread, 0);
    unread_at = 0;
    timeout(milliseconds);
    return getch();
}

static void put_back(int code)
{
    if (unread_at)
        unread_at--;
    else if (code != ERR)
        ungetch(code);
}

/* get_wch() loses the keys that follow an invalid byte, so characters are decoded here. */
static int read_character(int first)
{
    mbstate_t state = {0};
    wchar_t c = 0;
    size_t used;
    int byte = first, count = 1;
    while ((used = mbrtowc(&c, &(char){(char)byte}, 1, &state)) == (size_t)-2 &&
           (byte = next_code(escape_wait)) != ERR && byte < KEY_MIN)
        count++;
    if (used != 1 && (count > 1 || byte >= KEY_MIN))
        put_back(byte); /* it begins the next key */
    return used == 1 && c < PRESS_LEFT ? (int)c : PRESS_NONE;
}

/* Returns false if the terminal has gone. */
static bool await_key(double seconds)
{
    struct pollfd watched = {.fd = keyboard, .events = POLLIN};
    poll(&watched, 1, (int)ceil(seconds * 1000));
    return !(watched.revents & (POLLHUP | POLLERR | POLLNVAL));
}

static int bytes_waiting(void)
{
    int count = 0;
    return ioctl(keyboard, FIONREAD, &count) ? 0 : count;
}

/* Adds to `unread` what arrives within this time. Curses would make a system call for each byte. */
static bool read_in_bulk(double seconds)
{
    char block[1 << 14];
    for (double deadline = clock_seconds() + seconds; !bytes_waiting();)
        if (terminal_must_leave() || clock_seconds() > deadline || !await_key(MIN(seconds, 0.2)))
            return false;
    ssize_t count = read(keyboard, block, sizeof block);
    buf_add_bytes(&unread, block, (size_t)MAX(count, 0));
    return count > 0;
}

/* Takes the unread bytes up to `end` as a paste, and then skips `mark` more. */
static struct terminal_event paste_event(size_t end, size_t mark)
{
    buf_add_bytes(&pasted, buf_text(&unread) + unread_at, end - unread_at);
    unread_at = end + mark;
    return (struct terminal_event){TERMINAL_PASTE, .text = pasted.data, .length = pasted.length};
}

static struct terminal_event read_paste(void)
{
    for (size_t end = unread_at, mark = strlen(PASTE_END);; end++) {
        while (end + mark > unread.length)
            if (!read_in_bulk(PASTE_SILENCE_SECONDS))
                return paste_event(unread.length, 0);
        if (!memcmp(unread.data + end, PASTE_END, mark))
            return paste_event(end, mark);
    }
}

static size_t text_end(size_t at)
{
    while ((unsigned char)unread.data[at] >= ' ' || isspace((unsigned char)unread.data[at]))
        at++;
    return at;
}

/* Some terminals put no brackets around a paste. Nobody types BURST_BYTES at once, so that much
 * text is a paste too, unless it is one key held down. Returns its length, or else 0. */
static size_t read_burst(void)
{
    if (unread.length || bytes_waiting() < BURST_BYTES || !read_in_bulk(0))
        return 0;
    size_t end = text_end(0);
    if (end < BURST_BYTES || !memcmp(unread.data, unread.data + 1, BURST_BYTES - 1))
        return 0;
    while (end == unread.length && read_in_bulk(BURST_SILENCE_SECONDS))
        end = text_end(end);
    return end;
}

static struct terminal_event read_sequence(int second)
{
    char text[LONGEST_SEQUENCE + 1] = {PRESS_ESCAPE, (char)second};
    for (int length = 2, byte; length < LONGEST_SEQUENCE && !sequence_is_complete(text) &&
                               (byte = next_code(escape_wait)) > 0 && byte < KEY_MIN;)
        text[length++] = (char)byte;
    if (!strcmp(text, PASTE_START))
        return read_paste();
    struct sequence sequence = sequence_decode(text);
    if (sequence.kind == SEQUENCE_MOUSE)
        return (struct terminal_event){TERMINAL_MOUSE, sequence.key, sequence.x, .y = sequence.y};
    if (sequence.kind == SEQUENCE_CURSOR && sequence.y == PROBE_ROW && sequence.x > 0) {
        probed_at = 0;
        charset_measured(sequence.x);
        if (text_stand_in(U'─')) /* the frames so far took more room than curses knows */
            clearok(curscr, TRUE);
    }
    return key_event(sequence.kind == SEQUENCE_KEY ? sequence.key : PRESS_NONE);
}

/* Curses has not recognised what follows this Esc, or it has yet to arrive. */
static struct terminal_event read_escape(void)
{
    int next = next_code(0);
    bool with_alt = next > ' ' && next < PRESS_BACKSPACE; /* Alt sends Esc and its key together */
    next = next == ERR ? next_code(escape_wait) : next;
    if (next == '[' || next == 'O')
        return read_sequence(next);
    if (!with_alt)
        put_back(next);
    return key_event(with_alt ? PRESS_NONE : PRESS_ESCAPE);
}

static struct terminal_event read_mouse(void)
{
    static const struct {
        mmask_t buttons;
        enum mouse_action action;
    } actions[] = {
        {BUTTON1_PRESSED, MOUSE_CLICK},
        {BUTTON2_PRESSED | BUTTON3_PRESSED, MOUSE_OTHER_BUTTON},
        {BUTTON4_PRESSED, MOUSE_WHEEL_UP},
        {BUTTON5_PRESSED, MOUSE_WHEEL_DOWN},
    };
    MEVENT event;
    bool ok = getmouse(&event) == OK;
    for (int i = 0; ok && i < COUNT(actions); i++)
        if (event.bstate & actions[i].buttons)
            return (struct terminal_event){TERMINAL_MOUSE, actions[i].action, event.x,
                                           .y = event.y};
    return redraw;
}

static int translate(int code)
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
    return code >= KEY_MIN ? PRESS_NONE : code >= 0x80 ? read_character(code) : code;
}

static struct terminal_event read_event(void)
{
    size_t burst = read_burst();
    if (burst)
        return paste_event(burst, 0);
    int code = next_code(0);
    if (code == '\f' || code == KEY_RESIZE)
        clearok(curscr, TRUE);
    return code == ERR            ? (struct terminal_event){.kind = TERMINAL_NOTHING}
           : code == KEY_MOUSE    ? read_mouse()
           : code == PASTE_KEY    ? read_paste()
           : code == PRESS_ESCAPE ? read_escape()
                                  : key_event(translate(code));
}

/* We ask curses even after a wait that timed out, since that is how it reports a resize. */
struct terminal_event terminal_next(double seconds)
{
    buf_free(&pasted);
    if (!await_key(unread.length ? 0 : seconds) || terminal_must_leave())
        return (struct terminal_event){.kind = TERMINAL_LEAVE};
    if (!terminal_resumed())
        return read_event();
    clearok(curscr, TRUE);
    return redraw;
}

/* Finds out how wide the terminal draws symbols: it draws a sample, and asks where the cursor is.
 * The answer arrives among the keys, so a terminal that gives none delays nothing. */
static void probe_width(void)
{
    const char *question = tigetstr("u7");
    if (!question || strcmp(question, WHERE_IS_THE_CURSOR) != 0 || text_stand_in(U'─'))
        return;
    mvaddstr(PROBE_ROW, 0, CHARSET_SAMPLE);
    refresh();
    probed_at = write(STDOUT_FILENO, question, strlen(question)) > 0 ? clock_seconds() : 0;
    clear();
    refresh();
}

void keyboard_open(int fd)
{
    keyboard = fd;
    keypad(stdscr, TRUE);
    define_key(PASTE_START, PASTE_KEY);
    /* Some entries give the keypad's digits and signs names of their own, which would hide them. */
    for (int last = 'j'; last <= 'y'; last++)
        define_key(FORMAT("\033O%c", last), 0);
    /* We do the waiting, so that we can tell Esc and then a key from Alt with that key. */
    escape_wait = getenv("ESCDELAY") ? ESCDELAY : ESCAPE_MILLISECONDS;
    set_escdelay(0);
    probe_width();
}

/* If the user leaves at once, the answer to the probe must not be typed into the shell. */
void keyboard_close(void)
{
    while (probed_at > 0 && clock_seconds() < probed_at + PROBE_SECONDS && await_key(0))
        if (next_code(ESCAPE_MILLISECONDS) == PRESS_ESCAPE)
            read_escape();
    buf_free(&unread);
    buf_free(&pasted);
}
