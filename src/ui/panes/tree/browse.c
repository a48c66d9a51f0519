#include "ui/panes/tree/browse.h"

#include <string.h>

static void point_at(struct viewer *viewer, uint64_t step)
{
    timeline_seek(viewer_player(viewer)->timeline, &viewer->browsing.run, step);
}

static struct branch under_cursor(struct viewer *viewer, int up)
{
    struct player *player = viewer_player(viewer);
    const struct run *run = viewer->browsing.run;
    struct branch branch = tree_along(player->tree, player->now, run, tree_focus_depth(run) - up);
    tree_count_children(player->tree, &branch);
    return branch;
}

/* Starts on the node of the present step; between rounds, on the last round. */
static bool put_down(struct viewer *viewer)
{
    struct player *player = viewer_player(viewer);
    struct branch top = tree_top(player->tree, player->now);
    if (!viewer->browsing.run && top.children > top.index) {
        int depth = MAX(tree_focus_depth(player->now), top.depth + 1);
        viewer->playing = false;
        point_at(viewer, tree_along(player->tree, player->now, player->now, depth).step);
    }
    return viewer->browsing.run;
}

static void set_fold(struct browsing *browsing, uint64_t step, bool open)
{
    int at = 0;
    while (at < browsing->fold_count && browsing->folds[at].step != step)
        at++;
    if (at == MAX_FOLDS) /* the oldest is forgotten */
        memmove(browsing->folds, browsing->folds + 1, (size_t)--at * sizeof *browsing->folds);
    browsing->folds[at] = (struct fold){step, open};
    browsing->fold_count = MAX(browsing->fold_count, at + 1);
}

static void go_to_child(struct viewer *viewer, const struct branch *parent, uint64_t index)
{
    struct player *player = viewer_player(viewer);
    uint64_t least = parent->depth == timeline_origin(player->timeline)->depth ? parent->index : 0;
    if (index >= least && index < parent->children)
        point_at(viewer, tree_child(player->tree, player->now, parent, index).step);
}

static void go_down(struct viewer *viewer, const struct branch *here)
{
    if (here->rule && viewer_player(viewer)->savings && viewer->asking.state != ASKING) {
        viewer_enter_ghost(viewer, here->step, here->rule);
        return;
    }
    set_fold(&viewer->browsing, here->step, true);
    go_to_child(viewer, here, 0);
}

static int as_in_tree(int key, bool outline)
{
    static const int turned[] = {PRESS_UP, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT};
    return outline && key >= PRESS_LEFT && key <= PRESS_DOWN ? turned[key - PRESS_LEFT] : key;
}

bool browse_key(struct viewer *viewer, int key, bool outline)
{
    key = as_in_tree(key, outline);
    bool ours = !key || (key >= PRESS_LEFT && key <= PRESS_DOWN) || key == PRESS_ENTER ||
                key == ' ' || key == '@';
    if (!ours || !put_down(viewer))
        return false;
    struct branch here = under_cursor(viewer, 0), parent = under_cursor(viewer, 1);
    const struct browsing *browsing = &viewer->browsing;
    uint64_t source = browsing->run->event.source;
    bool rooted = parent.depth == timeline_origin(viewer_player(viewer)->timeline)->depth;
    if (key == PRESS_LEFT || key == PRESS_RIGHT) {
        go_to_child(viewer, &parent, key == PRESS_LEFT ? here.index - 1 : here.index + 1);
    } else if (key == PRESS_UP && !rooted) {
        point_at(viewer, parent.step);
    } else if (key == PRESS_DOWN) {
        go_down(viewer, &here);
    } else if (key == '@' && source && !viewer->ghost) {
        point_at(viewer, source);
    } else if (key == ' ') {
        bool open = false;
        for (int i = 0; i < browsing->fold_count; i++)
            open |= browsing->folds[i].step == here.step && browsing->folds[i].open;
        set_fold(&viewer->browsing, here.step, !open);
    } else if (key == PRESS_ENTER) {
        viewer_focus(viewer, NO_FOCUS);
        viewer_go_step(viewer, here.step);
    }
    return true;
}
