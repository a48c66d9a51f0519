#include "shapes/cells.h"

#include "base/messages.h"
#include "shapes/cells/blocks.h"

#include <assert.h>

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

void cells_add_mask(struct cells *cells, struct mask_row mask)
{
    assert(cells->mask_count < MOST_MASKS);
    cells->masks[cells->mask_count++] = mask;
}

void cells_combine_masks(struct cells *cells, bool hidden)
{
    uint32_t taken = 0;
    for (int i = 0; i < cells->mask_count; i++)
        taken |= cells->masks[i].bits;
    cells_add_mask(cells, (struct mask_row){message("masks.or"), taken, BOLD | REVERSE, hidden});
    cells_add_mask(cells,
                   (struct mask_row){message("masks.free"), ~taken, INK_GOOD | ON_GOOD, hidden});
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

/* The room on the left of the squares, and above them. */
static struct size margin_of(const struct cells *cells)
{
    int width = cells->reflected ? 3
                : !cells->numbered || cells->columns_only
                    ? 0
                    : text_width(NUM(cells->rows + cells->renumbered)) + 1;
    for (int i = 0; i < cells->mask_count; i++)
        width = MAX(width, text_width(cells->masks[i].name) + 1);
    return (struct size){width, cells->numbered + (cells->heading != NULL)};
}

/* The room beneath the squares. A line parts them from the masks. */
static int masks_height(const struct cells *cells)
{
    return cells->mask_count ? cells->mask_count + 1 : 0;
}

static struct size measure(const void *data, int scale)
{
    const struct cells *cells = data;
    struct size square = square_size(cells, scale), margin = margin_of(cells);
    int padding = padding_of(cells, square);
    return (struct size){
        margin.width + offset(cells, cells->columns, square.width, padding) - padding,
        margin.height + offset(cells, cells->rows, square.height, 0) + masks_height(cells)};
}

/* Draws the lowest `count` candidates in the middle of line `y`, as subscripts or else as `mark`.
 * Returns the candidates that are left. */
static unsigned draw_candidates(struct area area, int y, style_t style, unsigned pencil, int count,
                                int pitch, uint32_t mark)
{
    int left = (area.width - (count - 1) * pitch - 1) / 2;
    for (int i = 0; i < count; i++, pencil &= pencil - 1)
        draw_char(area, left + i * pitch, y, style,
                  mark ? mark : U'₁' + (uint32_t)bits_first(pencil));
    return pencil;
}

/* Candidates must not look like a filled digit, so they are subscripts, or dots in ASCII. A small
 * board also has a large dot above each, so that they can be counted from afar. */
static void draw_pencil(const struct cells *cells, unsigned pencil, struct area area, style_t style)
{
    uint32_t mark = text_stand_in(U'●') ? '.' : 0;
    int count = bits_count(pencil), across = area.width - 1;
    if (area.height == 1 && (count > across || mark)) {
        draw_centred(area, 0, style, "·");
    } else if (area.height > 1 && cells->columns <= across) {
        int pitch = 2 * cells->columns - 1 <= area.width ? 2 : 1, y = (area.height - 2) / 2;
        draw_candidates(area, y, style, pencil, count, pitch, pitch > 1 ? U'●' : U'•');
        if (!mark)
            draw_candidates(area, y + 1, style, pencil, count, pitch, 0);
    } else {
        across = area.height > 2 ? 3 : count > 2 * across ? area.width : across;
        for (int y = (area.height - (count + across - 1) / across) / 2; pencil; y++)
            pencil =
                draw_candidates(area, y, style, pencil, MIN(bits_count(pencil), across), 1, mark);
    }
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
    if (square->pencil) {
        draw_pencil(cells, square->pencil, area, style);
    } else if (square->figure && area.height == 2 && !text_stand_in(U'▀')) {
        for (int y = 0; y < area.height; y++)
            draw_centred(area, y, style, square->figure->small[y]);
    } else if (!cells->blocky || !draw_blocks(area, style, square->text)) {
        for (int y = 0; figured && y < FIGURE_LINES; y++)
            draw_centred(area, middle - FIGURE_LINES / 2 + y, style, square->figure->large[y]);
        draw_centred(area, middle, figured ? style | REVERSE : style, square->text);
    }
    /* Large digits must leave room for the remark in the corner. */
    if (large && (!cells->blocky || area.width >= 3 + 4 * MAX(cells->text_width, 1)))
        draw_right(area, area.width, area.height - 1, INK_WARN, square->corner);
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

/* `left` is the x of the board's left edge in the area. */
static void draw_column_numbers(const struct cells *cells, struct area area, int left,
                                struct size square)
{
    /* If the numbers would touch, every second one is left out. */
    for (int column = 0; column < cells->columns; column++) {
        int x = left + offset(cells, column, square.width, padding_of(cells, square));
        const char *number = NUM(column + 1 + cells->renumbered);
        if (text_width(number) < square.width || column % 2)
            draw_centred(area_part(area, x, 0, square.width, 1), 0, INK_DIM, number);
    }
}

static void draw_mask(const struct cells *cells, const struct mask_row *mask, struct area row,
                      int left, struct size square)
{
    int names = margin_of(cells).width;
    draw_text(row, 0, 0, (mask->style & INK_MASK) | BOLD, mask->name);
    row = area_part(row, names, 0, row.width - names, 1);
    for (int column = 0; column < cells->columns; column++) {
        int x = left + offset(cells, column, square.width, padding_of(cells, square));
        struct area place = area_part(row, x, 0, square.width, 1);
        bool one = !mask->hidden && mask->bits >> column & 1;
        style_t style = one ? mask->style | BOLD : INK_DIM;
        draw_fill(place, style, ' ');
        draw_centred(place, 0, style, mask->hidden ? "?" : NUM(one));
    }
}

static void draw(const void *data, struct area area, int scale)
{
    const struct cells *cells = data;
    struct size square = square_size(cells, scale), margin = margin_of(cells);
    struct size all = measure(cells, scale);
    int padding = padding_of(cells, square), above_and_below = margin.height + masks_height(cells);
    int width = all.width - margin.width, height = all.height - above_and_below;
    struct area view = area_part(area, margin.width, margin.height, area.width - margin.width,
                                 MIN(height, MAX(area.height - above_and_below, square.height)));
    int focus_row, focus_column;
    find_focus(cells, &focus_row, &focus_column);
    int left = scroll_to(offset(cells, focus_column, square.width, padding), width, view.width);
    int top = scroll_to(offset(cells, focus_row, square.height, 0), height, view.height);
    struct area board = area_part(view, -left, -top, width, height);
    struct area heads = area_part(area, margin.width, 0, MIN(width, view.width), margin.height);
    struct area sides = area_part(area, 0, margin.height, margin.width, view.height);
    if (cells->heading)
        draw_centred(heads, 0, cells->heading_style, cells->heading);
    if (cells->numbered)
        draw_column_numbers(cells, area_row(heads, margin.height - 1), -left, square);
    if (cells->ruled)
        draw_grid_lines(cells, board, square);
    for (int row = 0; row < cells->rows; row++) {
        int y = offset(cells, row, square.height, 0);
        if (cells->numbered && !cells->reflected)
            draw_right(sides, margin.width - 1, y - top + (square.height - 1) / 2, INK_DIM,
                       NUM(row + 1 + cells->renumbered));
        for (int column = 0; column < cells->columns; column++) {
            int x = offset(cells, column, square.width, padding);
            style_t ground = !cells->chequered ? 0 : (row + column) % 2 ? ON_DARK : ON_LIGHT;
            draw_square(cells, cells_at(cells, row, column),
                        area_part(board, x, y, square.width, square.height), ground);
        }
    }
    if (cells->reflected)
        draw_fill(area_part(area, 0, 0, 1, area.height), INK_OTHER | BOLD, U'┃');
    int y = margin.height + view.height;
    if (cells->mask_count)
        draw_fill(area_part(area, 0, y, all.width, 1), INK_DIM, U'─');
    for (int i = 0; i < cells->mask_count; i++)
        draw_mask(cells, &cells->masks[i], area_row(area, y + 1 + i), -left, square);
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
        picture_add(picture, (struct shape){measure, draw, cells_thumbnail}, sizeof *cells);
    cells->rows = rows;
    cells->columns = columns;
    cells->squares =
        arena_alloc(picture->arena, (size_t)rows * (size_t)columns, sizeof(struct square));
    return cells;
}

struct cells *picture_mirror_image(struct picture *picture, const struct cells *cells)
{
    struct cells *image = picture_cells(picture, cells->rows, cells->columns);
    struct square *squares = image->squares;
    picture->parts[picture->part_count - 1].aside = true;
    *image = *cells;
    image->squares = squares;
    image->reflected = true;
    image->focus_column = cells->columns - 1 - cells->focus_column;
    for (int row = 0; row < cells->rows; row++)
        for (int column = 0; column < cells->columns; column++)
            *cells_at(image, row, cells->columns - 1 - column) = *cells_at(cells, row, column);
    return image;
}
