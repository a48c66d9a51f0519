/* terminal_draw.c: hands a canvas to curses, which works out what to send. */
#include "platform/posix/terminal_private.h"

#include "base/mem.h"

#include <stdlib.h>
#include <wchar.h>

/* A terminal that knows these shows all that lies between them at once. */
#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"

struct size terminal_size(void)
{
    return (struct size){COLS, LINES};
}

/* Curses measures characters by the C library's table, and the canvas by utf8proc's. Where they
 * disagree, or the locale lacks the character, question marks keep the rest of the row in place.
 * Returns how many of `out` it has filled. */
static int convert(struct cell cell, uint32_t c, int width, struct look look, cchar_t *out)
{
    wchar_t text[CELL_ACCENTS + 2] = {(wchar_t)c};
    for (int i = 0; i < CELL_ACCENTS; i++)
        text[i + 1] = (wchar_t)cell.accents[i];
    attr_t attributes = (look.bold ? A_BOLD : 0) | (look.dim ? A_DIM : 0) |
                        (look.underline ? A_UNDERLINE : 0) | (look.reverse ? A_REVERSE : 0);
    bool plain = look.ink == OWN_COLOUR && look.ground == OWN_COLOUR;
    int pair = plain ? 0 : alloc_pair(look.ink, look.ground);
    bool fits = wcwidth(text[0]) == width;
    int count = fits ? 1 : width;
    for (int i = 0; i < count; i++)
        setcchar(&out[i], fits ? text : L"?", attributes, (short)MAX(pair, 0), NULL);
    return count;
}

/* A space shows only its ground, unless it is underlined or reversed. */
static bool same_for_a_space(struct look a, struct look b)
{
    return a.ground == b.ground && !a.underline && !b.underline && !a.reverse && !b.reverse;
}

/* Where it makes no visible difference, a space takes the look of the cell before it. Curses then
 * changes colour far less often, which saves up to a third of the bytes. */
static void put_row(const struct canvas *canvas, const struct theme *theme, int colours, int y,
                    cchar_t *line)
{
    const struct cell *row = canvas->cells + (size_t)y * (size_t)canvas->width;
    struct look look = {.ink = OWN_COLOUR, .ground = OWN_COLOUR};
    int count = 0;
    for (int x = 0, width; x < canvas->width; x += width) {
        width = x + 1 < canvas->width && !row[x + 1].c ? 2 : 1;
        struct look own = theme_look(theme, row[x].style, colours);
        uint32_t c = cell_shown(row[x], theme_grounds(theme, colours));
        if (c != ' ' || row[x].accents[0] || !same_for_a_space(own, look))
            look = own;
        count += convert(row[x], c, width, look, line + count);
    }
    mvadd_wchnstr(y, 0, line, count);
}

void terminal_show(const struct canvas *canvas, const struct theme *theme)
{
    cchar_t *line = xcalloc((size_t)canvas->width + 1, sizeof *line);
    /* On a direct-colour terminal, only the first eight numbers are those of the palette. */
    int colours = tigetflag("RGB") > 0 ? 8 : COLORS;
    for (int y = 0; y < canvas->height; y++)
        put_row(canvas, theme, colours, y, line);
    free(line);
    move(0, 0); /* some terminals cannot hide the cursor */
    terminal_send(FRAME_BEGIN);
    refresh();
    terminal_send(FRAME_END);
}
