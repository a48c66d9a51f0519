/* terminal_keys.c: turns the console's input records into events. */
#include "platform/windows/terminal_private.h"

#include "base/mem.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>

/* A console types a paste, or the name of a dropped file, as if it were keys. Nobody types this
 * many characters between two frames. */
enum { BURST_CHARACTERS = 8, BURST_SILENCE_MILLISECONDS = 50, RECORDS_AT_ONCE = 512 };
enum { PASTE_KEY = PRESS_CONTROL('V') };

static HANDLE keyboard;
static struct {
    struct terminal_event *at;
    size_t count, room, taken;
    size_t typed; /* the events before this one are known not to be a paste */
} queue;
static struct buf pasted;
static SMALL_RECT last_place;
static bool resized;

static void add_event(struct terminal_event event)
{
    RESERVE(queue.at, queue.room, queue.count + 1);
    queue.at[queue.count++] = event;
}

static int special_key(WORD code, bool shift)
{
    static const struct {
        WORD code;
        int plain, shifted;
    } keys[] = {{VK_LEFT, PRESS_LEFT, PRESS_SHIFT_LEFT},
                {VK_RIGHT, PRESS_RIGHT, PRESS_SHIFT_RIGHT},
                {VK_UP, PRESS_UP, PRESS_UP},
                {VK_DOWN, PRESS_DOWN, PRESS_DOWN},
                {VK_PRIOR, PRESS_PAGE_UP, PRESS_PAGE_UP},
                {VK_NEXT, PRESS_PAGE_DOWN, PRESS_PAGE_DOWN},
                {VK_HOME, PRESS_HOME, PRESS_HOME},
                {VK_END, PRESS_END, PRESS_END},
                {VK_TAB, PRESS_TAB, PRESS_BACK_TAB},
                {VK_DELETE, PRESS_DELETE, PRESS_DELETE},
                {VK_BACK, PRESS_BACKSPACE, PRESS_BACKSPACE},
                {VK_INSERT, PRESS_NONE, PASTE_KEY}};
    for (int i = 0; i < COUNT(keys); i++)
        if (keys[i].code == code)
            return shift ? keys[i].shifted : keys[i].plain;
    return code >= VK_F1 && code <= VK_F12 ? PRESS_F1 + code - VK_F1 : PRESS_NONE;
}

/* A character outside the first 65,536 comes as two records. */
static int character(wchar_t unit)
{
    static wchar_t first;
    int c =
        !IS_SURROGATE_PAIR(first, unit) ? unit : 0x10000 + ((first & 0x3FF) << 10 | (unit & 0x3FF));
    first = unit;
    return c >= HIGH_SURROGATE_START && c <= LOW_SURROGATE_END ? PRESS_NONE
           : c == '\r'                                         ? PRESS_ENTER
                                                               : c;
}

/* Alt with a key means nothing to us, but AltGr shows as Alt and Ctrl. A character that the
 * keyboard lacks is typed or pasted as Alt with digits, and arrives when Alt is released. */
static int key_of(const KEY_EVENT_RECORD *key)
{
    DWORD held = key->dwControlKeyState;
    if (!key->bKeyDown)
        return key->wVirtualKeyCode == VK_MENU ? character(key->uChar.UnicodeChar) : PRESS_NONE;
    if (held & (LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED) &&
        !(held & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED)))
        return PRESS_NONE;
    int special = special_key(key->wVirtualKeyCode, held & SHIFT_PRESSED);
    return special || !key->uChar.UnicodeChar ? special : character(key->uChar.UnicodeChar);
}

static void add_key(const KEY_EVENT_RECORD *record)
{
    int key = key_of(record);
    if (key == PRESS_CONTROL('C'))
        terminal_interrupt();
    for (int i = 0; key && i < MAX(record->wRepeatCount, 1); i++)
        add_event((struct terminal_event){TERMINAL_KEY, .key = key});
}

/* A record has the buttons that are down, so a press is one that was not down before. */
static void add_mouse(const MOUSE_EVENT_RECORD *mouse)
{
    static DWORD down;
    DWORD pressed = mouse->dwButtonState & ~down;
    int action = pressed & FROM_LEFT_1ST_BUTTON_PRESSED ? MOUSE_CLICK : MOUSE_OTHER_BUTTON;
    if (mouse->dwEventFlags & MOUSE_WHEELED) {
        action = (SHORT)HIWORD(mouse->dwButtonState) > 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
    } else {
        down = mouse->dwButtonState;
        if (!pressed || mouse->dwEventFlags & (MOUSE_MOVED | MOUSE_HWHEELED))
            return;
    }
    COORD at = mouse->dwMousePosition;
    add_event((struct terminal_event){TERMINAL_MOUSE, action, at.X - last_place.Left,
                                      .y = at.Y - last_place.Top});
}

