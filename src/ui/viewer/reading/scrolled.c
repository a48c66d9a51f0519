#include "ui/viewer/reading/reading.h"

void scrolled_fit(struct scrolled *scrolled, int lines, int room)
{
    scrolled->room = MAX(room, 1);
    scrolled->last_first = MAX(lines - scrolled->room, 0);
    scrolled_move(scrolled, 0);
}

void scrolled_move(struct scrolled *scrolled, int by)
{
    scrolled->first = CLAMP(scrolled->first + by, 0, scrolled->last_first);
}

void scrolled_draw_marks(const struct scrolled *scrolled, struct area column)
{
    if (scrolled->first)
        draw_text(column, 0, 0, INK_WARN | BOLD, "▲");
    if (scrolled->first < scrolled->last_first)
        draw_text(column, 0, column.height - 1, INK_WARN | BOLD, "▼");
}
