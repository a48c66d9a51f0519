/* decision.c: the change in cost (Δ) of a proposed move, its chance of being accepted, and the
 * random number that decides. */
#include "engine/local/view.h"
#include "report/axes.h"
#include "shapes/columns.h"
#include "ui/panes/pane.h"

#include <math.h>

enum { TEXT = 8, LEAST_CURVE = 6 }; /* rows */

static struct wants wants(const struct view *view)
{
    int height = local_of(view->run)->anneals ? 6 : 3;
    return (struct wants){.least = {24, height}, .ideal = {36, height + (height > 3)}};
}

static int draw_filled(const struct view *view, struct area area, int x, int y, style_t style,
                       const char *key)
{
    struct buf text = {0};
    view_fill(view, message(key), &text);
    x = draw_text(area, x, y, style, buf_text(&text));
    buf_free(&text);
    return x;
}

/* Draws a bar from 0 to 1, solid where the move is accepted, and points at the random number. The
 * scale is above the bar if `area` has a third row. */
static void draw_chance(const struct view *view, struct area area, style_t style)
{
    const struct local *local = local_of(view->run);
    bool known = view->scene.from && !view->asking;
    int y = area.height > 2, ends = !y, width = area.width - 2 * ends,
        solid = known ? (int)lround(local_chance(local) * width) : 0;
    if (y) {
        draw_ruler(area_row(area, 0), &(struct axis){.high = 1});
    } else {
        draw_text(area, 0, 0, INK_DIM, "0");
        draw_text(area, width + 1, 0, INK_DIM, "1");
    }
    struct area bar = area_part(area, ends, y, width, 1);
    draw_fill(bar, known ? INK_CUT : INK_GHOST, known ? U'░' : U'·');
    draw_fill(area_part(bar, 0, 0, solid, 1), INK_GOOD, U'█');
    const char *accept = message("local.decision.zones.accept"),
               *refuse = message("local.decision.zones.refuse");
    if (text_width(accept) + 2 <= solid)
        draw_centred(area_part(bar, 0, 0, solid, 1), 0, INK_GOOD | REVERSE, accept);
    if (known && text_width(refuse) + 2 <= width - solid)
        draw_centred(area_part(bar, solid, 0, width - solid, 1), 0, INK_CUT, refuse);
    if (!known || local->proposal.delta <= 0 || view->scene.event.kind == EVENT_PROPOSE)
        return;
    /* Rounding must not put the pointer on the wrong side of the solid part's end. */
    int x = (int)(local->draw * width);
    x = ends + (view->scene.event.kind == EVENT_REJECT ? MAX(x, solid) : MIN(x, solid - 1));
    const char *label = SAID("local.decision.draw", "draw", vars_get(&view->vars, "draw"));
    draw_text(area, x, y + 1, style, "▲");
    if (2 * x < width)
        draw_text(area, x + 2, y + 1, style, label);
    else
        draw_right(area, x - 1, y + 1, style, label);
}

/* Plots the chance of accepting each Δ at the present temperature, with this move's Δ lit. The
 * scale of Δ stands still while the run is warm, so that the curve is seen to shrink as it cools.
 */
static void draw_curve(const struct view *view, struct area area)
{
    const struct local *local = local_of(view->run);
    double delta = view->scene.from ? local->proposal.delta : 0;
    struct axis rise = {.title = message("local.decision.rise"),
                        .high = MAX(delta, MIN(3 * local->hot, 30 * local->heat))};
    struct axis chance = {.title = message("local.decision.odds"), .unit = "%", .high = 100};
    struct axes plot = draw_axes(area, rise, chance, 0);
    int lit = delta > 0 ? axes_column(&plot, delta) : -1;
    for (int x = 0; x < plot.area.width; x++) {
        double at = x == lit ? delta : axes_x_at(&plot, x);
        int top =
            draw_column(plot.area, x, local_exp(-at / local->heat), x == lit ? INK_WARN : INK_GOOD);
        if (x == lit)
            draw_text(plot.area, x, MAX(top - 1, 0), INK_WARN | BOLD, "▼");
    }
}

static void draw(const struct view *view, struct area area)
{
    const struct local *local = local_of(view->run);
    enum event_kind kind = view->scene.event.kind;
    double delta = local->proposal.delta;
    style_t style = BOLD | (kind == EVENT_REJECT ? INK_CUT : INK_GOOD);
    area = area_part(area, 1, 0, area.width - 2, area.height);
    if (view->scene.from)
        draw_filled(view, area, 0, 0, INK_PLAIN, "local.decision.costs");
    else
        draw_text(area, 0, 0, INK_DIM, message("local.decision.none"));
    int x = 0, verdict = !local->anneals ? 2 : area.height > 6 ? 6 : 5;
    if (view->scene.from)
        x = 2 + draw_filled(view, area, 0, 1, BOLD | (delta > 0 ? INK_WARN : INK_NOW),
                            "local.decision.delta");
    if (local->anneals) {
        draw_filled(view, area, x, 1, INK_OTHER | BOLD, "local.decision.temperature");
        if (view->scene.from)
            draw_filled(view, area, 0, 2, INK_PLAIN,
                        view->asking ? "local.decision.hidden"
                        : delta > 0  ? "local.decision.chance"
                                     : "local.decision.sure");
        draw_chance(view, area_part(area, 0, 3, area.width, verdict - 3), style);
        if (area.height >= TEXT + LEAST_CURVE && !view->asking)
            draw_curve(view, area_part(area, 0, TEXT, area.width, MIN(area.height - TEXT, 16)));
    }
    if (view->scene.from && kind != EVENT_PROPOSE)
        draw_text(area, 0, verdict, style, message(FORMAT("local.decision.%s", event_ids[kind])));
}

const struct pane pane_decision = {
    .id = "decision", .suits = local_tries_moves, .wants = wants, .draw = draw};
