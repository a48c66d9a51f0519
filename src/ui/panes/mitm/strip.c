#include "ui/panes/mitm/strip.h"

#include "base/mem.h"
#include "base/text.h"

enum { MARGIN = 1 /* room at each end for the scroll arrow */, ROOMY = 60 };

struct strip strip_open(struct area area, int text_width, size_t count, size_t focus)
{
    bool roomy = area.height > 1 && area.width >= ROOMY;
    struct strip strip = {area, text_width + (roomy ? 5 : 3), count, 0, 0};
    size_t room = (size_t)MAX(1, (area.width - 2 * MARGIN + 1) / strip.pitch);
    if (count > room)
        strip.first = MIN(focus - MIN(focus, room / 2), count - room);
    strip.end = MIN(count, strip.first + room);
    if (strip.first)
        draw_text(area, 0, area.height / 2, INK_DIM, "‹");
    if (strip.end < count)
        draw_text(area, MARGIN + (int)room * strip.pitch - 1, area.height / 2, INK_DIM, "›");
    return strip;
}

void strip_cell(const struct strip *strip, size_t index, style_t style, const char *marks,
                const char *text)
{
    if (index < strip->first || index >= strip->end)
        return;
    struct area cell = area_part(strip->area, MARGIN + (int)(index - strip->first) * strip->pitch,
                                 0, strip->pitch - 1, strip->area.height);
    draw_fill(cell, style & GROUND_MASK, ' ');
    draw_text(cell, (cell.width - text_width(text) + 1) / 2, cell.height / 2, style, text);
    for (int x = 0; *marks; x = cell.width - 1)
        draw_char(cell, x, cell.height / 2, style, text_next(&marks));
}

int strip_x(const struct strip *strip, size_t index)
{
    if (index < strip->first)
        return 0;
    if (index >= strip->end)
        return MARGIN + (int)(strip->end - strip->first) * strip->pitch - 1;
    return MARGIN + (int)(index - strip->first) * strip->pitch + (strip->pitch - 1) / 2;
}

void strip_rail(const struct strip *strip, struct area area, style_t style)
{
    if (strip->end - strip->first == strip->count || area.width < 4)
        return;
    size_t width = (size_t)area.width;
    draw_fill(area, INK_GHOST, U'·');
    for (size_t x = strip->first * width / strip->count;
         x <= (strip->end - 1) * width / strip->count; x++)
        draw_char(area, (int)x, 0, style, U'■');
}
