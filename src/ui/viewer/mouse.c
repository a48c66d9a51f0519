/* mouse.c: what a click or the wheel does on the viewer's frames, panes and timeline. */
#include "ui/viewer/actions.h"

static struct viewer *clear_notice(struct screen *screen)
{
    struct viewer *viewer = (struct viewer *)screen;
    buf_cut(&viewer->notice, 0);
    return viewer;
}

static void zoom_pane(struct screen *screen, uint64_t index)
{
    struct viewer *viewer = clear_notice(screen);
    bool zoomed = viewer->panes.zoomed;
    pane_set_focus(&viewer->panes, zoomed ? NO_FOCUS : (int)index);
    viewer->panes.zoomed = !zoomed;
}

static void scroll_pane(struct screen *screen, uint64_t index, int by)
{
    struct viewer *viewer = clear_notice(screen);
    const struct pane *pane = viewer->panes.at[index];
    bool focused = viewer->panes.focus == (int)index;
    if (question_open(viewer)) /* a step would give the answer away */
        return;
    if (!pane->key || (pane == &pane_tree && !focused)) {
        act_step(viewer, by);
        return;
    }
    if (!focused)
        pane_set_focus(&viewer->panes, (int)index);
    pane_gets_key(viewer, by > 0 ? PRESS_DOWN : PRESS_UP);
}

void mouse_add_frame(const struct viewer *viewer, int index, struct area frame)
{
    zone_add(&viewer->screen, frame, (struct zone){.wheel = scroll_pane, .value = (uint64_t)index});
    zone_add(&viewer->screen, area_row(frame, 0),
             (struct zone){.click = zoom_pane, .value = (uint64_t)index});
}

/* A key may have replaced the run since the frame was drawn, and with it the list of clicks. */
static void click_in_pane(struct screen *screen, uint64_t index)
{
    struct viewer *viewer = clear_notice(screen);
    const struct view_requests *requests = &viewer->output->requests;
    if (index < (uint64_t)requests->click_count)
        pane_gets_click(viewer, requests->clicks[index].pane, requests->clicks[index].value);
}

void mouse_add_clicks(const struct viewer *viewer)
{
    const struct view_requests *requests = &viewer->output->requests;
    for (int i = 0; i < requests->click_count; i++)
        zone_add(&viewer->screen, requests->clicks[i].area,
                 (struct zone){.click = click_in_pane, .value = (uint64_t)i});
}

static void click_timeline(struct screen *screen, uint64_t step)
{
    viewer_go_step(clear_notice(screen), step);
}

static void scroll_timeline(struct screen *screen, uint64_t unused, int by)
{
    act_step(clear_notice(screen), by);
}

static bool is_label(struct area row, int x)
{
    const struct canvas *canvas = row.canvas;
    return row.y >= 0 && row.y < canvas->height &&
           (canvas->cells[row.y * canvas->width + row.x + x].style & INK_MASK) == INK_TITLE;
}

void draw_timeline(const struct viewer *viewer, struct area row)
{
    const struct player *player = viewer_player(viewer);
    uint64_t first = timeline_origin(player->timeline)->tally.steps;
    uint64_t length = timeline_lead(player->timeline)->tally.steps - first,
             cells = (uint64_t)row.width - 1;
    if (viewer->lesson.question.state == ASKING || player == viewer->runs.preview || row.width < 2)
        return;
    uint64_t done = player->now->tally.steps - first;
    int knob = length ? (int)((done * cells + length / 2) / length) : 0;
    for (int x = 0; x < row.width; x++) {
        if (!is_label(row, x)) /* a frame's edge may hold a label */
            draw_char(row, x, 0, x <= knob ? INK_TITLE : INK_DIM,
                      x < knob    ? U'━'
                      : x == knob ? U'■'
                                  : U'─');
        zone_add(&viewer->screen, area_part(row, x, 0, 1, 1),
                 (struct zone){click_timeline, scroll_timeline,
                               first + ((uint64_t)x * length + cells / 2) / cells});
    }
}
