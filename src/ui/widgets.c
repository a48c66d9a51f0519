#include "ui/widgets.h"

#include "base/text.h"

#include "base/mem.h"

#include <string.h>

struct area draw_styled_frame(struct area area, const char *title, style_t lines, style_t style)
{
    draw_box(area, lines);
    if (*title) {
        struct area top = area_part(area, 1, 0, area.width - 2, 1);
        int end =
            draw_fitted(top, draw_text(top, 0, 0, style, " "), 0, top.width - 2, style, title);
        draw_text(top, end, 0, style, " ");
    }
    return area_part(area, 1, 1, area.width - 2, area.height - 2);
}

struct area draw_frame(struct area area, const char *title, bool focused)
{
    return focused ? draw_styled_frame(area, title, INK_NOW, INK_NOW | BOLD | REVERSE)
                   : draw_styled_frame(area, title, INK_DIM, INK_TITLE);
}

struct area draw_dialog(struct area area, struct size inner, const char *title)
{
    int width = MIN(inner.width + 4, area.width), height = MIN(inner.height + 2, area.height);
    struct area box =
        area_part(area, (area.width - width) / 2, (area.height - height) / 2, width, height);
    draw_fill(box, INK_PLAIN, ' ');
    box = draw_frame(box, title, true);
    return area_part(box, 1, 0, box.width - 2, box.height);
}

int draw_verbatim(struct area area, int first, style_t style, const char *text)
{
    int x = 0, y = 0;
    for (uint32_t c; (c = text_next(&text));) {
        int width = c == '\n' ? 0 : text_char_width(c);
        if (c == '\n' || x + width > area.width) {
            x = 0;
            y++;
        }
        draw_char(area, x, y - first, style, c);
        x += width;
    }
    return y + (x > 0);
}

/* Draws one hint. The text between backquotes names the key. */
static int draw_hint(struct area row, int x, const char *hint, const char *end)
{
    for (bool key = false; hint < end; key = !key) {
        int length = (int)MIN(strcspn(hint, "`"), (size_t)(end - hint));
        x = draw_text(row, x, 0, key ? INK_TITLE | BOLD : INK_DIM, FORMAT("%.*s", length, hint));
        hint += length + 1;
    }
    return x;
}

void draw_hints(struct area row, const char *hints)
{
    enum { GAP = 2 };
    const char *bar = strrchr(hints, '|'), *last = bar ? bar + 1 : hints,
               *end = hints + strlen(hints);
    struct area nowhere = area_part(row, 0, 0, 0, 0);
    int x = 0, room = row.width - draw_hint(nowhere, 0, last, end) - GAP;
    for (; hints < last; hints += strcspn(hints, "|") + 1) {
        const char *stop = hints + strcspn(hints, "|");
        if (stop > hints && draw_hint(nowhere, x, hints, stop) <= room)
            x = draw_hint(row, x, hints, stop) + GAP;
    }
    draw_hint(row, x, last, end);
}
