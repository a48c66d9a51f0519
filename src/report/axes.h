/* axes.h: the axes of every plot and bar chart: where a value goes, the ticks and their labels, and
 * the titles. The title of a logarithmic axis always says "log scale". */
#pragma once
#include "canvas/canvas.h"

struct axis {
    const char *title; /* what is measured */
    const char *unit;  /* follows each label, as "%" does; may be NULL */
    double low, high;  /* both are positive if `log` is set */
    bool log;
    bool whole; /* the values are whole numbers, so no tick falls between two of them */
};

/* Returns how far along the axis a value is, from 0 to 1. A value beyond an end is at that end. */
double axis_share(const struct axis *axis, double value);
double axis_value(const struct axis *axis, double share); /* the reverse */

/* A string that lives until the end of the enclosing block: "nodes (log scale)". */
#define AXIS_TITLE(axis) axis_title((char[FORMAT_SIZE]){0}, axis)
const char *axis_title(char out[static FORMAT_SIZE], const struct axis *axis);

/* A logarithmic axis on which bars from `least` to `most` can all be seen. */
struct axis axis_of_counts(const char *title, double least, double most);

/* Draws the scale of horizontal bars, which are as wide as `area`. In one row, the labels are set
 * into the line. In two, they are beneath it. */
void draw_ruler(struct area area, const struct axis *axis);
/* Carries the ruler's ticks up through `area`, as faint lines for bars to be drawn over. */
void draw_grid(struct area area, const struct axis *axis);

struct axes {
    struct area area;  /* inside the axes */
    struct axis x, y;  /* `y` has been widened to round numbers */
    struct area above; /* the free part of the row that has the title of `y` */
    struct area below; /* the free part of the row that has the title of `x` */
};

/* Draws both axes, with their titles. If `x` has no title, it is not drawn: the plot shares it with
 * one beneath. Such plots line up if each gets the largest of their `axis_margin()`s as `margin`.
 */
struct axes draw_axes(struct area area, struct axis x, struct axis y, int margin);
int axis_margin(struct axis y, int height);

/* Draws a key to the plot's marks at the right of `row`, or nothing if it does not fit. */
void draw_plot_key(struct area row, style_t style, const char *text);

int axes_column(const struct axes *plot, double x);
int axes_row(const struct axes *plot, double y);
double axes_x_at(const struct axes *plot, int column);
/* Draws `c` along the straight line between two points, and at both ends. */
void axes_line(const struct axes *plot, double x0, double y0, double x1, double y1, style_t style,
               uint32_t c);
