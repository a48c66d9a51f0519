#include "report/axes.h"

#include "base/mem.h"
#include "base/messages.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ROUNDING 1e-9

/* On a logarithmic axis, positions and steps are in powers of ten. */
static double position(const struct axis *axis, double value)
{
    return axis->log ? log10(MAX(value, 1e-300)) : value;
}

static double value_at(const struct axis *axis, double position)
{
    return axis->log ? pow(10, position) : position;
}

static double length_of(const struct axis *axis)
{
    return position(axis, axis->high) - position(axis, axis->low);
}

double axis_share(const struct axis *axis, double value)
{
    double share = (position(axis, value) - position(axis, axis->low)) / length_of(axis);
    return share > 0 ? MIN(share, 1) : 0;
}

double axis_value(const struct axis *axis, double share)
{
    return value_at(axis, position(axis, axis->low) + share * length_of(axis));
}

const char *axis_title(char out[static FORMAT_SIZE], const struct axis *axis)
{
    return format_into(out, "%s",
                       axis->log ? SAID("lab.log-axis", "title", axis->title) : axis->title);
}

struct axis axis_of_counts(const char *title, double least, double most)
{
    double low = pow(10, floor(log10(MAX(least * 0.75, 1))));
    return (struct axis){.title = title, .low = low, .high = MAX(most, 10 * low), .log = true};
}

/* Evenly spaced positions on an axis. */
struct ticks {
    double step, first;
    int count;
};

/* Takes the smallest step, of 1, 2 or 5 times a power of ten, that divides the axis into at most
 * `parts`. With `outside`, the ticks reach beyond the ends of the axis. */
static struct ticks ticks_of(const struct axis *axis, int parts, bool outside)
{
    double low = position(axis, axis->low), high = position(axis, axis->high);
    double least = (high - low) / MAX(parts, 1);
    if (!isfinite(least) || least < 0)
        return (struct ticks){0};
    least = axis->log || axis->whole || least == 0 ? MAX(least, 1) : least;
    double power = pow(10, floor(log10(least))), digit = least / power - ROUNDING;
    double step = power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
    step = axis->log ? ceil(least - ROUNDING) : step;
    double grain = axis->log ? 1 : step; /* the first tick is at a multiple of this */
    double first = grain * (outside ? floor(low / grain + ROUNDING) : ceil(low / grain - ROUNDING)),
           steps = (high - first) / step;
    steps = outside ? MAX(ceil(steps - ROUNDING), 1) : floor(steps + ROUNDING);
    return (struct ticks){step, first, (int)steps + 1};
}

static double tick_value(const struct axis *axis, struct ticks ticks, int index)
{
    return value_at(axis, ticks.first + index * ticks.step);
}

/* A label is shortened only if two digits are enough to tell it from the next one. */
#define LABEL(...) label_of((char[FORMAT_SIZE]){0}, __VA_ARGS__)
static const char *label_of(char out[static FORMAT_SIZE], const struct axis *axis,
                            struct ticks ticks, int index)
{
    double value = tick_value(axis, ticks, index);
    value = !axis->log && fabs(value) < ticks.step / 2 ? 0 : value;
    bool round = axis->log || axis->high < 100 * pow(10, floor(log10(ticks.step)));
    format_into(out, "%s%s",
                value >= 1e4 && round ? BRIEF(value * (1 + ROUNDING)) : FORMAT("%.12g", value),
                axis->unit ? axis->unit : "");
    char *point = strstr(out, ".0");
    if (point && value >= 1e4 && round)
        memmove(point, point + 2, strlen(point + 2) + 1);
    return out;
}

static int column_of(const struct axis *axis, double value, int width)
{
    return (int)lround(axis_share(axis, value) * MAX(width - 1, 0) + ROUNDING);
}

/* The most ticks whose labels stay well apart in this width. */
static struct ticks ticks_across(const struct axis *axis, int width)
{
    struct ticks ticks = ticks_of(axis, width / 5, false);
    int widest = 0;
    for (int i = 0; i < ticks.count; i++)
        widest = MAX(widest, text_width(LABEL(axis, ticks, i)));
    return ticks_of(axis, MIN(width / MAX(widest + 2, 5), 2 + width / 10), false);
}

void draw_ruler(struct area area, const struct axis *axis)
{
    struct ticks ticks = ticks_across(axis, area.width);
    int y = area.height > 1;
    draw_across(area, 0, area.width - 1, 0, INK_DIM);
    for (int i = 0, free_from = 0; i < ticks.count; i++) {
        const char *label = LABEL(axis, ticks, i);
        int x = column_of(axis, tick_value(axis, ticks, i), area.width), width = text_width(label),
            start = MAX(MIN(x - (width - 1) / 2, area.width - width), 0);
        if (y)
            draw_joint(area, x, 0, INK_DIM, WEST | SOUTH);
        if (start >= free_from)
            free_from = 1 + draw_text(area, start, y, INK_PLAIN, label);
    }
}

