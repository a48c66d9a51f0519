/* work.c: the work that meet in the middle has done so far, compared with brute force. */
#include "engine/mitm/view.h"
#include "ui/panes/pane.h"

#include <math.h>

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
    int names = 0, pitch = area.height > 2 * COUNT(rows) ? 2 : 1;
    for (int i = 0; i < COUNT(rows); i++)
        names = MAX(names, text_width(rows[i].name));
    const char *power = FORMAT("%d^%d = ", sums->items[0].options, sums->n);
    int figures = text_width(power) + text_width(GROUPED((uint64_t)rows[0].amount));
    bool brief = area.width - names - figures < 12;
    figures = brief ? text_width(power) + 5 : figures;
    int room = area.width - names - figures - 4;
    for (int i = 0; i < COUNT(rows); i++) {
        double share = log1p(rows[i].amount) / log1p(rows[0].amount);
        draw_text(area, 1, i * pitch, INK_PLAIN, rows[i].name);
        draw_bar(area_part(area, names + 2, i * pitch, room, 1), rows[i].ink, MIN(share, 1));
        draw_right(area, area.width - 1, i * pitch, i ? rows[i].ink | BOLD : INK_PLAIN,
                   FORMAT("%s%s", i ? "" : power,
                          brief ? BRIEF(rows[i].amount) : GROUPED((uint64_t)rows[i].amount)));
    }
    draw_fitted(area, 1, COUNT(rows) * pitch, area.width - 1, INK_DIM, message("mitm.work.scale"));
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {36, 3}, .ideal = {64, 4}};
}

const struct pane pane_work = {.id = "work", .suits = mitm_serves, .wants = wants, .draw = draw};
