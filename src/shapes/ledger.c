#include "shapes/ledger.h"

enum { WIDEST = 64 /* in cells; a wider ledger scrolls */ };

void ledger_set(struct ledger *ledger, int row, int column, style_t style, const char *text)
{
    struct chip *figure = &ledger->figures[row * ledger->columns + column];
    figure->style = style;
    SET_TEXT(figure->text, "%s", text);
}

static int head_width(const struct ledger *ledger)
{
    int width = 0;
    for (int row = 0; row < ledger->rows; row++)
        width = MAX(width, text_width(ledger->heads[row]));
    return width + 1;
}

static struct size pitch_of(const struct ledger *ledger, int scale)
{
    return (struct size){ledger->text_width + 1 + scale, scale == SCALES - 1 ? 2 : 1};
}

static struct size measure(const void *data, int scale)
{
    const struct ledger *ledger = data;
    struct size pitch = pitch_of(ledger, scale);
    int columns = MIN(ledger->columns, MAX(1, WIDEST / pitch_of(ledger, 0).width));
    return (struct size){head_width(ledger) + columns * pitch.width,
                         (ledger->rows - 1) * pitch.height + 1};
}

static void draw(const void *data, struct area area, int scale)
{
    const struct ledger *ledger = data;
    struct size pitch = pitch_of(ledger, scale);
    int left = head_width(ledger), room = MAX(1, (area.width - left) / pitch.width);
    int first = scroll_to(ledger->focus, ledger->columns, room);
    for (int row = 0; row < ledger->rows; row++) {
        draw_text(area, 0, row * pitch.height, INK_DIM, ledger->heads[row]);
        for (int column = first; column < MIN(ledger->columns, first + room); column++) {
            const struct chip *figure = &ledger->figures[row * ledger->columns + column];
            struct area cell = area_part(area, left + (column - first) * pitch.width,
                                         row * pitch.height, pitch.width, 1);
            draw_fill(cell, figure->style, ' ');
            draw_right(cell, pitch.width - (scale > 0), 0, figure->style, figure->text);
        }
    }
}

struct ledger *picture_ledger(struct picture *picture, int rows, int columns)
{
    struct ledger *ledger =
        picture_add(picture, (struct shape){.measure = measure, .draw = draw}, sizeof *ledger);
    ledger->rows = rows;
    ledger->columns = columns;
    ledger->figures =
        arena_alloc(picture->arena, (size_t)rows * (size_t)columns, sizeof *ledger->figures);
    return ledger;
}
