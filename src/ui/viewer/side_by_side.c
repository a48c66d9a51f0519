/* side_by_side.c: two runs side by side, at the same step. */
#include "report/score_table.h"
#include "ui/viewer/private.h"

#include "analysis/lost_answer.h"

enum { TALL = 26, NARROW = 50, ONE_SENTENCE_LINES = 3 };
enum { ONE_SENTENCE = 80 }; /* a narrower screen shows only the main run's sentence */

static bool is_board(const struct pane *pane)
{
    return pane == &pane_board || pane == &pane_own_board;
}

const struct pane *side_by_side_pane(const struct viewer *viewer, const struct setup *setup)
{
    const struct pane *usual[MAX_PANES];
    if (viewer->panes.listed == 1 && is_board(viewer->panes.at[0]))
        return viewer->panes.at[0]; /* every algorithm has it */
    if (setup->method == viewer->lesson_run->setup.method)
        for (int i = 0; i < viewer->panes.listed; i++)
            if (viewer->panes.at[i] != &pane_prunings && !viewer->panes.at[i]->whole_run &&
                !is_board(viewer->panes.at[i]) && viewer->panes.at[i] != &pane_own_source)
                return viewer->panes.at[i];
    int count = usual_panes(setup, usual);
    return count > 1 && usual[0] == &pane_board ? usual[1] : usual[0];
}

static void draw_one_pane(const struct viewer *viewer, const struct view *view,
                          const struct pane *pane, struct size screen, struct area area)
{
    struct view own = pane_set_view(&viewer->panes, view, pane);
    own.screen = screen;
    draw_pane(&own, area);
}

/* `main` is the view that may ask for background runs. */
static void draw_side(const struct viewer *viewer, const struct view *main, const struct view *view,
                      const struct setup *other, struct area area)
{
    struct buf name = {0};
    const struct pane *pane = side_by_side_pane(viewer, view->setup);
    struct setup corrected = setup_corrected(other);
    if (other->on != corrected.on && setup_equal(view->setup, &corrected))
        buf_add(&name, message("lab.correct-run"));
    else
        describe_difference(other, view->setup, &name);
    const char *total =
        view->asking ? "?"
                     : RESULT_NODES(view_result(main, BACKGROUND_WHAT_IF, view->setup),
                                    finished_nodes(view_result(main, BACKGROUND_WHAT_IF, other)));
    const char *nodes = SHORT_COUNT(view->run->tally.nodes);
    const char *both = SAID("lab.nodes-of", "nodes", nodes, "total", total);
    bool crowded = text_width(buf_text(&name)) + text_width(both) + 3 > area.width;
    const char *count =
        crowded && !strcmp(nodes, total) ? SAID("lab.node-count", "nodes", nodes) : both;
    int x = draw_right(area, area.width - 1, 0, INK_PLAIN, count);
    draw_fitted(area, 1, 0, x - 2, INK_OTHER | BOLD, buf_text(&name));
    bool own_sentence = area.canvas->width >= ONE_SENTENCE;
    int why = !own_sentence ? ONE_SENTENCE_LINES : area.width < NARROW ? 4 : 3;
    const struct pane *above = pane_find("board", view->setup, NOWHERE, &(struct error){0});
    int height = area.height - 1 - why,
        board = area.height >= TALL && above && pane != above ? height * 2 / 5 : 0;
    struct size screen = {area.width, height};
    if (board)
        draw_one_pane(viewer, view, above, screen, area_part(area, 0, 1, area.width, board));
    draw_one_pane(viewer, view, pane, screen,
                  area_part(area, 0, 1 + board, area.width, height - board));
    if (own_sentence)
        draw_why(view, area_part(area, 1, 1 + height, area.width - 2, why));
    buf_free(&name);
}

struct view side_by_side_view(const struct viewer *viewer)
{
    struct view view = viewer_view(viewer);
    view_close(&view);
    view.player = viewer->runs.second;
    view.provisional = false;
    view_open(&view, view.player->now);
    return view;
}

void draw_side_by_side(const struct viewer *viewer, const struct view *view, struct area area)
{
    struct view other = side_by_side_view(viewer);
    other.unfinished = view->unfinished;
    int half = area.width / 2;
    draw_side(viewer, view, view, other.setup, area_part(area, 0, 0, half, area.height));
    draw_side(viewer, view, &other, view->setup,
              area_part(area, half, 0, area.width - half, area.height));
    if (area.width < ONE_SENTENCE) /* two sentences would both be cut short */
        viewer->output->why_clipped =
            !draw_why(view, area_part(area, 1, area.height - ONE_SENTENCE_LINES, area.width - 2,
                                      ONE_SENTENCE_LINES));
    view_close(&other);
}
