#include "ui/panes/listing.h"

enum { TAB = 4 };

struct source_lines listing_read(const char *text, struct arena *arena)
{
    struct source_lines listing = {0};
    for (const char *at = text; *at; at++)
        listing.count += *at == '\n' || !at[1];
    listing.lines = (const char **)arena_alloc(arena, (size_t)listing.count + 1, sizeof(char *));
    struct buf line = {0};
    for (int i = 1; i <= listing.count; i++) {
        int x = 0;
        buf_cut(&line, 0);
        for (uint32_t c; (c = text_next(&text)) && c != '\n';) {
            int width = c == '\t' ? TAB - x % TAB : text_is_control(c) ? 0 : text_char_width(c);
            if (c == '\t')
                buf_printf(&line, "%*s", width, "");
            else if (!text_is_control(c))
                text_add_char(&line, c);
            x += width;
        }
        while (line.length && line.data[line.length - 1] == ' ')
            buf_cut(&line, line.length - 1);
        listing.lines[i] = arena_text(arena, buf_text(&line));
    }
    buf_free(&line);
    return listing;
}

int listing_margin(const struct source_lines *listing)
{
    return text_width(NUM(listing->count)) + 2;
}

style_t listing_draw_number(const struct view *view, const struct source_lines *listing,
                            struct area row, int line, bool present)
{
    enum event_kind kind = view->scene.event.kind;
    style_t lit = kind == EVENT_CUT || (kind == EVENT_DONE && view->run->status != RUN_COMPLETE)
                      ? INK_CUT | ON_CUT
                  : kind == EVENT_SOLUTION ? INK_GOOD | ON_GOOD
                                           : INK_NOW | ON_NOW;
    if (present)
        draw_fill(row, lit & GROUND_MASK, ' ');
    draw_right(row, listing_margin(listing) - 1, 0, present ? lit | BOLD : INK_DIM,
               FORMAT("%s%d", present ? GLYPH_HERE : "", line));
    return present ? lit | BOLD : INK_PLAIN;
}
