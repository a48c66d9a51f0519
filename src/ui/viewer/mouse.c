#include "ui/viewer/mouse.h"

#include "ui/viewer/actions.h"
#include "ui/viewer/question.h"

static struct viewer *touched(struct screen *screen)
{
    struct viewer *viewer = (struct viewer *)screen;
    buf_cut(&viewer->notice, 0);
    return viewer;
}

static void zoom_pane(struct screen *screen, uint64_t index)
{
    struct viewer *viewer = touched(screen);
    bool zoomed = viewer->zoomed;
    viewer_focus(viewer, zoomed ? NO_FOCUS : (int)index);
    viewer->zoomed = !zoomed;
}

static void scroll_pane(struct screen *screen, uint64_t index, int by)
{
    struct viewer *viewer = touched(screen);
    const struct pane *pane = viewer->panes[index];
    bool focused = viewer->focus == (int)index;
    if (question_open(viewer)) /* a step would give the answer away */
        return;
    if (!pane->key || (pane == &pane_tree && !focused)) {
        act_step(viewer, by);
        return;
    }
    if (!focused)
        viewer_focus(viewer, (int)index);
    pane->key(viewer, by > 0 ? PRESS_DOWN : PRESS_UP);
}

void mouse_pane(struct viewer *viewer, int index, struct area frame)
{
    zone_add(&viewer->screen, frame, (struct zone){.wheel = scroll_pane, .value = (uint64_t)index});
    zone_add(&viewer->screen, area_row(frame, 0),
             (struct zone){.click = zoom_pane, .value = (uint64_t)index});
}

void mouse_zone(const struct view *view, struct area area, struct zone zone)
{
    if (view->viewer && view->player == viewer_player(view->viewer))
        zone_add(&view->viewer->screen, area, zone);
}

static void click_node(struct screen *screen, uint64_t step)
{
    struct viewer *viewer = touched(screen);
    int index = 0;
    while (index < viewer->pane_count && viewer->panes[index] != &pane_tree &&
           viewer->panes[index] != &pane_outline)
        index++;
    if (viewer->lab.second || index == viewer->pane_count ||
        (viewer->browsing.run && viewer->browsing.run->tally.steps == step)) {
        viewer_focus(viewer, viewer->zoomed ? viewer->focus : NO_FOCUS);
        viewer_go_step(viewer, step);
        return;
    }
    if (!viewer->zoomed)
        viewer_focus(viewer, index);
    viewer->playing = false;
    timeline_seek(viewer_player(viewer)->timeline, &viewer->browsing.run, step);
}

void mouse_node(const struct view *view, struct area area, uint64_t step)
{
    mouse_zone(view, area, (struct zone){.click = click_node, .value = step});
}

static void click_timeline(struct screen *screen, uint64_t step)
{
    viewer_go_step(touched(screen), step);
}

static void scroll_timeline(struct screen *screen, uint64_t unused, int by)
{
    act_step(touched(screen), by);
}

void draw_timeline(struct viewer *viewer, struct area row)
{
    const struct player *player = viewer_player(viewer);
    uint64_t first = timeline_origin(player->timeline)->tally.steps;
    uint64_t length = timeline_lead(player->timeline)->tally.steps - first,
             cells = (uint64_t)row.width - 1;
    if (viewer->asking.state == ASKING || player == viewer->preview || row.width < 2)
        return;
    uint64_t done = player->now->tally.steps - first;
    int knob = length ? (int)((done * cells + length / 2) / length) : 0;
    for (int x = 0; x < row.width; x++) {
        draw_char(row, x, 0, x <= knob ? INK_TITLE : INK_DIM,
                  x < knob    ? U'━'
                  : x == knob ? U'■'
                              : U'─');
        zone_add(&viewer->screen, area_part(row, x, 0, 1, 1),
                 (struct zone){click_timeline, scroll_timeline,
                               first + ((uint64_t)x * length + cells / 2) / cells});
    }
}
