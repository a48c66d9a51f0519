#include "shapes/bars.h"

#include "shapes/thumbnail.h"

#include <math.h>

/* Large numbers are shortened, because in full they would leave no room for the bar. */
#define FIGURE(bars, x) ((bars)->capacity < 1e6 ? REAL(x) : BRIEF(x))

struct segment {
    int bar;
    double length;
    style_t style;
    const char *text;
    struct segment *next;
};

void bars_add(struct bars *bars, int bar, double length, style_t style, const char *text)
{
    struct segment *segment = arena_alloc(bars->arena, 1, sizeof *segment);
    *segment = (struct segment){bar, length, style, arena_text(bars->arena, text), NULL};
    *bars->last = segment;
    bars->last = &segment->next;
}

static int thickness(int scale)
{
    return scale == SCALES - 1 ? 3 : 1;
}

static struct size measure(const void *data, int scale)
{
    static const int widths[SCALES] = {26, 34, 46, 58};
    const struct bars *bars = data;
    int rows = bars->rows ? bars->rows : bars->count;
    return (struct size){widths[scale], rows * (thickness(scale) + (scale > 0)) - (scale > 0)};
}

/* Returns the total length of the bar's segments. */
static double draw_one_bar(const struct bars *bars, int bar, struct area area,
                           double cells_per_unit)
{
    int end = (int)lround(bars->capacity * cells_per_unit), x = 0, index = 0;
    double total = 0;
    draw_fill(area_part(area, 0, 0, end, area.height), INK_GHOST, U'·');
    for (const struct segment *segment = bars->first; segment; segment = segment->next) {
        if (segment->bar != bar)
            continue;
        total += segment->length;
        int next = (int)lround(MIN(total * cells_per_unit, area.width));
        struct area block = area_part(area, x, 0, next - x, area.height);
        style_t style = segment->style;
        if (!(style & GROUND_MASK))
            style |= index++ % 2 ? ON_LIGHT : ON_PATH;
        /* Brackets tell the pieces apart where there is no colour. */
        int width = text_width(segment->text);
        draw_fill(block, style, ' ');
        for (int y = 0; y < block.height && block.width >= width + 2; y++) {
            draw_char(block, 0, y, style, '[');
            draw_char(block, block.width - 1, y, style, ']');
        }
        /* In a crowded bar, texts with no space between them would read as one. */
        if (block.width >= width + (cells_per_unit < 1))
            draw_centred(block, area.height / 2, style, segment->text);
        x = next;
    }
    for (int y = 0; y < area.height && x <= end; y++)
        draw_char(area, end, y, INK_DIM, U'│');
    return total;
}

static void draw(const void *data, struct area area, int scale)
{
    const struct bars *bars = data;
    double widest = MAX(bars->widest, bars->capacity);
    int digits = text_width(FIGURE(bars, bars->capacity)),
        figures = bars->bare ? 0 : 2 * digits + 3;
    int pitch = thickness(scale) + (scale > 0), room = (area.height + (scale > 0)) / pitch;
    int first = scroll_to(bars->focus, bars->count, room);
    for (int bar = first; bars->lettered && bar < MIN(bars->count, first + room); bar++)
        draw_char(area, 0, (bar - first) * pitch + thickness(scale) / 2, BOLD, 'A' + (uint32_t)bar);
    if (bars->lettered)
        area = area_part(area, 2, 0, area.width - 2, area.height);
    /* A little room is kept on the right, for a piece that sticks out. */
    double cells_per_unit = MAX(area.width - figures - 3, 1) / (widest > 0 ? widest : 1);
    if (cells_per_unit > 1)
        cells_per_unit = floor(cells_per_unit);
    for (int bar = first; bar < MIN(bars->count, first + room); bar++) {
        int y = (bar - first) * pitch;
        struct area row = area_part(area, 0, y, area.width - figures, thickness(scale));
        double total = draw_one_bar(bars, bar, row, cells_per_unit);
        style_t style = total > bars->capacity    ? INK_CUT
                        : total == bars->capacity ? INK_GOOD
                                                  : INK_DIM;
        if (!bars->bare)
            draw_right(area, area.width, y + row.height / 2, style,
                       FORMAT("%s/%s", FIGURE(bars, total), FIGURE(bars, bars->capacity)));
    }
}

/* Shows only how full each bar is. */
static struct size thumbnail(const void *data, struct area area, style_t style)
{
    enum { WIDTH = 6, MOST_ROWS = 3 };
    const struct bars *bars = data;
    int rows = MIN(bars->rows ? bars->rows : bars->count, MOST_ROWS);
    int first = scroll_to(bars->focus, bars->count, rows);
    double widest = MAX(bars->widest, bars->capacity);
    area = area_part(area, 0, 0, WIDTH, rows);
    draw_mass(area, thumbnail_ground(style), U'·');
    for (int y = 0; y < rows; y++) {
        double total = 0;
        for (const struct segment *segment = bars->first; segment; segment = segment->next)
            total += segment->bar == first + y ? segment->length : 0;
        draw_bar(area_row(area, y), total > widest ? INK_CUT : thumbnail_ink(style),
                 widest > 0 ? total / widest : 0);
    }
    return (struct size){WIDTH, rows};
}

struct bars *picture_bars(struct picture *picture, int count, double capacity)
{
    /* If the state is spread over several sets of bars, the first alone cannot stand for it. */
    if (picture->part_count && picture->parts[0].shape.draw == draw)
        picture->parts[0].shape.thumbnail = NULL;
    struct bars *bars =
        picture_add(picture, (struct shape){measure, draw, thumbnail}, sizeof *bars);
    *bars = (struct bars){
        .count = count, .capacity = capacity, .last = &bars->first, .arena = picture->arena};
    return bars;
}
