/* still.c: draws one pane alone, with no frame, for a handout. A screen of its own lies over the
 * viewer meanwhile, so that the viewer works only on what that pane lacks. */
#include "ui/viewer/private.h"

struct studio {
    struct screen screen;
    struct viewer *viewer;
    struct still *still; /* NULL while it only waits for the page */
    struct size size;
};

static struct view view_of(const struct viewer *viewer, bool second)
{
    struct view view = second ? side_by_side_view(viewer) : viewer_view(viewer);
    view.large = false;
    return view;
}

static void draw_still(const struct studio *studio)
{
    const struct viewer *viewer = studio->viewer;
    struct still *still = studio->still;
    viewer_prepare_pane(viewer, still->pane, still->second);
    struct view view = view_of(viewer, still->second);
    struct view own = pane_set_view(&viewer->panes, &view, still->pane);
    own.screen = (struct size){studio->size.width + FRAME_CELLS, studio->size.height + FRAME_CELLS};
    own.requests = still->second ? NULL : &viewer->output->requests;
    own.unfinished = &viewer->output->unfinished;
    buf_cut(&still->title, 0);
    struct hidden_lines hidden = draw_pane_inside(
        &own, canvas_reset(&still->canvas, studio->size.width, studio->size.height), &still->title);
    still->step = view.run->tally.steps;
    still->hidden = hidden.above + hidden.below + hidden.within;
    buf_cut(&still->sentence, 0);
    own.context.in_lesson = true; /* or else the sentence would name a key */
    why_write(&own, &still->sentence);
    buf_cut(&still->warning, 0);
    if (!view.paired)
        banner_write_warning(&own, &still->warning);
    view_close(&view);
}

static void draw(const struct screen *screen, struct area unused)
{
    const struct studio *studio = (const struct studio *)screen;
    struct frame_output *output = studio->viewer->output;
    viewer_prepare_runs(studio->viewer);
    output->requests.run_count = output->requests.cut_count = output->requests.click_count = 0;
    output->unfinished = false;
    if (studio->still)
        draw_still(studio);
    output->requests.essential = studio->still; /* paper cannot be filled in later */
}

static struct work_status work(struct screen *screen, double now)
{
    return viewer_work(&((struct studio *)screen)->viewer->screen, now);
}

static void settle(struct viewer *viewer, struct still *still, struct size size, double seconds)
{
    static const struct screen_kind kind = {.draw = draw, .work = work};
    struct app *app = viewer->screen.app;
    struct studio *studio = app_push(app, &kind, sizeof *studio);
    *studio = (struct studio){studio->screen, viewer, still, size};
    struct pane_set kept = viewer->panes;
    if (still && !viewer_is_paired(viewer))
        viewer->panes.at[0] = still->pane;
    viewer->panes.shown = still != NULL;
    viewer->panes.in_frame[0] = 0;
    app_settle(app, (struct size){LEAST_WIDTH, LEAST_HEIGHT}, seconds);
    viewer->panes = kept;
    screen_close(&studio->screen);
    app_free_closed(app);
}

void viewer_arrive(struct viewer *viewer)
{
    settle(viewer, NULL, (struct size){0, 0}, 0);
}

void viewer_draw_still(struct viewer *viewer, struct still *still, struct size size, double seconds)
{
    settle(viewer, still, size, seconds);
}

void still_free(struct still *still)
{
    canvas_free(&still->canvas);
    buf_free(&still->title);
    buf_free(&still->sentence);
    buf_free(&still->warning);
}

struct wants viewer_still_wants(const struct viewer *viewer, const struct still *still,
                                struct size screen)
{
    struct view view = view_of(viewer, still->second);
    struct view own = pane_set_view(&viewer->panes, &view, still->pane);
    own.screen = screen;
    struct wants wants = still->pane->wants(&own);
    view_close(&view);
    return wants;
}

int viewer_page_panes(const struct viewer *viewer, const struct pane *listed[static MAX_PANES])
{
    if (viewer->runs.second) {
        listed[0] = side_by_side_pane(viewer, &viewer->lesson_run->setup);
        listed[1] = side_by_side_pane(viewer, viewer->runs.second->now->setup);
        return 2;
    }
    for (int i = 0; i < viewer->panes.needed; i++)
        listed[i] = viewer->panes.at[i];
    return viewer->panes.needed;
}
