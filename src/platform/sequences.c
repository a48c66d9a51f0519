#include "platform/sequences.h"

#include "base/buf.h"
#include "base/mem.h"
#include "platform/keys.h"

#include <stdlib.h>
#include <string.h>

#define OLD_MOUSE "\033[M" /* then the button, x and y, as one byte each */

bool sequence_is_complete(const char *text)
{
    size_t length = strlen(text);
    if (!strncmp(text, OLD_MOUSE, strlen(OLD_MOUSE)))
        return length == strlen(OLD_MOUSE) + 3;
    /* The Linux console's F1 to F5 start with two brackets. */
    return length > 2 && (text[length - 1] < ' ' || text[length - 1] >= '@') &&
           strcmp(text, "\033[[") != 0;
}

static int key_of(const char *name)
{
    static const struct {
        const char *names;
        int key;
    } keys[] = {{" [A OA ", PRESS_UP},
                {" [B OB ", PRESS_DOWN},
                {" [C OC ", PRESS_RIGHT},
                {" [D OD ", PRESS_LEFT},
                {" [1;2C [c ", PRESS_SHIFT_RIGHT},
                {" [1;2D [d ", PRESS_SHIFT_LEFT},
                {" [H OH [1~ [7~ ", PRESS_HOME},
                {" [F OF [4~ [8~ ", PRESS_END},
                {" [5~ ", PRESS_PAGE_UP},
                {" [6~ ", PRESS_PAGE_DOWN},
                {" [3~ ", PRESS_DELETE},
                {" [Z ", PRESS_BACK_TAB},
                {" OM ", PRESS_ENTER},
                {" OP [11~ [[A ", PRESS_F(1)},
                {" OQ [12~ [[B ", PRESS_F(2)},
                {" OR [13~ [[C ", PRESS_F(3)},
                {" OS [14~ [[D ", PRESS_F(4)},
                {" [15~ [[E ", PRESS_F(5)},
                {" [17~ ", PRESS_F(6)},
                {" [18~ ", PRESS_F(7)},
                {" [19~ ", PRESS_F(8)},
                {" [20~ ", PRESS_F(9)}};
    /* The numeric keypad: j to y stand for * + , - . / and the digits. PuTTY's + key sends l. */
    if (name[0] == 'O' && name[1] >= 'j' && name[1] <= 'y')
        return name[1] == 'l' ? '+' : name[1] - 'j' + '*';
    for (int i = 0; i < COUNT(keys); i++)
        if (strstr(keys[i].names, FORMAT(" %s ", name)))
            return keys[i].key;
    return PRESS_NONE;
}

static struct sequence mouse_report(int button, int x, int y)
{
    enum { LEFT, MIDDLE, RIGHT, WHEEL_UP = 64, WHEEL_DOWN };
    int action = button == LEFT                        ? MOUSE_CLICK
                 : button == MIDDLE || button == RIGHT ? MOUSE_OTHER_BUTTON
                 : button == WHEEL_UP                  ? MOUSE_WHEEL_UP
                                                       : MOUSE_WHEEL_DOWN;
    bool known = button <= RIGHT || button == WHEEL_UP || button == WHEEL_DOWN;
    return (struct sequence){known ? SEQUENCE_MOUSE : SEQUENCE_UNKNOWN, action, x - 1, y - 1};
}

struct sequence sequence_decode(const char *text)
{
    if (!sequence_is_complete(text))
        return (struct sequence){.kind = SEQUENCE_UNKNOWN};
    if (!strncmp(text, OLD_MOUSE, strlen(OLD_MOUSE))) {
        const unsigned char *bytes = (const unsigned char *)text + strlen(OLD_MOUSE);
        return mouse_report(bytes[0] - ' ', bytes[1] - ' ', bytes[2] - ' ');
    }
    int numbers[3] = {0};
    char *at = (char *)text + 2 + (text[2] == '<'), last = text[strlen(text) - 1];
    for (int i = 0; i < COUNT(numbers) && (!i || *at++ == ';'); i++) {
        long number = strtol(at, &at, 10);
        numbers[i] = (int)CLAMP(number, 0, 9999);
    }
    if (text[2] == '<' && last == 'M')
        return mouse_report(numbers[0], numbers[1], numbers[2]);
    if (text[1] == '[' && last == 'R')
        return (struct sequence){SEQUENCE_CURSOR, .x = numbers[1] - 1, .y = numbers[0] - 1};
    int key = key_of(text + 1);
    return (struct sequence){key ? SEQUENCE_KEY : SEQUENCE_UNKNOWN, .key = key};
}
