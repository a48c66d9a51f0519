/* Solid lines are drawn in quarter cells. Braille would be finer, but common fonts lack it. */
#include "shapes/points.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

/* A point with too few cells for a label becomes a dot. With fewer still, lines hide the dots. */
enum { CELLS_PER_LABEL = 16, CELLS_PER_DOT = 12, FEW = 12 /* up to this, all get labels */ };

/* Over MANY places fill the pane. If they have under CELLS_PER_PLACE each, they are too close to be
 * told apart, and a close-up gives them CELLS_CLOSE_UP. */
enum { MANY = 150, CELLS_PER_PLACE = 2, CELLS_CLOSE_UP = 8 };

struct point_mark {
    struct place from, to;
    style_t style;
    enum pen pen;
    const char *text; /* NULL for a line */
    const char *line_label;
    enum { MARK_ONE, MARK_NUMBERS, MARK_RING } kind;
    const uint16_t *order; /* of a ring */
    int number;            /* a ring's length, or the first number */
    struct point_mark *next, *previous;
};

struct surface {
    struct area area;
    struct place middle;
    double columns_per_unit;
    bool close_up;
    struct cell_marks {
        unsigned quarters;
        style_t style;
        const struct point_mark *line; /* the last one drawn through it */
        bool number, text;
    } * cells;
};

