#include "canvas/ansi.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define CSI "\033["

struct glyph {
    uint32_t c;
    struct look look;
    struct cell cell; /* for its accents */
};

/* The terminal's cursor and present style. */
struct pen {
    int x, y;
    struct look look;
    struct buf *out;
};

/* Changed cells side by side, as a rule in one look. None ends inside a wide character, old or new,
 * so patches can be sent in any order. */
struct patch {
    int x, y, width;
    struct look look;
};

struct patches {
    struct patch *at;
    size_t count, room;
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
        from.reverse > look.reverse || passes_for((struct glyph){.c = 'x', .look = look}, plain)) {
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

/* Whether writing the cells up to `x` again is no longer than skipping them. */
static bool can_retype(const struct pen *pen, const struct glyph *row, int x)
{
    if (x - pen->x >= (int)strlen(CSI "2C"))
        return false;
    for (int i = pen->x; i < x; i++)
        if (row[i].c < ' ' || row[i].c > '~' || row[i].cell.accents[0] ||
            !passes_for(row[i], pen->look))
            return false;
    return true;
}

static void move_pen(struct pen *pen, const struct glyph *row, int x, int y)
{
    if (y != pen->y || x < pen->x)
        buf_printf(pen->out, CSI "%d;%dH", y + 1, x + 1);
    else if (can_retype(pen, row, x))
        for (int i = pen->x; i < x; i++)
            text_add_char(pen->out, row[i].c);
    else if (x == pen->x + 1)
        buf_add(pen->out, CSI "C");
    else
        buf_printf(pen->out, CSI "%dC", x - pen->x);
}

static void put_patches(const struct ansi_screen *screen, const struct patches *patches,
                        struct buf *out)
{
    struct pen pen = {.look = plain, .out = out};
    for (size_t i = 0; i < patches->count; i++) {
        struct patch patch = patches->at[i];
        const struct glyph *row = screen->glyphs + (size_t)patch.y * (size_t)screen->size.width;
        move_pen(&pen, row, patch.x, patch.y);
        pen.y = patch.y;
        for (pen.x = patch.x; pen.x < patch.x + patch.width; pen.x++) {
            if (!row[pen.x].c) /* the right half of a wide character came with its left */
                continue;
            if (!passes_for(row[pen.x], pen.look))
                set_look(&pen, row[pen.x].look);
            text_add_char(out, row[pen.x].c);
            cell_add_accents(row[pen.x].cell, out);
        }
    }
}

static uint64_t rank_of(struct look look)
{
    return (uint64_t)(uint16_t)look.ground << 32 | (uint64_t)(uint16_t)look.ink << 16 |
           (uint64_t)(look.bold << 3 | look.dim << 2 | look.underline << 1 | look.reverse);
}

static void note_cell(struct patches *patches, int x, int y, struct glyph old, struct glyph glyph)
{
    struct patch *last = patches->count ? &patches->at[patches->count - 1] : NULL;
    bool changed =
        glyph.c && (glyph.c != old.c || !passes_for(glyph, old.look) ||
                    memcmp(glyph.cell.accents, old.cell.accents, sizeof old.cell.accents) != 0);
    bool alike = changed && last && passes_for(glyph, last->look);
    if (last && last->y == y && last->x + last->width == x && (alike || !glyph.c || !old.c)) {
        last->width++;
    } else if (changed) {
        struct patch patch = {x, y, 1, alike ? last->look : glyph.look};
        RESERVE(patches->at, patches->room, patches->count + 1);
        patches->at[patches->count++] = patch;
    }
}

static int compare_patches(const void *first, const void *second)
{
    const struct patch *a = first, *b = second;
    if (rank_of(a->look) != rank_of(b->look))
        return rank_of(a->look) < rank_of(b->look) ? -1 : 1;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

/* Reading order moves the cursor least, and one look at a time changes colour least. */
static void put_shorter_way(const struct ansi_screen *screen, struct patches *patches,
                            struct buf *out)
{
    struct buf by_row = {0}, by_look = {0};
    put_patches(screen, patches, &by_row);
    qsort(patches->at, patches->count, sizeof *patches->at, compare_patches);
    put_patches(screen, patches, &by_look);
    buf_add(out, buf_text(by_look.length < by_row.length ? &by_look : &by_row));
    buf_free(&by_row);
    buf_free(&by_look);
}

static void clear(struct ansi_screen *screen, struct size size, struct buf *out)
{
    size_t count = (size_t)size.width * (size_t)size.height;
    screen->size = size;
    screen->glyphs = xrealloc(screen->glyphs, count * sizeof *screen->glyphs);
    for (size_t i = 0; i < count; i++)
        screen->glyphs[i] = (struct glyph){.c = ' ', .look = plain};
    buf_add(out, CSI "m" CSI "H" CSI "2J");
}

void ansi_frame(struct ansi_screen *screen, const struct canvas *canvas, const struct theme *theme,
                int colours, struct buf *out)
{
    struct patches patches = {0};
    if (screen->size.width != canvas->width || screen->size.height != canvas->height)
        clear(screen, (struct size){canvas->width, canvas->height}, out);
    for (int y = 0, at = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++, at++) {
            struct cell cell = canvas->cells[at];
            struct glyph old = screen->glyphs[at], glyph = {.c = ' ', .look = theme_blank(colours)};
            if (theme)
                glyph = (struct glyph){cell_shown(cell, theme_has_grounds(theme, colours)),
                                       theme_look(theme, cell.style, colours), cell};
            screen->glyphs[at] = glyph;
            note_cell(&patches, x, y, old, glyph);
        }
    if (patches.count)
        put_shorter_way(screen, &patches, out);
    free(patches.at);
    buf_add(out, CSI "m" CSI "H");
}

void ansi_forget(struct ansi_screen *screen)
{
    free(screen->glyphs);
    *screen = (struct ansi_screen){0};
}
