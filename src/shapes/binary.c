#include "shapes/binary.h"

#include "shapes/thumbnail.h"

#include <assert.h>

void binary_add(struct binary *binary, struct binary_row row)
{
    assert(binary->count < BINARY_ROWS);
    row.bits &= (uint32_t)bits_below(binary->width);
    binary->rows[binary->count++] = row;
}

static int name_width(const struct binary *binary)
{
    int width = 0;
    for (int i = 0; i < binary->count; i++)
        width = MAX(width, text_width(binary->rows[i].name));
    return width + 1;
}

/* The room that one bit takes, at each scale. */
static const struct size pitches[SCALES] = {{1, 1}, {2, 1}, {3, 1}, {4, 2}};

static struct size measure(const void *data, int scale)
{
    const struct binary *binary = data;
    struct size pitch = pitches[scale];
    return (struct size){name_width(binary) + binary->width * pitch.width + 1 +
                             text_width(NUM(bits_below(binary->width))),
                         (binary->count - 1) * pitch.height + 1};
}

static void draw(const void *data, struct area area, int scale)
{
    const struct binary *binary = data;
    struct size pitch = pitches[scale];
    int left = name_width(binary), right = MIN(measure(data, scale).width, area.width);
    /* A row that is cut short would look like another number, so a narrow pane shows no bits. */
    int bits = right < measure(data, scale).width ? 0 : binary->width;
    for (int i = 0; i < binary->count; i++) {
        const struct binary_row *row = &binary->rows[i];
        int y = i * pitch.height;
        draw_text(area, 0, y, row->blank ? INK_DIM : INK_PLAIN, row->name);
        for (int bit = 0; bit < bits; bit++) {
            struct area cell =
                area_part(area, left + (binary->width - 1 - bit) * pitch.width, y, pitch.width, 1);
            bool one = row->bits >> bit & 1, marked = row->marked >> bit & 1 && !row->blank;
            style_t style = marked ? row->style : one && !row->blank ? BOLD : INK_DIM;
            draw_fill(cell, style, ' ');
            draw_centred(cell, 0, style | (marked ? UNDERLINE : 0),
                         row->blank ? "·"
                         : one      ? "1"
                                    : "0");
        }
        if (!row->blank)
            draw_right(area_part(area, left, y, right - left, 1), right - left, 0, INK_DIM,
                       NUM(row->bits));
    }
}

/* The last row is the result of the calculation. */
static struct size thumbnail(const void *data, struct area area, style_t style)
{
    const struct binary *binary = data;
    const struct binary_row *row = &binary->rows[binary->count - 1];
    struct buf bits = {0};
    for (int bit = binary->width; bit--;)
        buf_add(&bits, row->blank ? "·" : NUM(row->bits >> bit & 1));
    struct size size = draw_thumbnail_text(area, style, buf_text(&bits), binary->width);
    buf_free(&bits);
    return size;
}

struct binary *picture_binary(struct picture *picture, int width)
{
    struct binary *binary =
        picture_add(picture, (struct shape){measure, draw, thumbnail}, sizeof *binary);
    binary->width = width;
    return binary;
}
