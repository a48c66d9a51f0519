/* Solid strokes are drawn in quarter cells. Braille would be finer, but common fonts lack it. */
#include "shapes/points.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

/* With less room than this for each, points become dots; then even dots give way to strokes. */
enum { CELLS_PER_LABEL = 16, CELLS_PER_DOT = 12, FEW = 12 /* points, which are never crowded */ };

struct point_mark {
    struct place from, to;
    style_t style;
    enum pen pen;
    const char *text; /* NULL for a stroke */
    struct point_mark *next;
};

struct sheet {
    struct area area;
    struct place middle;
    double columns_per_unit;
    struct blot {
        unsigned quarters;
        style_t style;
        bool number;
    } * blots;
};

static void append(struct points *points, struct point_mark mark)
{
    struct point_mark *copy = arena_alloc(points->arena, 1, sizeof *copy);
    *copy = mark;
    *points->last = copy;
    points->last = &copy->next;
}

void points_add(struct points *points, struct place at, style_t style, const char *text)
{
    append(points, (struct point_mark){
                       .from = at, .style = style, .text = arena_text(points->arena, text)});
}

void points_join(struct points *points, struct place from, struct place to, style_t style,
                 enum pen pen)
{
    append(points, (struct point_mark){.from = from, .to = to, .style = style, .pen = pen});
}

/* A cell is twice as tall as it is wide. A column is kept on each side, for labels. */
static double columns_per_unit(const struct points *points, struct size size)
{
    double across = MAX(points->high.x - points->low.x, 1e-9);
    double up = MAX(points->high.y - points->low.y, 1e-9);
    return MIN(MAX(size.width - 3, 1) / across, 2 * MAX(size.height - 1, 1) / up);
}

static struct size measure(const void *data, int scale)
{
    static const struct size sizes[SCALES] = {{24, 7}, {32, 10}, {42, 13}, {64, 22}};
    static const struct size thumbnails[SCALES] = {{14, 5}, {14, 5}, {24, 7}, {32, 11}};
    const struct points *points = data;
    if (points->thumbnail && points->count > FEW && scale < SCALES - 1)
        return (struct size){0, 0};
    struct size size = (points->thumbnail ? thumbnails : sizes)[scale];
    double zoom = columns_per_unit(points, size);
    return (struct size){(int)lround((points->high.x - points->low.x) * zoom) + 3,
                         (int)lround((points->high.y - points->low.y) * zoom / 2) + 1};
}

/* In cells from the top left corner of the sheet. */
static struct place locate(const struct sheet *sheet, struct place place)
{
    return (struct place){
        sheet->area.width / 2.0 + (place.x - sheet->middle.x) * sheet->columns_per_unit,
        sheet->area.height / 2.0 - (place.y - sheet->middle.y) * sheet->columns_per_unit / 2};
}

