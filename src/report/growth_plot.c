#include "report/growth_plot.h"

#include "base/messages.h"
#include "report/axes.h"

enum { LEGEND = 36 };

/* Each curve after the first two has one rule off, and is marked with that rule's number. */
static uint32_t mark_of(int curve)
{
    return curve < 2 ? U"●✗"[curve] : (uint32_t) "0123456789ABCDEF"[curve - 1];
}

static style_t ink_of(int curve)
{
    return curve >= 2 ? ink_series(curve - 2) : curve ? INK_CUT : INK_PLAIN;
}

static style_t style_of_end(int curve)
{
    return ink_of(curve) | BOLD | REVERSE;
}

/* The curves that reach furthest come first, and among those, the ones that end lowest. */
static int rank_of(const struct growth *growth, int index)
{
    const struct curve *curve = &growth->curves[index];
    int rank = 0, last = MAX(curve->passed - 1, 0);
    for (int i = 0; i < growth->curve_count; i++) {
        const struct curve *other = &growth->curves[i];
        rank += other->passed != curve->passed             ? other->passed > curve->passed
                : other->nodes[last] != curve->nodes[last] ? other->nodes[last] < curve->nodes[last]
                                                           : i < index;
    }
    return rank;
}

static void draw_legend(const struct growth *growth, struct area area)
{
    draw_right(area, area.width, 0, INK_TITLE, message("lab.largest"));
    for (int i = 0; i < growth->curve_count; i++) {
        const struct curve *curve = &growth->curves[i];
        struct area row = area_row(area, 1 + rank_of(growth, i));
        struct buf label = {0};
        score_label(&curve->score, &label);
        const char *size = curve->passed ? NUM(growth->sizes[curve->passed - 1]) : "-";
        int x = draw_right(row, row.width, 0, curve->over ? BOLD : INK_DIM,
                           FORMAT("%s%s", curve->too_slow ? "" : "≥", size));
        draw_char(row, 0, 0, style_of_end(i), mark_of(i));
        draw_fitted(row, 2, 0, x - 3, ink_of(i), buf_text(&label));
        buf_free(&label);
    }
}

/* Draws the dots between the marks, then the marks, and then the mark that ends each curve, which
 * stands out. The first two curves go on top. */
static void draw_curves(const struct growth *growth, const struct axes *plot)
{
    enum { DOTS, MARKS, ENDS };
    for (int pass = DOTS; pass <= ENDS; pass++)
        for (int i = growth->curve_count; i--;) {
            const struct curve *curve = &growth->curves[i];
            for (int to = pass == ENDS ? MAX(curve->passed - 1, 0) : 0; to < curve->passed; to++) {
                int from = pass == DOTS ? MAX(to - 1, 0) : to;
                axes_line(plot, growth->sizes[from], (double)curve->nodes[from], growth->sizes[to],
                          (double)curve->nodes[to],
                          pass == ENDS ? style_of_end(i) : ink_of(i) | BOLD,
                          pass == DOTS ? U'•' : mark_of(i));
            }
        }
}

void draw_growth(const struct growth *growth, struct area area)
{
    struct axis sizes = {.title = message("lab.input-size"), .whole = true};
    struct axis nodes = {.title = message("lab.nodes"), .low = 1, .high = 100, .log = true};
    sizes.low = growth->sizes[0];
    sizes.high = sizes.low + 1;
    for (int i = 0; i < growth->curve_count; i++)
        for (int size = 0; size < growth->curves[i].passed; size++) {
            sizes.high = MAX(sizes.high, growth->sizes[size]);
            nodes.high = MAX(nodes.high, (double)growth->curves[i].nodes[size]);
        }
    int legend = MIN(LEGEND, area.width * 2 / 5);
    struct axes plot =
        draw_axes(area_part(area, 1, 0, area.width - legend - 3, area.height), sizes, nodes, 0);
    draw_curves(growth, &plot);
    draw_legend(growth, area_part(area, area.width - legend - 1, 0, legend, area.height));
}
