#include "shapes/thumbnail.h"

style_t thumbnail_ink(style_t style)
{
    return style & INK_MASK ? style & INK_MASK : INK_PATH;
}

style_t thumbnail_ground(style_t style)
{
    if (style & GROUND_MASK)
        return style & GROUND_MASK;
    return (style & INK_MASK) == INK_GOOD ? ON_GOOD : ON_DARK;
}

struct size draw_thumbnail_text(struct area area, style_t style, const char *text, int width)
{
    enum { WIDEST = 12 };
    if (width > WIDEST)
        return (struct size){0, 0};
    area = area_part(area, 0, 0, width, 1);
    draw_fill(area, thumbnail_ground(style), ' ');
    draw_centred(area, 0, (style & INK_MASK) | BOLD, text);
    return (struct size){width, 1};
}
