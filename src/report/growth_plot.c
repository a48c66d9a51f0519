#include "report/growth_plot.h"

#include "base/messages.h"

#include <math.h>

enum { AXIS = 6, LEGEND = 36 };

/* Each curve after the first two has one rule off, and is marked with that rule's number. */
static const char *mark_of(char out[static FORMAT_SIZE], int curve)
{
    return curve < 2 ? format_into(out, curve ? GLYPH_CUT : GLYPH_NODE)
                     : format_into(out, "%X", curve - 1);
}

static style_t ink_of(int curve)
{
    return BOLD | (curve >= 2 ? ink_series(curve - 2) : curve ? INK_CUT : INK_GOOD);
}

static void draw_legend(const struct growth *growth, struct area area)
{
    draw_right(area, area.width, 0, INK_DIM, message("lab.largest"));
    for (int i = 0; i < growth->curve_count; i++) {
        const struct curve *curve = &growth->curves[i];
        struct buf label = {0};
        score_label(&curve->score, &label);
        const char *size = curve->passed ? NUM(growth->sizes[curve->passed - 1]) : "-";
        int x = draw_right(area, area.width, i + 1, curve->over ? BOLD : INK_DIM,
                           FORMAT("%s%s", curve->too_slow ? "" : "≥", size));
        draw_text(area, 0, i + 1, ink_of(i), mark_of((char[FORMAT_SIZE]){0}, i));
        draw_fitted(area, 2, i + 1, x - 3, INK_PLAIN, buf_text(&label));
        buf_free(&label);
    }
}

static int column_of(const struct growth *growth, int size, int width)
{
    return 1 + size * (width - 3) / MAX(growth->size_count - 1, 1);
}

static double height_of(const struct curve *curve, int size, double decades, int rows)
{
    return (rows - 1) * (1 - log10((double)MAX(curve->nodes[size], 1)) / decades);
}

/* Draws the dots between the marks first, and then the marks. The first two curves go on top. */
static void draw_curves(const struct growth *growth, struct area plot, double decades)
{
    for (int pass = 0; pass < 2; pass++)
        for (int i = growth->curve_count; i--;)
            for (int size = 0; size < growth->curves[i].passed; size++) {
                const struct curve *curve = &growth->curves[i];
                int x = column_of(growth, size, plot.width),
                    left = column_of(growth, MAX(size - 1, 0), plot.width);
                double y = height_of(curve, size, decades, plot.height),
                       from = height_of(curve, MAX(size - 1, 0), decades, plot.height);
                for (int between = left + 1; !pass && between < x; between++)
                    draw_char(plot, between,
                              (int)lround(from + (y - from) * (between - left) / (x - left)),
                              ink_of(i) & INK_MASK, U'·');
                if (pass)
                    draw_text(plot, x, (int)lround(y), ink_of(i),
                              mark_of((char[FORMAT_SIZE]){0}, i));
            }
}

void draw_growth(const struct growth *growth, struct area area)
{
    int legend = MIN(LEGEND, area.width * 9 / 20);
    struct area plot = area_part(area, AXIS, 0, area.width - AXIS - legend - 2, area.height - 2);
    double decades = 2;
    for (int i = 0; i < growth->curve_count; i++)
        for (int size = 0; size < growth->curves[i].passed; size++)
            decades = MAX(decades, ceil(log10((double)MAX(growth->curves[i].nodes[size], 1))));
    draw_down(area, AXIS - 1, 0, plot.height, INK_DIM);
    draw_across(area, AXIS - 1, AXIS + plot.width - 1, plot.height, INK_DIM);
    for (int decade = 0; decade <= (int)decades; decade += 1 + (int)decades / MAX(plot.height, 1))
        draw_right(area, AXIS - 1, (int)lround((plot.height - 1) * (1 - decade / decades)), INK_DIM,
                   BRIEF(pow(10, decade)));
    draw_text(area, AXIS - 3, plot.height + 1, INK_DIM, "n");
    for (int size = 0, free_from = 0; size < growth->size_count; size++) {
        int x = AXIS + column_of(growth, size, plot.width);
        if (x > free_from)
            free_from = draw_text(area, x, plot.height + 1, INK_DIM, NUM(growth->sizes[size]));
    }
    draw_curves(growth, plot, decades);
    draw_legend(growth, area_part(area, area.width - legend, 0, legend, area.height));
}
