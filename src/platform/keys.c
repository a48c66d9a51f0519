#include "platform/keys.h"

#include "base/mem.h"
#include "base/text.h"

#include <string.h>

int key_plain(int key)
{
    static const uint32_t typed[] = U"。【】「」《》、";
    for (int i = 0; typed[i]; i++)
        if ((uint32_t)key == typed[i])
            return ".[][]<>/"[i];
    return key > ' ' && key < PRESS_LEFT ? (int)text_fold((uint32_t)key) : key;
}

int key_named(const char *name)
{
    static const struct {
        const char *name;
        int key;
    } named[] = {{"Left", PRESS_LEFT},
                 {"Right", PRESS_RIGHT},
                 {"Up", PRESS_UP},
                 {"Down", PRESS_DOWN},
                 {"PPage", PRESS_PAGE_UP},
                 {"NPage", PRESS_PAGE_DOWN},
                 {"Home", PRESS_HOME},
                 {"End", PRESS_END},
                 {"Tab", PRESS_TAB},
                 {"BTab", PRESS_BACK_TAB},
                 {"Enter", PRESS_ENTER},
                 {"Escape", PRESS_ESCAPE},
                 {"Space", ' '},
                 {"DC", PRESS_DELETE},
                 {"BSpace", PRESS_BACKSPACE},
                 {"S-Left", PRESS_SHIFT_LEFT},
                 {"S-Right", PRESS_SHIFT_RIGHT}};
    for (int i = 0; i < COUNT(named); i++)
        if (!strcmp(name, named[i].name))
            return named[i].key;
    for (int i = 0; i < 12; i++)
        if (!strcmp(name, FORMAT("F%d", i + 1)))
            return PRESS_F1 + i;
    if (!strncmp(name, "C-", 2) && name[2] >= 'a' && name[2] <= 'z')
        return PRESS_CONTROL(name[2] - 'a' + 'A');
    uint32_t c = text_next(&name);
    return *name ? PRESS_NONE : (int)c;
}

bool key_moves_row(int key, int *at, int count)
{
    enum { PAGE = 10 };
    if (key == PRESS_UP || key == PRESS_DOWN)
        *at = (*at + count + (key == PRESS_DOWN ? 1 : -1)) % MAX(count, 1);
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        *at += key == PRESS_PAGE_DOWN ? PAGE : -PAGE;
    else if (key == PRESS_HOME || key == PRESS_END)
        *at = key == PRESS_END ? count : 0;
    else
        return false;
    *at = CLAMP(*at, 0, count - 1);
    return true;
}
