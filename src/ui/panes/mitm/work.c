/* work.c: the work that meet in the middle has done so far, compared with brute force. */
#include "engine/mitm/view.h"
#include "report/axes.h"
#include "report/score_summary.h"
#include "ui/panes/pane.h"

static void draw(const struct view *view, struct area area)
{
    const struct mitm *mitm = mitm_of(view->run);
    const struct sums *sums = mitm->sums;
    const struct {
        const char *name;
        double amount;
        style_t ink;
    } rows[] = {{message("mitm.work.whole"), sums_ways(sums, 0, sums->n), INK_GHOST},
                {message("mitm.work.built"), (double)mitm->run.tally.nodes, INK_PATH},
                {message("mitm.work.looks"), (double)mitm->looks, INK_NOW}};
    int names = 0, pitch = area.height > 2 * COUNT(rows) + 2 ? 2 : 1;
    for (int i = 0; i < COUNT(rows); i++)
        names = MAX(names, text_width(rows[i].name));
    const char *power = FORMAT("%d^%d = ", sums->items[0].options, sums->n);
    double limit = area.width - names < 60 ? 1e5 : 1e15;
    int figures = MAX(text_width(FORMAT("%s%s", power, EXACT_BELOW(rows[0].amount, limit))), 7);
    /* A small input has fewer choices than the halves have nodes. */
    struct axis axis = axis_of_counts(message("lab.work.steps"), 1, rows[0].amount);
    axis.high = MAX(axis.high, MAX(rows[1].amount, rows[2].amount));
    int foot = (COUNT(rows) - 1) * pitch + 1;
    struct area bars = area_part(area, names + 2, 0, area.width - names - figures - 4, foot);
    draw_grid(bars, &axis);
    for (int i = 0; i < COUNT(rows); i++) {
        draw_text(area, 1, i * pitch, INK_PLAIN, rows[i].name);
        draw_bar(area_row(bars, i * pitch), rows[i].ink, axis_share(&axis, rows[i].amount));
        draw_right(area, area.width - 1, i * pitch, i ? rows[i].ink | BOLD : INK_PLAIN,
                   FORMAT("%s%s", i ? "" : power, EXACT_BELOW(rows[i].amount, limit)));
    }
    draw_ruler(area_part(area, names + 2, foot, bars.width, 1), &axis);
    if (view->run->status == RUN_COMPLETE)
        draw_fitted(area, 1, foot + 1, area.width - 1, INK_GOOD | BOLD,
                    SAID("lab.work.saving", "ratio",
                         RATIO(rows[1].amount + rows[2].amount, rows[0].amount)));
    draw_fitted(area, 1, foot + 2, area.width - 1, INK_DIM, message("mitm.work.scale"));
}

static void subtitle(const struct view *view, struct buf *out)
{
    buf_add(out, AXIS_TITLE(&((struct axis){.title = message("lab.work.steps"), .log = true})));
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {36, 4}, .ideal = {64, 5}};
}

const struct pane pane_work = {
    .id = "work", .suits = mitm_serves, .wants = wants, .subtitle = subtitle, .draw = draw};
