#include "canvas/paint.h"

static unsigned quarter_mixed(unsigned ground, unsigned tint)
{
    unsigned mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (3 * (ground >> shift & 255) + (tint >> shift & 255)) / 4 << shift;
    return mixed;
}

struct paint paint_of(const struct theme *theme, style_t style)
{
    enum { GREY = 243 };
    struct look look = theme_look(theme, style, 256), plain = theme_paper(theme);
    unsigned ink = theme_rgb(look.dim ? GREY : look.ink == OWN_COLOUR ? plain.ink : look.ink);
    unsigned ground = theme_rgb(look.ground == OWN_COLOUR ? plain.ground : look.ground);
    /* A terminal needs dots to darken a colour, but here it can be mixed with the ground. */
    if (theme->dotted && (style & GROUND_MASK) >= ON_SERIES)
        ground = quarter_mixed(
            ground, theme_rgb(theme_look(theme, INK_FAINT | (style & GROUND_MASK), 256).ink));
    return (struct paint){look.reverse ? ground : ink, look.reverse ? ink : ground, look.bold,
                          look.underline};
}

struct cell paint_cell(struct cell cell, const struct theme *theme)
{
    cell.c = cell_shown(cell, theme->colourless ? GROUNDS_UNSEEN : GROUNDS_SOLID);
    return cell;
}

bool paint_is_block(uint32_t c)
{
    return c >= U'▀' && c <= U'▟';
}

double paint_opacity(uint32_t c)
{
    return c >= U'░' && c <= U'▓' ? (c - U'░' + 1) / 4.0 : 1;
}

int paint_block(uint32_t c, struct eighths boxes[static BLOCK_BOXES])
{
    /* From U+2596 on: bits for the upper left, upper right, lower left and lower right. */
    static const int quarters[] = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};
    int lower = (int)(c - U'▀'), left = (int)(U'▐' - c), count = 0;
    if (c == U'▀' || c == U'▔')
        boxes[count++] = (struct eighths){0, 0, 8, c == U'▀' ? 4 : 1};
    else if (c <= U'█')
        boxes[count++] = (struct eighths){0, 8 - lower, 8, lower};
    else if (c < U'▐')
        boxes[count++] = (struct eighths){0, 0, left, 8};
    else if (c == U'▐' || c == U'▕')
        boxes[count++] = c == U'▐' ? (struct eighths){4, 0, 4, 8} : (struct eighths){7, 0, 1, 8};
    else if (c <= U'▓')
        boxes[count++] = (struct eighths){0, 0, 8, 8};
    for (int i = 0; i < 4 && c >= U'▖'; i++)
        if (quarters[c - U'▖'] >> i & 1)
            boxes[count++] = (struct eighths){i % 2 * 4, i / 2 * 4, 4, 4};
    return count;
}