static void draw_quarter(struct sheet *sheet, struct place at, style_t style)
{
    static const uint32_t glyphs[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    int x = (int)(2 * at.x), y = (int)(2 * at.y);
    struct blot *blot = &sheet->blots[y / 2 * sheet->area.width + x / 2];
    blot->quarters = (blot->style == style ? blot->quarters : 0) | 1U << (y % 2 * 2 + x % 2);
    blot->style = style;
    draw_char(sheet->area, x / 2, y / 2, style, glyphs[blot->quarters]);
}

static uint32_t slope_glyph(double dx, double dy)
{
    if (fabs(dx) > 3 * fabs(dy))
        return '-';
    return 2 * fabs(dx) < fabs(dy) ? '|' : dx * dy > 0 ? '\\' : '/';
}

/* One dab in each column or row that the stroke crosses, so that it is thin and has no gaps. */
static void draw_stroke(struct sheet *sheet, const struct point_mark *mark)
{
    struct place from = locate(sheet, mark->from), to = locate(sheet, mark->to);
    double dx = to.x - from.x, dy = to.y - from.y;
    bool fine = mark->pen == PEN_SOLID && !text_stand_in(U'▞'), flat = fabs(dx) >= fabs(dy);
    double grain = fine ? 2 : 1, start = grain * (flat ? from.x : from.y);
    double span = grain * (flat ? dx : dy);
    double edge = grain * (flat ? sheet->area.width : sheet->area.height);
    int first = (int)CLAMP(MIN(start, start + span), 0, edge);
    for (int i = first; i <= MIN(MAX(start, start + span), edge) && span != 0; i++) {
        double part = CLAMP((i + 0.5 - start) / span, 0, 1);
        struct place at = {from.x + part * dx, from.y + part * dy};
        if (at.x < 0 || at.y < 0 || at.x >= sheet->area.width || at.y >= sheet->area.height)
            continue;
        if (fine)
            draw_quarter(sheet, at, mark->style);
        else
            draw_char(sheet->area, (int)at.x, (int)at.y, mark->style,
                      mark->pen == PEN_DOTTED ? U'·' : slope_glyph(dx, dy));
    }
}

/* Two numbers that touch would read as one, so the earlier gives way and becomes a dot. */
static void draw_label(const struct sheet *sheet, int x, int y, const struct point_mark *mark)
{
    int end = x + text_width(mark->text);
    bool number = strpbrk(mark->text, "0123456789");
    for (int at = MAX(x - number, 0); at < MIN(end + number, sheet->area.width); at++) {
        struct blot *blot = &sheet->blots[y * sheet->area.width + at];
        if (blot->number)
            draw_char(sheet->area, at, y, INK_DIM, U'•');
        blot->number = number && at >= x && at < end;
    }
    draw_text(sheet->area, x, y, mark->style, mark->text);
}

/* A point that is out of view is shown at the edge. */
static void draw_point(const struct sheet *sheet, const struct point_mark *mark, int cells_each)
{
    struct place at = locate(sheet, mark->from);
    bool dot = cells_each < CELLS_PER_LABEL && !(mark->style & BOLD);
    int width = dot ? 1 : text_width(mark->text);
    int x = (int)CLAMP(at.x - (width - 1) / 2.0, 0, sheet->area.width - width);
    int y = (int)CLAMP(at.y, 0, sheet->area.height - 1);
    if (!dot)
        draw_label(sheet, x, y, mark);
    else if (cells_each >= CELLS_PER_DOT || !sheet->blots[y * sheet->area.width + x].quarters)
        draw_text(sheet->area, x, y, mark->style & INK_MASK, "•");
}

static void draw(const void *data, struct area area, int scale)
{
    const struct points *points = data;
    struct sheet sheet = {
        .area = area,
        .middle = {(points->low.x + points->high.x) / 2, (points->low.y + points->high.y) / 2},
        .columns_per_unit = columns_per_unit(points, (struct size){area.width, area.height}),
        .blots = xcalloc((size_t)area.width * (size_t)area.height, sizeof *sheet.blots)};
    int cells_each = points->count > FEW ? area.width * area.height / points->count : INT_MAX;
    for (const struct point_mark *mark = points->first; mark; mark = mark->next)
        if (!mark->text)
            draw_stroke(&sheet, mark);
    for (const struct point_mark *mark = points->first; mark; mark = mark->next)
        if (mark->text)
            draw_point(&sheet, mark, cells_each);
    free(sheet.blots);
}

struct points *picture_points(struct picture *picture, const struct place *places, int count)
{
    struct points *points = picture_add(picture, (struct shape){measure, draw}, sizeof *points);
    struct place low = places[0], high = low;
    for (int i = 1; i < count; i++) {
        low = (struct place){MIN(low.x, places[i].x), MIN(low.y, places[i].y)};
        high = (struct place){MAX(high.x, places[i].x), MAX(high.y, places[i].y)};
    }
    *points = (struct points){
        .low = low, .high = high, .count = count, .last = &points->first, .arena = picture->arena};
    return points;
}