void draw_grid(struct area area, const struct axis *axis)
{
    struct ticks ticks = ticks_across(axis, area.width);
    for (int i = 0; i < ticks.count; i++)
        draw_fill(area_part(area, column_of(axis, tick_value(axis, ticks, i), area.width), 0, 1,
                            area.height),
                  INK_FAINT, U'┊');
}

/* Widens an upright axis so that both its ends are ticks, and returns them all. */
static struct ticks widen(struct axis *y, int height)
{
    struct ticks ticks = ticks_of(y, CLAMP(height / 2 - 2, 4, 10), true);
    if (ticks.count) {
        y->low = tick_value(y, ticks, 0);
        y->high = tick_value(y, ticks, ticks.count - 1);
    }
    return ticks;
}

int axis_margin(struct axis y, int height)
{
    struct ticks ticks = widen(&y, height);
    int widest = 1;
    for (int i = 0; i < ticks.count; i++)
        widest = MAX(widest, text_width(LABEL(&y, ticks, i)));
    return widest + 1;
}

/* Where the rows are too few to space all the ticks evenly, some ticks are left out. */
static void draw_upright(struct area area, const struct axes *plot, struct ticks ticks)
{
    int x = area.width - 1, gaps = MAX(ticks.count - 1, 1), rows = plot->area.height - 1,
        stride = 1;
    while (stride < gaps && rows * stride % gaps && rows * stride < 2 * gaps)
        stride++;
    stride = 2 * stride > gaps && stride > 1 ? gaps : stride;
    draw_fill(area_part(area, x, 0, 1, area.height), INK_DIM, U'│');
    for (int i = rows ? 0 : gaps; i < ticks.count; i += stride) {
        int y = axes_row(plot, tick_value(&plot->y, ticks, i));
        draw_char(area, x, y, INK_DIM, U'┤');
        draw_right(area, x, y, INK_PLAIN, LABEL(&plot->y, ticks, i));
    }
}

struct axes draw_axes(struct area area, struct axis x, struct axis y, int margin)
{
    enum { ROOMY = 13 };
    margin = MAX(margin, axis_margin(y, area.height));
    int ruler = !x.title              ? 0
                : area.height < ROOMY ? 1
                                      : 2,
        width = MAX(area.width - margin, 0), rows = MAX(area.height - 1 - ruler - (ruler > 0), 0);
    struct ticks ticks = widen(&y, area.height);
    struct axes plot = {.area = area_part(area, margin, 1, width, rows), .x = x, .y = y};
    int end = draw_fitted(area, 0, 0, area.width, INK_TITLE, FORMAT("↑ %s", AXIS_TITLE(&y))) + 1;
    plot.above = area_part(area, end, 0, MAX(area.width - end, 0), 1);
    draw_upright(area_part(area, 0, 1, margin, rows), &plot, ticks);
    if (ruler) {
        draw_char(area, margin - 1, 1 + rows, INK_DIM, U'└');
        draw_ruler(area_part(area, margin, 1 + rows, width, ruler), &x);
        end = draw_right(area, area.width, 1 + rows + ruler, INK_TITLE,
                         FORMAT("%s →", AXIS_TITLE(&x)));
        plot.below = area_part(area, 0, 1 + rows + ruler, MAX(end - 1, 0), 1);
    }
    return plot;
}

void draw_plot_key(struct area row, style_t style, const char *text)
{
    if (text_width(text) <= row.width)
        draw_right(row, row.width, 0, style, text);
}

int axes_column(const struct axes *plot, double x)
{
    return column_of(&plot->x, x, plot->area.width);
}

int axes_row(const struct axes *plot, double y)
{
    return MAX(plot->area.height - 1, 0) - column_of(&plot->y, y, plot->area.height);
}

double axes_x_at(const struct axes *plot, int column)
{
    return axis_value(&plot->x, column / (double)MAX(plot->area.width - 1, 1));
}

void axes_line(const struct axes *plot, double x0, double y0, double x1, double y1, style_t style,
               uint32_t c)
{
    int column = axes_column(plot, x0), across = axes_column(plot, x1) - column;
    int row = axes_row(plot, y0), down = axes_row(plot, y1) - row;
    int steps = MAX(MAX(abs(across), abs(down)), 1);
    for (int i = 0; i <= steps; i++)
        draw_char(plot->area, column + (int)lround(across * i / (double)steps),
                  row + (int)lround(down * i / (double)steps), style, c);
}
