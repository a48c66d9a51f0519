/* thumbnail.c: draws a board of squares in a few cells, for the nodes of a small tree. */
#include "shapes/cells.h"

#include "shapes/thumbnail.h"

#include <ctype.h>

enum { MOST_HALF_SQUARES = 8, MOST_SYMBOLS = 5 }; /* the longest side, for each way of drawing */

static bool has_piece(const struct cells *cells, int row, int column)
{
    return row < cells->rows && cells_at(cells, row, column)->figure;
}

/* Draws two squares in one cell. One of them is the cell's ink, and the other is its ground. */
static void draw_two_squares(const struct cells *cells, struct area area, int row, int column,
                             style_t style)
{
    bool upper = has_piece(cells, row, column), lower = has_piece(cells, row + 1, column);
    bool light_above = column % 2 == 0;
    bool plain = style & GROUND_MASK; /* a board that is given a ground is not chequered */
    style_t ink = style & INK_MASK;
    enum board_colour colour = ink == INK_GOOD                     ? BOARD_SOLVED
                               : ink == INK_PATH || ink == INK_NOW ? BOARD_ON_PATH
                                                                   : BOARD_PLAIN;
    style_t ground = plain ? thumbnail_ground(style) : board_ground(colour, upper != light_above);
    if (upper || lower)
        draw_char(area, column, row / 2, thumbnail_ink(style) | ground, U" ▀▄█"[upper + 2 * lower]);
    else if (plain)
        draw_colour_only(area, column, row / 2, ground, ' ', U':');
    else
        draw_colour_only(area, column, row / 2, INK_SQUARE | board_ground(colour, false),
                         light_above ? U'▀' : U'▄', U':');
}

static struct size draw_half_squares(const struct cells *cells, struct area area, style_t style)
{
    struct size size = {cells->columns, (cells->rows + 1) / 2};
    draw_fill(area_part(area, 0, 0, size.width, size.height), 0, ' ');
    for (int row = 0; row < cells->rows; row += 2)
        for (int column = 0; column < cells->columns; column++)
            draw_two_squares(cells, area, row, column, style);
    return size;
}

/* The number, letter or piece on a square, without the arrows and brackets that surround it. */
static struct span symbol_of(const struct square *square)
{
    for (const char *at = square->text; *at;) {
        const char *start = at;
        uint32_t c = text_next(&at);
        if (c < 0x80 && isalnum((int)c))
            return (struct span){start, 1 + strspn(at, "0123456789")};
        if (c >= U'♔' && c <= U'♟')
            return (struct span){start, (size_t)(at - start)};
    }
    return (struct span){"·", strlen("·")};
}

static style_t symbol_style(const struct cells *cells, int row, int column, style_t style)
{
    style_t own = cells_at(cells, row, column)->style;
    int block = MAX(cells->ruled, 1);
    bool patterned = cells->chequered || block > 1;
    if (own & REVERSE) /* a coloured piece keeps its colour */
        return own;
    if (thumbnail_ground(style) != ON_DARK)
        return style | thumbnail_ground(style) | BOLD;
    if (style_marks_step(own) && (style & INK_MASK) != INK_DIM)
        style = INK_NOW | BOLD;
    else if (!(style & INK_MASK))
        style = own;
    return (style & (INK_MASK | BOLD)) |
           (patterned && (row / block + column / block) % 2 == 0 ? ON_LIGHT : ON_DARK);
}

static struct size draw_symbols(const struct cells *cells, struct area area, style_t style)
{
    int pitch =
        cells->chequered ? 1 : 2; /* numbers need a space between them, and chess pieces do not */
    for (int i = 0; i < cells->rows * cells->columns; i++) {
        struct span symbol = symbol_of(&cells->squares[i]);
        if (isdigit((unsigned char)*symbol.start))
            pitch = MAX(pitch, (int)symbol.length + 1);
    }
    struct size size = {cells->columns * pitch - (pitch > 1), cells->rows};
    area = area_part(area, 0, 0, size.width, size.height);
    for (int row = 0; row < cells->rows; row++)
        for (int column = 0; column < cells->columns; column++) {
            struct span symbol = symbol_of(cells_at(cells, row, column));
            style_t look = symbol_style(cells, row, column, style);
            draw_fill(area_part(area, column * pitch, row, pitch, 1), look, ' ');
            draw_right(area, (column + 1) * pitch - (pitch > 1), row, look,
                       FORMAT("%.*s", (int)symbol.length, symbol.start));
        }
    return size;
}

struct size cells_thumbnail(const void *data, struct area area, style_t style)
{
    const struct cells *cells = data;
    int side = MAX(cells->rows, cells->columns);
    if (cells->figures && side <= MOST_HALF_SQUARES && !text_stand_in(U'▀'))
        return draw_half_squares(cells, area, style);
    return side <= MOST_SYMBOLS ? draw_symbols(cells, area, style) : (struct size){0, 0};
}
