/* decision.c: the change in cost (Δ) of a proposed move, its chance of being accepted, and the
 * random number that decides. */
#include "engine/local/view.h"
#include "ui/panes/pane.h"

#include <math.h>

static struct wants wants(const struct view *view)
{
    int height = local_of(view->run)->anneals ? 6 : 3;
    return (struct wants){.least = {24, height}, .ideal = {36, height}};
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

/* Draws a bar from 0 to 1, solid where the move is accepted, and points at the random number. */
static void draw_chance(const struct view *view, struct area area, style_t style)
{
    const struct local *local = local_of(view->run);
    bool known = view->scene.from && !view->asking;
    int width = area.width - 2, solid = known ? (int)lround(local_chance(local) * width) : 0;
    draw_text(area, 0, 0, INK_DIM, "0");
    draw_text(area, width + 1, 0, INK_DIM, "1");
    for (int x = 0; x < width; x++)
        draw_char(area, x + 1, 0, x < solid ? INK_GOOD : INK_GHOST, x < solid ? U'█' : U'·');
    if (!known || local->proposal.delta <= 0 || view->scene.event.kind == EVENT_PROPOSE)
        return;
    /* Rounding must not put the pointer on the wrong side of the solid part's end. */
    int x = (int)(local->draw * width);
    x = 1 + (view->scene.event.kind == EVENT_REJECT ? MAX(x, solid) : MIN(x, solid - 1));
    const char *label = SAID("local.decision.draw", "draw", vars_get(&view->vars, "draw"));
    draw_text(area, x, 1, style, "▲");
    if (2 * x < width)
        draw_text(area, x + 2, 1, style, label);
    else
        draw_right(area, x - 1, 1, style, label);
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
    int x = 0;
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
        draw_chance(view, area_part(area, 0, 3, area.width, 2), style);
    }
    if (view->scene.from && kind != EVENT_PROPOSE)
        draw_text(area, 0, local->anneals ? 5 : 2, style,
                  message(FORMAT("local.decision.%s", event_ids[kind])));
}

const struct pane pane_decision = {
    .id = "decision", .suits = local_tries_moves, .wants = wants, .draw = draw};