static void append(struct points *points, struct point_mark mark)
{
    struct point_mark *copy = arena_alloc(points->arena, 1, sizeof *copy);
    *copy = mark;
    copy->previous = points->last;
    *(points->last ? &points->last->next : &points->first) = copy;
    points->last = copy;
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

void points_number_all(struct points *points, style_t style, int first_number)
{
    append(points, (struct point_mark){
                       .kind = MARK_NUMBERS, .style = style, .text = "", .number = first_number});
}

void points_ring(struct points *points, const uint16_t *order, int count, style_t style)
{
    append(points,
           (struct point_mark){.kind = MARK_RING, .style = style, .order = order, .number = count});
}

static struct place middle_of(const struct points *points)
{
    return (struct place){(points->low.x + points->high.x) / 2,
                          (points->low.y + points->high.y) / 2};
}

bool points_fill_picture(struct points *points, struct picture *picture)
{
    struct place middle = middle_of(points);
    points->focus = points->places[0];
    for (int i = 1; i < points->count; i++)
        if (squared_distance(points->places[i], middle) < squared_distance(points->focus, middle))
            points->focus = points->places[i];
    return points->fills = picture->elastic = points->count > MANY;
}

void points_label_line(struct points *points, const char *text)
{
    points->last->line_label = arena_text(points->arena, text);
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
    if (points->fills)
        return (struct size){82, 30};
    if (points->labelled && !scale)
        size = (struct size){30, 9};
    if (points->detailed && scale < 2)
        size = (struct size){34, 10};
    double zoom = columns_per_unit(points, size);
    return (struct size){(int)lround((points->high.x - points->low.x) * zoom) + 3,
                         (int)lround((points->high.y - points->low.y) * zoom / 2) + 1};
}

/* Converts a place to a position in cells, from the top left corner of the area. */
static struct place locate(const struct surface *surface, struct place place)
{
    return (struct place){
        surface->area.width / 2.0 + (place.x - surface->middle.x) * surface->columns_per_unit,
        surface->area.height / 2.0 - (place.y - surface->middle.y) * surface->columns_per_unit / 2};
}

static bool is_in_view(const struct surface *surface, struct place at)
{
    return at.x >= 0 && at.y >= 0 && at.x < surface->area.width && at.y < surface->area.height;
}

static void draw_quarter(struct surface *surface, struct place at, style_t style)
{
    static const uint32_t glyphs[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    int x = (int)(2 * at.x), y = (int)(2 * at.y);
    struct cell_marks *cell = &surface->cells[y / 2 * surface->area.width + x / 2];
    cell->quarters = (cell->style == style ? cell->quarters : 0) | 1U << (y % 2 * 2 + x % 2);
    cell->style = style;
    draw_char(surface->area, x / 2, y / 2, style, glyphs[cell->quarters]);
}

static uint32_t slope_glyph(double dx, double dy)
{
    if (fabs(dx) > 3 * fabs(dy))
        return '-';
    return 2 * fabs(dx) < fabs(dy) ? '|' : dx * dy > 0 ? '\\' : '/';
}

/* Draws one mark in each column or row that the line crosses, so it is thin and has no gaps. */
static void draw_segment(struct surface *surface, struct place one_end, struct place other_end,
                         const struct point_mark *mark)
{
    struct place from = locate(surface, one_end), to = locate(surface, other_end);
    if (MAX(from.x, to.x) < 0 || MIN(from.x, to.x) > surface->area.width || MAX(from.y, to.y) < 0 ||
        MIN(from.y, to.y) > surface->area.height)
        return;
    double dx = to.x - from.x, dy = to.y - from.y;
    bool fine = mark->pen == PEN_SOLID && !text_stand_in(U'▞'), flat = fabs(dx) >= fabs(dy);
    double marks_per_cell = fine ? 2 : 1, start = marks_per_cell * (flat ? from.x : from.y);
    double span = marks_per_cell * (flat ? dx : dy);
    double edge = marks_per_cell * (flat ? surface->area.width : surface->area.height);
    int first = (int)CLAMP(MIN(start, start + span), 0, edge);
    for (int i = first; i <= MIN(MAX(start, start + span), edge) && span != 0; i++) {
        double part = CLAMP((i + 0.5 - start) / span, 0, 1);
        struct place at = {from.x + part * dx, from.y + part * dy};
        if (!is_in_view(surface, at))
            continue;
        surface->cells[(int)at.y * surface->area.width + (int)at.x].line = mark;
        if (fine)
            draw_quarter(surface, at, mark->style);
        else
            draw_char(surface->area, (int)at.x, (int)at.y, mark->style,
                      mark->pen == PEN_DOTTED ? U'·' : slope_glyph(dx, dy));
    }
}

/* Two numbers that touch would read as one, so the earlier number becomes a dot. */
static void draw_label(const struct surface *surface, int x, int y, const struct point_mark *mark)
{
    int end = x + text_width(mark->text);
    bool number = strpbrk(mark->text, "0123456789");
    for (int at = MAX(x - number, 0); at < MIN(end + number, surface->area.width); at++) {
        struct cell_marks *cell = &surface->cells[y * surface->area.width + at];
        if (cell->number)
            draw_char(surface->area, at, y, INK_DIM, U'•');
        cell->number = number && at >= x && at < end;
        cell->text |= at >= x && at < end;
    }
    draw_text(surface->area, x, y, mark->style, mark->text);
}

static void draw_ring(struct surface *surface, const struct point_mark *ring,
                      const struct place *places)
{
    for (int i = 0; i < ring->number; i++)
        draw_segment(surface, places[ring->order[i]],
                     places[ring->order[i + 1 < ring->number ? i + 1 : 0]], ring);
}

/* A point that is out of view is shown at the edge, but in a close-up only if it is BOLD. */
static void draw_point(const struct surface *surface, const struct point_mark *mark, int cells_each)
{
    struct place at = locate(surface, mark->from);
    if (surface->close_up && !(mark->style & BOLD) && !is_in_view(surface, at))
        return;
    bool dot = cells_each < CELLS_PER_LABEL && !(mark->style & BOLD);
    int width = dot ? 1 : text_width(mark->text);
    int x = (int)CLAMP(at.x - (width - 1) / 2.0, 0, surface->area.width - width);
    int y = (int)CLAMP(at.y, 0, surface->area.height - 1);
    if (!dot)
        draw_label(surface, x, y, mark);
    else if (cells_each >= CELLS_PER_DOT || !surface->cells[y * surface->area.width + x].quarters)
        draw_text(surface->area, x, y, mark->style & INK_MASK, "•");
}

/* Returns how many cells of other lines a label would touch here, or INT_MAX if it may not be here.
 */
static int cost_of_place(const struct surface *surface, const struct point_mark *mark, int x, int y,
                         int width)
{
    int cost = 0;
    if (x < 0 || y < 0 || x + width > surface->area.width || y >= surface->area.height)
        return INT_MAX;
    for (int at = MAX(x - 1, 0); at < MIN(x + width + 1, surface->area.width); at++) {
        const struct cell_marks *cell = &surface->cells[y * surface->area.width + at];
        if (cell->text)
            return INT_MAX;
        cost += cell->line && cell->line != mark;
    }
    return cost;
}

/* A label goes on its line, near the middle and clear of other lines. If the line is too short for
 * that, it goes next to it. */
static void draw_line_label(const struct surface *surface, const struct point_mark *mark)
{
    enum { SPOTS = 3 /* on each side of the middle */, CROSSING_COST = 3, ASIDE_COST = 10 };
    struct place from = locate(surface, mark->from), to = locate(surface, mark->to);
    int width = text_width(mark->line_label), least = INT_MAX, best_x = 0, best_y = 0;
    bool flat = fabs(to.x - from.x) >= 2 * fabs(to.y - from.y);
    for (int spot = -SPOTS; spot <= SPOTS; spot++)
        for (int side = -1; side <= 1; side++) {
            double part = 0.5 + 0.1 * spot, aside = flat ? 0 : side * (width + 1) / 2.0;
            int x = (int)lround(from.x + part * (to.x - from.x) + aside - width / 2.0);
            int y = (int)floor(from.y + part * (to.y - from.y)) + (flat ? side : 0);
            int cost = cost_of_place(surface, mark, x, y, width);
            if (cost == INT_MAX)
                continue;
            cost = CROSSING_COST * cost + ASIDE_COST * abs(side) + abs(spot);
            if (cost < least) {
                least = cost;
                best_x = x;
                best_y = y;
            }
        }
    style_t ink = mark->style == INK_DIM ? INK_PLAIN : mark->style;
    if (least < INT_MAX)
        draw_label(surface, best_x, best_y,
                   &(struct point_mark){.style = ink | BOLD, .text = mark->line_label});
}

/* A line that a later one covers is not labelled a second time. */
static bool is_redrawn(const struct point_mark *mark)
{
    for (const struct point_mark *later = mark->next; later; later = later->next)
        if (later->line_label && later->from.x + later->to.x == mark->from.x + mark->to.x &&
            later->from.y + later->to.y == mark->from.y + mark->to.y &&
            !strcmp(later->line_label, mark->line_label))
            return true;
    return false;
}

static void draw_numbers(const struct surface *surface, const struct points *points,
                         const struct point_mark *all, int cells_each)
{
    for (int i = 0; i < points->count; i++)
        draw_point(
            surface,
            &(struct point_mark){.from = points->places[i],
                                 .style = all->style,
                                 .text = cells_each < CELLS_PER_LABEL ? "" : NUM(i + all->number)},
            cells_each);
}

static struct surface whole_map(const struct points *points, struct area area)
{
    return (struct surface){.area = area,
                            .middle = middle_of(points),
                            .columns_per_unit =
                                columns_per_unit(points, (struct size){area.width, area.height})};
}

static void draw_marks(const struct points *points, struct surface surface, int cells_each)
{
    surface.cells =
        xcalloc((size_t)surface.area.width * (size_t)surface.area.height, sizeof *surface.cells);
    for (const struct point_mark *mark = points->first; mark; mark = mark->next)
        if (mark->kind == MARK_RING)
            draw_ring(&surface, mark, points->places);
        else if (!mark->text)
            draw_segment(&surface, mark->from, mark->to, mark);
    for (const struct point_mark *mark = points->first; mark; mark = mark->next)
        if (mark->kind == MARK_NUMBERS)
            draw_numbers(&surface, points, mark, cells_each);
        else if (mark->text)
            draw_point(&surface, mark, cells_each);
    for (const struct point_mark *mark = points->last; mark; mark = mark->previous)
        if (mark->line_label && !is_redrawn(mark))
            draw_line_label(&surface, mark);
    free(surface.cells);
}

static int count_in_view(const struct points *points, const struct surface *surface)
{
    int count = 0;
    for (int i = 0; i < points->count; i++)
        count += is_in_view(surface, locate(surface, points->places[i]));
    return count;
}

/* Zooms in on the focus until few enough places are in view. The middle moves in steps of a third
 * of the view, so that the picture stands still while the focus stays nearby. */
static struct surface close_up(const struct points *points, struct area area)
{
    enum { MOST_ZOOMS = 24 };
    struct surface surface = whole_map(points, area);
    struct place centre = surface.middle;
    int room = MAX(area.width * area.height / CELLS_CLOSE_UP, 1);
    surface.close_up = true;
    for (int zooms = 0; zooms < MOST_ZOOMS && count_in_view(points, &surface) > room; zooms++) {
        surface.columns_per_unit *= 1.25;
        struct place view = {area.width / surface.columns_per_unit,
                             2 * area.height / surface.columns_per_unit};
        struct place reach = {MAX(points->high.x - centre.x - 0.45 * view.x, 0),
                              MAX(points->high.y - centre.y - 0.45 * view.y, 0)};
        double x = round(3 * (points->focus.x - centre.x) / view.x) * view.x / 3;
        double y = round(3 * (points->focus.y - centre.y) / view.y) * view.y / 3;
        surface.middle = (struct place){centre.x + CLAMP(x, -reach.x, reach.x),
                                        centre.y + CLAMP(y, -reach.y, reach.y)};
    }
    return surface;
}

/* Draws the whole map small, with the places that the close-up shows lit. */
static void draw_locator(const struct points *points, const struct surface *close, struct area area)
{
    struct surface surface = whole_map(points, area);
    for (int lit = 0; lit < 2; lit++)
        for (int i = 0; i < points->count; i++) {
            struct place at = locate(&surface, points->places[i]);
            if (lit == is_in_view(close, locate(close, points->places[i])))
                draw_char(area, (int)at.x, (int)at.y, lit ? INK_NOW : INK_GHOST, lit ? U'█' : U'░');
        }
}

static void draw(const void *data, struct area area, int scale)
{
    const struct points *points = data;
    int cells_each = points->count > FEW ? area.width * area.height / points->count : INT_MAX;
    if (!points->fills || cells_each >= CELLS_PER_PLACE || area.width < 20 || area.height < 3) {
        draw_marks(points, whole_map(points, area), cells_each);
        return;
    }
    int side = CLAMP(area.width / 5, 9, 20);
    struct surface surface =
        close_up(points, area_part(area, 0, 0, area.width - side - 1, area.height));
    struct area aside = area_part(area, area.width - side, 0, side, area.height);
    draw_marks(points, surface, CELLS_CLOSE_UP);
    draw_fitted(aside, 0, 0, side, INK_DIM, message("points.whole"));
    draw_locator(points, &surface, area_part(aside, 0, 1, side, MIN(side / 2, area.height - 1)));
}

struct points *picture_points(struct picture *picture, const struct place *places, int count)
{
    struct points *points =
        picture_add(picture, (struct shape){.measure = measure, .draw = draw}, sizeof *points);
    struct place low = places[0], high = low;
    for (int i = 1; i < count; i++) {
        low = (struct place){MIN(low.x, places[i].x), MIN(low.y, places[i].y)};
        high = (struct place){MAX(high.x, places[i].x), MAX(high.y, places[i].y)};
    }
    *points = (struct points){
        .low = low, .high = high, .places = places, .count = count, .arena = picture->arena};
    return points;
}
