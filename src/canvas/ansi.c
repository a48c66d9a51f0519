#include "canvas/ansi.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>

#define CSI "\033["

struct glyph {
    uint32_t c;
    struct look look;
};

/* The terminal's cursor and present style. */
struct pen {
    int x, y;
    struct look look;
    struct buf *out;
};

static const struct look plain = {.ink = OWN_COLOUR, .ground = OWN_COLOUR};

static bool shows_ink(struct glyph glyph)
{
    return glyph.c != ' ' || glyph.look.underline || glyph.look.reverse;
}

/* Whether the glyph would come out the same in this other look. */
static bool passes_for(struct glyph glyph, struct look other)
{
    struct look own = glyph.look;
    return own.ground == other.ground && own.underline == other.underline &&
           own.reverse == other.reverse &&
           (!shows_ink(glyph) ||
            (own.ink == other.ink && own.bold == other.bold && own.dim == other.dim));
}

/* `base` is 30 for an ink and 40 for a ground. */
static void add_colour(struct buf *out, int base, int colour)
{
    if (colour == OWN_COLOUR)
        buf_printf(out, "%d;", base + 9);
    else if (colour < 8)
        buf_printf(out, "%d;", base + colour);
    else
        buf_printf(out, "%d;5;%d;", base + 8, colour);
}

static void set_look(struct pen *pen, struct look look)
{
    struct look from = pen->look;
    buf_add(pen->out, CSI);
    /* Old terminals can only take attributes off all together. */
    if (from.bold > look.bold || from.dim > look.dim || from.underline > look.underline ||
        from.reverse > look.reverse || passes_for((struct glyph){'x', look}, plain)) {
        buf_add(pen->out, "0;");
        from = plain;
    }
    buf_printf(pen->out, "%s%s%s%s", look.bold > from.bold ? "1;" : "",
               look.dim > from.dim ? "2;" : "", look.underline > from.underline ? "4;" : "",
               look.reverse > from.reverse ? "7;" : "");
    if (look.ink != from.ink)
        add_colour(pen->out, 30, look.ink);
    if (look.ground != from.ground)
        add_colour(pen->out, 40, look.ground);
    pen->out->data[pen->out->length - 1] = 'm';
    pen->look = look;
}

static void put(struct pen *pen, int x, int y, struct glyph glyph)
{
    if (y != pen->y)
        buf_printf(pen->out, CSI "%d;%dH", y + 1, x + 1);
    else if (x == pen->x + 1)
        buf_add(pen->out, CSI "C");
    else if (x != pen->x)
        buf_printf(pen->out, CSI "%dC", x - pen->x);
    if (!passes_for(glyph, pen->look))
        set_look(pen, glyph.look);
    text_add_char(pen->out, glyph.c);
    pen->x = x + 1;
    pen->y = y;
}

static void clear(struct ansi_screen *screen, struct size size, struct buf *out)
{
    size_t count = (size_t)size.width * (size_t)size.height;
    screen->size = size;
    screen->glyphs = xrealloc(screen->glyphs, count * sizeof *screen->glyphs);
    for (size_t i = 0; i < count; i++)
        screen->glyphs[i] = (struct glyph){' ', plain};
    buf_add(out, CSI "m" CSI "H" CSI "2J");
}

void ansi_frame(struct ansi_screen *screen, const struct canvas *canvas, const struct theme *theme,
                int colours, struct buf *out)
{
    struct pen pen = {.look = plain, .out = out};
    if (screen->size.width != canvas->width || screen->size.height != canvas->height)
        clear(screen, (struct size){canvas->width, canvas->height}, out);
    for (int y = 0, at = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++, at++) {
            struct cell cell = canvas->cells[at];
            struct glyph old = screen->glyphs[at], glyph = {' ', theme_blank(colours)};
            if (theme)
                glyph = (struct glyph){cell_shown(cell), theme_look(theme, cell.style, colours)};
            screen->glyphs[at] = glyph;
            if (!glyph.c) /* the right half of a wide character came with its left */
                pen.x += pen.y == y && pen.x == x;
            else if (glyph.c != old.c || !passes_for(glyph, old.look))
                put(&pen, x, y, glyph);
        }
    buf_add(out, CSI "m" CSI "H");
}

void ansi_forget(struct ansi_screen *screen)
{
    free(screen->glyphs);
    *screen = (struct ansi_screen){0};
}