/* Queues all that has arrived, or else what arrives first within this time. False if none does. */
static bool read_records(DWORD milliseconds)
{
    INPUT_RECORD records[RECORDS_AT_ONCE];
    DWORD count = 0;
    bool any = false;
    WaitForSingleObject(keyboard, milliseconds);
    while (GetNumberOfConsoleInputEvents(keyboard, &count) && count &&
           ReadConsoleInputW(keyboard, records, RECORDS_AT_ONCE, &count)) {
        any = true;
        for (const INPUT_RECORD *record = records; record < records + count; record++) {
            if (record->EventType == KEY_EVENT)
                add_key(&record->Event.KeyEvent);
            else if (record->EventType == MOUSE_EVENT)
                add_mouse(&record->Event.MouseEvent);
            else if (record->EventType == WINDOW_BUFFER_SIZE_EVENT)
                resized = true;
        }
    }
    return any;
}

/* Appends the clipboard's text, with each line ended as the Enter key ends it. */
static void read_clipboard(struct buf *out)
{
    if (!OpenClipboard(NULL))
        return;
    struct buf text = {0};
    HANDLE data = GetClipboardData(CF_UNICODETEXT);
    const wchar_t *wide = data ? GlobalLock(data) : NULL;
    if (wide) {
        wide_add(&text, wide);
        GlobalUnlock(data);
    }
    CloseClipboard();
    for (const char *at = buf_text(&text); *at; at++)
        if (at[0] != '\r' || at[1] != '\n')
            buf_add_bytes(out, at, 1);
    buf_free(&text);
}

static bool is_text(struct terminal_event event)
{
    return event.kind == TERMINAL_KEY && event.key < PRESS_LEFT &&
           (event.key == PRESS_ENTER || event.key == PRESS_TAB ||
            !text_is_control((uint32_t)event.key));
}

/* Appends the queue's text from `at` to `pasted`, and returns where it ends. */
static size_t gather_text(size_t at)
{
    for (; at < queue.count && is_text(queue.at[at]); at++)
        text_add_char(&pasted, (uint32_t)queue.at[at].key);
    return at;
}

/* Characters that arrive together are a paste if they are many, or if they are what the clipboard
 * holds. One key that is held down is not. */
static bool is_paste(size_t end)
{
    size_t other = queue.taken;
    while (other < end && queue.at[other].key == queue.at[queue.taken].key)
        other++;
    if (other == end || end - queue.taken >= BURST_CHARACTERS)
        return other < end;
    struct buf clipboard = {0};
    read_clipboard(&clipboard);
    bool same = !strcmp(buf_text(&clipboard), buf_text(&pasted));
    buf_free(&clipboard);
    return same;
}

static bool take_burst(void)
{
    if (queue.taken < queue.typed)
        return false;
    size_t end = queue.typed = gather_text(queue.taken);
    if (!is_paste(end))
        return false;
    while (end == queue.count && read_records(BURST_SILENCE_MILLISECONDS))
        end = gather_text(end);
    queue.taken = end;
    return true;
}

static struct terminal_event paste_event(void)
{
    return (struct terminal_event){TERMINAL_PASTE, .text = buf_text(&pasted),
                                   .length = pasted.length};
}

static struct terminal_event redraw(void)
{
    window_forget();
    return (struct terminal_event){.kind = TERMINAL_REDRAW};
}

static struct terminal_event take_event(void)
{
    if (take_burst())
        return paste_event();
    struct terminal_event event = queue.at[queue.taken++];
    if (event.kind == TERMINAL_KEY && event.key == PRESS_CONTROL('L'))
        window_forget();
    if (event.kind != TERMINAL_KEY || event.key != PASTE_KEY)
        return event;
    read_clipboard(&pasted);
    return pasted.length ? paste_event() : redraw();
}

/* An old console sends no record when its window is resized or scrolled within the buffer. */
struct terminal_event terminal_next(double seconds)
{
    buf_free(&pasted);
    if (queue.taken == queue.count) {
        queue.taken = queue.count = queue.typed = 0;
        read_records((DWORD)ceil(seconds * 1000));
    }
    if (terminal_must_leave() || !GetNumberOfConsoleInputEvents(keyboard, &(DWORD){0}))
        return (struct terminal_event){.kind = TERMINAL_LEAVE};
    SMALL_RECT place = window_place();
    if (resized || memcmp(&place, &last_place, sizeof place) != 0) {
        last_place = place;
        resized = false;
        return redraw();
    }
    return queue.taken < queue.count ? take_event()
                                     : (struct terminal_event){.kind = TERMINAL_NOTHING};
}

void keyboard_open(HANDLE console)
{
    keyboard = console;
    last_place = window_place();
}

void keyboard_close(void)
{
    free(queue.at);
    memset(&queue, 0, sizeof queue);
    buf_free(&pasted);
}
