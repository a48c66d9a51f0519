/* Puts into the console the input records that Windows sends, and checks the events that they give.
 * Many of them cannot be typed through wine. */
#include "expect.h"

#include "base/mem.h"
#include "platform/terminal.h"
#include "platform/windows/wide.h"

#include <string.h>
#include <wchar.h>

static void send_record(INPUT_RECORD record)
{
    EXPECT(WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &record, 1, &(DWORD){0}));
}

static void press(WORD code, wchar_t unit, DWORD held)
{
    for (BOOL down = TRUE; down >= FALSE; down--)
        send_record((INPUT_RECORD){KEY_EVENT, {.KeyEvent = {down, 1, code, 0, {unit}, held}}});
}

static void type(const wchar_t *text)
{
    for (; *text; text++)
        press(0, *text, 0);
}

static void mouse(DWORD buttons, DWORD flags)
{
    send_record((INPUT_RECORD){MOUSE_EVENT, {.MouseEvent = {{7, 3}, buttons, 0, flags}}});
}

static struct terminal_event next(void)
{
    struct terminal_event event;
    while ((event = terminal_next(0)).kind == TERMINAL_REDRAW)
        continue;
    return event;
}

static bool gives_key(int key)
{
    struct terminal_event event = next();
    return event.kind == TERMINAL_KEY && event.key == key;
}

static bool gives_paste(const char *text)
{
    struct terminal_event event = next();
    return event.kind == TERMINAL_PASTE && !strcmp(event.text, text);
}

static bool gives_mouse(enum mouse_action action)
{
    struct terminal_event event = next();
    return event.kind == TERMINAL_MOUSE && event.key == action && event.x == 7 && event.y == 3;
}

static void check_keys(void)
{
    press(VK_LEFT, 0, SHIFT_PRESSED);
    EXPECT(gives_key(PRESS_SHIFT_LEFT));
    press(VK_TAB, '\t', SHIFT_PRESSED);
    EXPECT(gives_key(PRESS_BACK_TAB));
    press(VK_BACK, '\b', 0);
    EXPECT(gives_key(PRESS_BACKSPACE));
    press(VK_F4, 0, 0);
    EXPECT(gives_key(PRESS_F(4)));
    press(VK_SHIFT, 0, SHIFT_PRESSED);
    press('Q', 'q', LEFT_ALT_PRESSED);
    press('Q', '@', RIGHT_ALT_PRESSED | LEFT_CTRL_PRESSED); /* AltGr, on a German keyboard */
    EXPECT(gives_key('@'));
    press(VK_NUMPAD6, 0, LEFT_ALT_PRESSED);
    send_record((INPUT_RECORD){KEY_EVENT, {.KeyEvent = {FALSE, 1, VK_MENU, 0, {L'棋'}, 0}}});
    EXPECT(gives_key(L'棋'));
    type(L"𠮷");
    EXPECT(gives_key(0x20BB7));
    EXPECT(next().kind == TERMINAL_NOTHING);
}

static void copy(const wchar_t *text)
{
    size_t size = (wcslen(text) + 1) * sizeof *text;
    HGLOBAL data = GlobalAlloc(GMEM_MOVEABLE, size);
    memcpy(GlobalLock(data), text, size);
    GlobalUnlock(data);
    EXPECT(OpenClipboard(NULL) && EmptyClipboard() && SetClipboardData(CF_UNICODETEXT, data));
    CloseClipboard();
}

static void check_pastes(void)
{
    copy(L"8\r\n");
    press('V', PRESS_CONTROL('V'), LEFT_CTRL_PRESSED);
    EXPECT(gives_paste("8\n"));
    press(VK_INSERT, 0, SHIFT_PRESSED);
    EXPECT(gives_paste("8\n"));
    type(L"8\r"); /* as Windows Terminal pastes it */
    EXPECT(gives_paste("8\n"));
    type(L"12");
    EXPECT(gives_key('1') && gives_key('2'));
    type(L"\"D:\\课程\\一.in\""); /* a dropped file */
    press(VK_RIGHT, 0, 0);
    EXPECT(gives_paste("\"D:\\课程\\一.in\"") && gives_key(PRESS_RIGHT));
    type(L"++++++++++++"); /* a key that is held down */
    for (int i = 0; i < 12; i++)
        EXPECT(gives_key('+'));
}

static void check_mouse(void)
{
    mouse(FROM_LEFT_1ST_BUTTON_PRESSED, 0);
    mouse(FROM_LEFT_1ST_BUTTON_PRESSED, MOUSE_MOVED);
    mouse(0, 0);
    mouse(FROM_LEFT_1ST_BUTTON_PRESSED, DOUBLE_CLICK);
    mouse(0, 0);
    mouse(RIGHTMOST_BUTTON_PRESSED, 0);
    mouse((DWORD)WHEEL_DELTA << 16, MOUSE_WHEELED);
    mouse((DWORD)-WHEEL_DELTA << 16, MOUSE_WHEELED);
    EXPECT(gives_mouse(MOUSE_CLICK) && gives_mouse(MOUSE_CLICK) && gives_mouse(MOUSE_OTHER_BUTTON));
    EXPECT(gives_mouse(MOUSE_WHEEL_UP) && gives_mouse(MOUSE_WHEEL_DOWN));
    EXPECT(next().kind == TERMINAL_NOTHING);
}

int main(int argc, char **argv)
{
    DWORD before, after;
    EXPECT(GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &before));
    EXPECT(terminal_open(false, &(struct error){0}));
    terminal_take(true, false);
    check_keys();
    check_pastes();
    check_mouse();
    terminal_close();
    EXPECT(GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &after) && after == before);
    return EXIT_SUCCESS;
}
