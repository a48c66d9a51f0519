#include "ui/keys.h"

#include "base/mem.h"
#include "base/text.h"

int key_plain(int key)
{
    static const uint32_t typed[] = U"。【】「」《》、";
    for (int i = 0; typed[i]; i++)
        if ((uint32_t)key == typed[i])
            return ".[][]<>/"[i];
    return key > ' ' && key < PRESS_LEFT ? (int)text_fold((uint32_t)key) : key;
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
