#include "canvas/escapes.h"

#include "base/text.h"

static void add_look(struct buf *out, struct look look)
{
    buf_printf(out, CSI "0%s%s%s%s", look.bold ? ";1" : "", look.dim ? ";2" : "",
               look.underline ? ";4" : "", look.reverse ? ";7" : "");
    if (look.ink != OWN_COLOUR)
        buf_printf(out, ";38;5;%d", look.ink);
    if (look.ground != OWN_COLOUR)
        buf_printf(out, ";48;5;%d", look.ground);
    buf_add(out, "m");
}

void escapes_row(const struct canvas *canvas, const struct theme *theme, int y, struct buf *out)
{
    const struct cell *row = canvas->cells + (size_t)y * (size_t)canvas->width;
    buf_printf(out, CSI "%dH", y + 1);
    for (int x = 0; x < canvas->width; x++) {
        if (!x || row[x].style != row[x - 1].style)
            add_look(out, theme_look(theme, row[x].style, 256));
        if (row[x].c)
            text_add_char(out, cell_shown(row[x], theme_grounds(theme, 256)));
        cell_add_accents(row[x], out);
    }
}
