/* side_by_side.c: two runs side by side, at the same step. */
#include "report/score_table.h"
#include "ui/viewer/viewer.h"
#include "ui/viewer/why.h"

enum {
    TALL = 26,
    NARROW = 50,
    ONE_SENTENCE = 80 /* on a screen narrower than this */,
    ITS_LINES = 3
};

static const struct pane *main_pane(const struct viewer *viewer, const struct setup *setup)
{
    const struct pane *usual[MAX_PANES];
    if (setup->method == viewer->lesson_run->setup.method)
        for (int i = 0; i < viewer->pane_count; i++)
            if (viewer->panes[i] != &pane_prunings && !viewer->panes[i]->work &&
                (viewer->panes[i] != &pane_board || viewer->pane_count == 1))
                return viewer->panes[i];
    int count = usual_panes(setup, usual);
    return count > 1 && usual[0] == &pane_board ? usual[1] : usual[0];
}

static void draw_side(struct viewer *viewer, struct view *view, const struct setup *other,
                      struct area area)
{
    struct buf name = {0};
    const struct pane *pane = main_pane(viewer, view->setup);
    describe_difference(other, view->setup, &name);
    const char *total = view->asking ? "?"
                                     : RESULT_NODES(lab_result(viewer, view->setup),
                                                    finished_nodes(lab_result(viewer, other)));
    int x = draw_right(
        area, area.width - 1, 0, INK_PLAIN,
        SAID("lab.nodes-of", "nodes", SHORT_COUNT(view->run->tally.nodes), "total", total));
    draw_fitted(area, 1, 0, x - 2, INK_OTHER | BOLD, buf_text(&name));
    bool own_sentence = area.canvas->width >= ONE_SENTENCE;
    int why = !own_sentence ? ITS_LINES : area.width < NARROW ? 4 : 3;
    int height = area.height - 1 - why,
        board = area.height >= TALL && pane != &pane_board ? height * 2 / 5 : 0;
    view->screen = (struct size){area.width, height};
    if (board)
        draw_pane(view, &pane_board, area_part(area, 0, 1, area.width, board), false);
    draw_pane(view, pane, area_part(area, 0, 1 + board, area.width, height - board), false);
    if (own_sentence)
        draw_why(view, area_part(area, 1, 1 + height, area.width - 2, why));
    buf_free(&name);
}

void draw_side_by_side(struct viewer *viewer, struct view *view, struct area area)
{
    struct player *second = viewer->lab.second;
    struct view other;
    if (view->run->event.kind != EVENT_DONE)
        timeline_seek(second->timeline, &second->now, view->run->tally.steps);
    view_open(&other, viewer, second, second->now);
    other.asking = view->asking;
    view->paired = other.paired = true;
    draw_side(viewer, view, other.setup, area_part(area, 0, 0, area.width / 2, area.height));
    draw_side(viewer, &other, view->setup,
              area_part(area, area.width / 2, 0, area.width - area.width / 2, area.height));
    if (area.width < ONE_SENTENCE) /* two would both be cut short */
        viewer->why_clipped = draw_why(view, area_part(area, 1, area.height - ITS_LINES,
                                                       area.width - 2, ITS_LINES)) > ITS_LINES;
    view_close(&other);
}
