/* restarts.c: the best cost that each run of local search found, and how much budget is used. */
#include "engine/local/view.h"
#include "report/axes.h"
#include "ui/panes/pane.h"

static bool suits(const struct setup *setup)
{
    return setup->method->algorithm->engine == &engine_local;
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {24, 4}, .ideal = {34, 12}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    const struct restarts *restarts = &local_of(view->run)->restarts;
    const struct tally *tally = &view->run->tally;
    if (restarts->budget != UINT64_MAX)
        SAY(out, "local.restarts.budget", "used", NUM(100 * tally->steps / restarts->budget));
    else
        buf_printf(out, "%s/%s", GROUPED(tally->rounds), GROUPED(restarts->most));
}

/* A bar shows how far a run stayed above the best, so that small differences can be seen. */
static void draw(const struct view *view, struct area area)
{
    const struct local *local = local_of(view->run);
    uint64_t last = view->run->tally.rounds, ended = last - (local->stage != LOCAL_BETWEEN);
    uint64_t first = last - MIN(last, (uint64_t)CLAMP(area.height - 2, 1, LOCAL_RESULTS));
    pane_hides(view, (struct hidden_lines){.above = (int)MIN(first, INT32_MAX)});
    double best = view->run->outcome.value, worst = best;
    int runs_end = MAX(text_width(NUM(last)), 3) + 1, width = 8;
    for (uint64_t k = first; k < ended; k++) {
        worst = MAX(worst, local->results[k % LOCAL_RESULTS]);
        width = MAX(width, text_width(FIGURE(local->results[k % LOCAL_RESULTS])));
    }
    int costs_end = runs_end + 2 + width;
    draw_right(area, runs_end, 0, INK_DIM, message("local.restarts.run"));
    draw_right(area, costs_end, 0, INK_DIM, message("local.restarts.result"));
    draw_text(area, costs_end + 1, 0, INK_DIM, message("local.restarts.over"));
    if (first && view->run->outcome.found) { /* the best run may have scrolled out of view */
        int y = 1 + (int)(last - first);
        draw_right(area, runs_end, y, INK_GOOD, message("local.restarts.best"));
        draw_right(area, costs_end, y, INK_GOOD | BOLD, FIGURE(best));
    }
    struct axis axis = {.high = worst - best};
    struct area bars =
        area_part(area, costs_end + 1, 1, area.width - costs_end - 2, (int)(last - first));
    if (worst > best) {
        draw_grid(bars, &axis);
        draw_ruler(area_part(area, costs_end + 1, 1 + bars.height, bars.width, 1), &axis);
    }
    for (uint64_t k = first; k < last; k++) {
        struct area row = area_row(area, 1 + (int)(k - first));
        double cost = local->results[k % LOCAL_RESULTS];
        style_t style = k == ended ? INK_NOW : cost <= best ? INK_GOOD | BOLD : INK_PLAIN;
        draw_right(row, runs_end, 0, INK_DIM, NUM(k + 1));
        draw_right(row, costs_end, 0, style, k == ended ? "…" : FIGURE(cost));
        if (k < ended && cost <= best)
            draw_text(row, costs_end + 1, 0, style, GLYPH_SOLUTION);
        else if (k < ended)
            draw_bar(area_row(bars, (int)(k - first)), INK_PATH, axis_share(&axis, cost - best));
    }
}

const struct pane pane_restarts = {
    .id = "restarts", .suits = suits, .wants = wants, .subtitle = subtitle, .draw = draw};
