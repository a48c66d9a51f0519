#include "shapes/shelf.h"

#include "shapes/columns.h"
#include "shapes/thumbnail.h"

struct shelf {
    struct book *books;
    int count;
};

/* The width of a book, with the gap after it. */
static int pitch_of(const struct shelf *shelf, int scale)
{
    static const int widths[SCALES] = {28, 36, 48, 62};
    return CLAMP(widths[scale] / shelf->count, 2, 4 + scale);
}

static struct size measure(const void *data, int scale)
{
    static const int heights[SCALES] = {7, 9, 12, 16};
    const struct shelf *shelf = data;
    return (struct size){shelf->count * pitch_of(shelf, scale) - 1, heights[scale]};
}

/* The number is written across the book, or down it if the book is too thin. */
static void draw_book(const struct book *book, struct area area, int halves)
{
    style_t ink = book->style & ~(style_t)GROUND_MASK;
    int rows = halves / 2, top = area.height - rows;
    draw_fill(area_part(area, 0, top, area.width, rows), ink, U'█');
    draw_fill(area_row(area, area.height - 1), ink | REVERSE, ' ');
    if (halves % 2)
        draw_fill(area_row(area, top - 1), ink, U'▄');
    const char *number = NUM(book->number);
    int digits = text_width(number);
    if (digits <= area.width)
        draw_centred(area, area.height - 1, ink | REVERSE, number);
    for (int i = 0; digits > area.width && digits <= area.height && i < digits; i++)
        draw_char(area, 0, area.height - digits + i, ink | REVERSE, (uint32_t)number[i]);
}

static void draw(const void *data, struct area area, int scale)
{
    const struct shelf *shelf = data;
    int pitch = pitch_of(shelf, scale), rows = MAX(area.height - 1, 1);
    for (int i = 0; i < shelf->count; i++) {
        const struct book *book = &shelf->books[i];
        int halves = 2 + (2 * rows - 2) * (book->number - 1) / MAX(shelf->count - 1, 1);
        draw_book(book, area_part(area, i * pitch, 0, pitch - 1, rows), halves);
        draw_fill(area_part(area, i * pitch, rows, pitch, 1), INK_DIM, U'─');
        if (book->under)
            draw_fill(area_part(area, i * pitch, rows, pitch - 1, 1), book->style & INK_MASK,
                      (uint32_t)book->under);
        if (book->joint)
            draw_char(area, (i + 1) * pitch - 1, rows, book->joint, U'▲');
    }
}

/* Each book is one column, and its number is left out. */
static struct size thumbnail(const void *data, struct area area, style_t style)
{
    enum { MOST_BOOKS = 10, HEIGHT = 2 };
    const struct shelf *shelf = data;
    if (shelf->count > MOST_BOOKS)
        return (struct size){0, 0};
    area = area_part(area, 0, 0, shelf->count, HEIGHT);
    draw_fill(area, thumbnail_ground(style), ' ');
    for (int i = 0; i < shelf->count; i++)
        draw_column(area, i, (double)shelf->books[i].number / shelf->count, thumbnail_ink(style));
    return (struct size){shelf->count, HEIGHT};
}

struct book *picture_shelf(struct picture *picture, int count)
{
    struct shelf *shelf =
        picture_add(picture, (struct shape){measure, draw, thumbnail}, sizeof *shelf);
    shelf->books = arena_alloc(picture->arena, (size_t)count, sizeof *shelf->books);
    shelf->count = count;
    return shelf->books;
}
