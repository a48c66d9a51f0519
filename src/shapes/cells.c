#include "shapes/cells.h"

#include "shapes/blocks.h"

enum { FEW_ROWS = 5 }; /* a board this small can afford larger squares at every scale */

struct square *cells_at(const struct cells *cells, int row, int column)
{
    return &cells->squares[row * cells->columns + column];
}

void cells_set(struct cells *cells, int row, int column, style_t style, const char *text)
{
    if (row < 0 || row >= cells->rows || column < 0 || column >= cells->columns)
        return;
    struct square *square = cells_at(cells, row, column);
    square->style = style;
    square->shaded = false;
    square->figure = NULL;
    SET_TEXT(square->text, "%s", text);
}

/* A terminal cell is about twice as tall as it is wide, so a square needs more columns. */
static struct size square_size(const struct cells *cells, int scale)
{
    static const struct size plain[SCALES] = {{2, 1}, {3, 1}, {5, 2}, {7, 3}};
    static const struct size boxed[SCALES] = {{3, 1}, {5, 1}, {7, 3}, {11, 5}};
    static const struct size blocky[SCALES] = {{3, 1}, {5, 2}, {7, 3}, {12, 6}};
    bool few = cells->blocky && cells->rows <= FEW_ROWS && !cells->thumbnail;
    struct size size = (cells->ruled == 1 ? boxed
                        : few             ? blocky
                                          : plain)[cells->thumbnail ? 0 : scale];
    if (few && cells->ruled == 1 && scale == 1)
        size = (struct size){5, FIGURE_LINES};
    if (few && size.height >= FIGURE_LINES && cells->text_width > 1 && !cells->chequered)
        size.width += 2 * scale; /* room for a second digit */
    size.width = MAX(size.width, cells->text_width + 1);
    return size;
}

/* Where square number `index` starts, along one side. One past the last gives the total length. */
static int offset(const struct cells *cells, int index, int length, int padding)
{
    return index * length + (cells->ruled ? (1 + index / cells->ruled) * (1 + padding) : 0);
}

/* A narrow square has a space only on its right, so a line on its left needs a space added. */
static int padding_of(const struct cells *cells, struct size square)
{
    return cells->ruled && square.width == 2;
}

static struct size margin_of(const struct cells *cells)
{
    return cells->numbered ? (struct size){cells->rows > 9 ? 3 : 2, 1} : (struct size){0, 0};
}

static struct size measure(const void *data, int scale)
{
    const struct cells *cells = data;
    struct size square = square_size(cells, scale), margin = margin_of(cells);
    int padding = padding_of(cells, square);
    return (struct size){margin.width + offset(cells, cells->columns, square.width, padding) -
                             padding,
                         margin.height + offset(cells, cells->rows, square.height, 0)};
}

static void draw_square(const struct cells *cells, const struct square *square, struct area area,
                        style_t ground)
{
    style_t style = square->style & GROUND_MASK ? square->style : square->style | ground;
    bool large = area.height >= FIGURE_LINES, figured = large && square->figure;
    int middle = (area.height - 1) / 2;
    draw_fill(area, style & ~(style_t)UNDERLINE, square->shaded ? U'░' : ' ');
    if (cells->chequered && !*square->text)
        draw_outline(area);
    if (!cells->blocky || !draw_blocks(area, style, square->text)) {
        for (int y = 0; figured && y < FIGURE_LINES; y++)
            draw_centred(area, middle - FIGURE_LINES / 2 + y, style, square->figure[y]);
        draw_centred(area, middle, figured ? style | REVERSE : style, square->text);
    }
    /* Large digits must leave room for the remark in the corner. */
    if (large && (!cells->blocky || area.width >= 3 + 4 * MAX(cells->text_width, 1)))
        draw_right(area, area.width, area.height - 1, INK_WARN, square->corner);
    if (!square->pencil || area.height < 2)
        return;
    draw_fill(area, style, ' ');
    int across = area.height > 2 ? 3 : 5, pitch = area.width / across;
    for (int digit = 0; digit < 9; digit++)
        if (square->pencil >> digit & 1)
            draw_char(area, pitch - 1 + digit % across * pitch, digit / across,
                      style & INK_MASK ? style : INK_DIM, (uint32_t)('1' + digit));
}

static void draw_grid_lines(const struct cells *cells, struct area area, struct size square)
{
    int padding = padding_of(cells, square);
    for (int row = 0; row <= cells->rows; row += cells->ruled)
        draw_across(area, 0, area.width - 1, offset(cells, row, square.height, 0) - 1, INK_DIM);
    for (int column = 0; column <= cells->columns; column += cells->ruled)
        draw_down(area, offset(cells, column, square.width, padding) - 1 - padding, 0,
                  area.height - 1, INK_DIM);
}

