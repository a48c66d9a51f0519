#include "ui/mouse.h"

#include "ui/actions.h"
#include "ui/question.h"

static struct stage *touched(struct screen *screen)
{
    struct stage *stage = (struct stage *)screen;
    buf_cut(&stage->notice, 0);
    return stage;
}

static void zoom_pane(struct screen *screen, uint64_t index)
{
    struct stage *stage = touched(screen);
    bool zoomed = stage->zoomed;
    stage_focus(stage, zoomed ? NO_FOCUS : (int)index);
    stage->zoomed = !zoomed;
}

static void scroll_pane(struct screen *screen, uint64_t index, int by)
{
    struct stage *stage = touched(screen);
    const struct pane *pane = stage->panes[index];
    bool focused = stage->focus == (int)index;
    if (question_open(stage)) /* a step would give the answer away */
        return;
    if (!pane->key || (pane == &pane_tree && !focused)) {
        act_step(stage, by);
        return;
    }
    if (!focused)
        stage_focus(stage, (int)index);
    pane->key(stage, by > 0 ? PRESS_DOWN : PRESS_UP);
}

void mouse_pane(struct stage *stage, int index, struct area frame)
{
    zone_add(&stage->screen, frame, (struct zone){.wheel = scroll_pane, .value = (uint64_t)index});
    zone_add(&stage->screen, area_row(frame, 0),
             (struct zone){.click = zoom_pane, .value = (uint64_t)index});
}

void mouse_zone(const struct view *view, struct area area, struct zone zone)
{
    if (view->stage && view->player == stage_player(view->stage))
        zone_add(&view->stage->screen, area, zone);
}

static void click_node(struct screen *screen, uint64_t step)
{
    struct stage *stage = touched(screen);
    int index = 0;
    while (index < stage->pane_count && stage->panes[index] != &pane_tree &&
           stage->panes[index] != &pane_outline)
        index++;
    if (stage->lab.twin || index == stage->pane_count ||
        (stage->browsing.run && stage->browsing.run->tally.steps == step)) {
        stage_focus(stage, stage->zoomed ? stage->focus : NO_FOCUS);
        stage_go_step(stage, step);
        return;
    }
    if (!stage->zoomed)
        stage_focus(stage, index);
    stage->playing = false;
    timeline_seek(stage_player(stage)->timeline, &stage->browsing.run, step);
}

void mouse_node(const struct view *view, struct area area, uint64_t step)
{
    mouse_zone(view, area, (struct zone){.click = click_node, .value = step});
}

static void click_timeline(struct screen *screen, uint64_t step)
{
    stage_go_step(touched(screen), step);
}

static void scroll_timeline(struct screen *screen, uint64_t unused, int by)
{
    act_step(touched(screen), by);
}

void draw_timeline(struct stage *stage, struct area row)
{
    const struct player *player = stage_player(stage);
    uint64_t first = timeline_origin(player->timeline)->tally.steps;
    uint64_t length = timeline_lead(player->timeline)->tally.steps - first,
             cells = (uint64_t)row.width - 1;
    if (stage->asking.state == ASKING || player == stage->preview || row.width < 2)
        return;
    uint64_t done = player->now->tally.steps - first;
    int knob = length ? (int)((done * cells + length / 2) / length) : 0;
    for (int x = 0; x < row.width; x++) {
        draw_char(row, x, 0, x <= knob ? INK_TITLE : INK_DIM,
                  x < knob    ? U'━'
                  : x == knob ? U'■'
                              : U'─');
        zone_add(&stage->screen, area_part(row, x, 0, 1, 1),
                 (struct zone){click_timeline, scroll_timeline,
                               first + ((uint64_t)x * length + cells / 2) / cells});
    }
}
