/* keys.h: the codes of keys, which are the same on every system. A character is its own code. */
#pragma once

enum {
    PRESS_NONE,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_LEFT = 0x110000, /* past all of Unicode */
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_BACK_TAB,
    PRESS_DELETE,
    PRESS_SHIFT_LEFT,
    PRESS_SHIFT_RIGHT,
    PRESS_F1, /* to PRESS_F1 + 11 */
    PRESS_F2,
};
#define PRESS_F(number) (PRESS_F1 - 1 + (number))
#define PRESS_CONTROL(capital) ((capital) - '@')

enum mouse_action { MOUSE_WHEEL_UP = -1, MOUSE_CLICK, MOUSE_WHEEL_DOWN, MOUSE_OTHER_BUTTON };