static void find_focus(const struct cells *cells, int *row, int *column)
{
    *row = cells->focus_row;
    *column = cells->focus_column;
    for (int i = 0; !*row && !*column && i < cells->rows * cells->columns; i++)
        if (style_marks_step(cells->squares[i].style)) {
            *row = i / cells->columns;
            *column = i % cells->columns;
            return;
        }
}

static void draw(const void *data, struct area area, int scale)
{
    const struct cells *cells = data;
    struct size square = square_size(cells, scale), margin = margin_of(cells);
    struct size all = measure(cells, scale);
    int padding = padding_of(cells, square);
    int width = all.width - margin.width, height = all.height - margin.height;
    struct area view = area_part(area, margin.width, margin.height, area.width - margin.width,
                                 area.height - margin.height);
    int focus_row, focus_column;
    find_focus(cells, &focus_row, &focus_column);
    int left = scroll_to(offset(cells, focus_column, square.width, padding), width, view.width);
    int top = scroll_to(offset(cells, focus_row, square.height, 0), height, view.height);
    struct area board = area_part(view, -left, -top, width, height);
    struct area heads = area_part(area, margin.width, 0, view.width, margin.height);
    struct area sides = area_part(area, 0, margin.height, margin.width, view.height);
    if (cells->ruled)
        draw_grid_lines(cells, board, square);
    for (int row = 0; row < cells->rows; row++) {
        int y = offset(cells, row, square.height, 0);
        draw_right(sides, margin.width - 1, y - top + (square.height - 1) / 2, INK_DIM,
                   NUM(row + 1));
        for (int column = 0; column < cells->columns; column++) {
            int x = offset(cells, column, square.width, padding);
            style_t ground = !cells->chequered ? 0 : (row + column) % 2 ? ON_DARK : ON_LIGHT;
            draw_square(cells, cells_at(cells, row, column),
                        area_part(board, x, y, square.width, square.height), ground);
            /* If the numbers would touch, every second one is left out. */
            if (row == 0 && (text_width(NUM(column + 1)) < square.width || column % 2))
                draw_centred(area_part(heads, x - left, 0, square.width, 1), 0, INK_DIM,
                             NUM(column + 1));
        }
    }
}

static bool has_piece(const struct cells *cells, int row, int column)
{
    return row < cells->rows && cells_at(cells, row, column)->figure;
}

/* A square is half a cell, so the upper one is the cell's ink and the lower one is its ground. */
static void draw_tiny_chessboard(const struct cells *cells, struct area area, style_t style)
{
    style_t ink = style & INK_MASK;
    for (int row = 0; row < cells->rows; row += 2)
        for (int column = 0; column < cells->columns; column++) {
            bool upper = has_piece(cells, row, column), lower = has_piece(cells, row + 1, column);
            bool light_above = column % 2 == 0, half = row + 1 == cells->rows;
            if (upper || lower)
                draw_char(area, column, row / 2,
                          ink | (half                   ? 0
                                 : upper == light_above ? ON_DARK
                                                        : ON_LIGHT),
                          !lower  ? U'▀'
                          : upper ? U'█'
                                  : U'▄');
            else
                draw_colour_only(area, column, row / 2, INK_SQUARE | (half ? 0 : ON_DARK),
                                 light_above ? U'▀'
                                 : half      ? ' '
                                             : U'▄',
                                 U'·');
        }
}

static struct size thumbnail(const void *data, struct area area, style_t style)
{
    enum { MOST_PIECES = 8, MOST_TEXTS = 4 };
    const struct cells *cells = data;
    int most = cells->chequered ? MOST_PIECES : MOST_TEXTS,
        width = cells->chequered ? 1 : MAX(cells->text_width, 1) + 1;
    if (cells->rows > most || cells->columns > most || (cells->chequered && text_stand_in(U'▀')))
        return (struct size){0, 0};
    struct size size = {cells->columns * width - !cells->chequered,
                        cells->chequered ? (cells->rows + 1) / 2 : cells->rows};
    area = area_part(area, 0, 0, size.width, size.height);
    draw_fill(area, cells->chequered ? 0 : style & GROUND_MASK ? style : ON_DARK, ' ');
    if (cells->chequered)
        draw_tiny_chessboard(cells, area, style);
    for (int i = 0; i < cells->rows * cells->columns && !cells->chequered; i++)
        draw_right(area, (i % cells->columns + 1) * width - 1, i / cells->columns, style,
                   *cells->squares[i].text ? cells->squares[i].text : "·");
    return size;
}

struct cells *cells_of(const struct picture *picture)
{
    return picture->part_count && picture->parts[0].shape.draw == draw
               ? (struct cells *)picture->parts[0].data
               : NULL;
}

struct cells *picture_cells(struct picture *picture, int rows, int columns)
{
    struct cells *cells =
        picture_add(picture, (struct shape){measure, draw, thumbnail}, sizeof *cells);
    cells->rows = rows;
    cells->columns = columns;
    cells->squares =
        arena_alloc(picture->arena, (size_t)rows * (size_t)columns, sizeof(struct square));
    return cells;
}
