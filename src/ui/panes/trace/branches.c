/* branches.c: the tree of a recorded queue, as an outline. */
#include "trace/replay.h"
#include "ui/panes/tree/picture.h"

static bool suits(const struct setup *setup)
{
    return replay_trace(setup) && replay_trace(setup)->has_pedigree && !walks_a_tree(setup);
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {30, 8}, .ideal = {44, 24}};
}

static void draw(const struct view *view, struct area area)
{
    struct tree_view tree = {.source = tree_source_trace(view->run, view->arena),
                             .room = VIEW_NODES,
                             .siblings = CLAMP(area.height / 2, 4, 12)};
    if (tree.source)
        draw_as_outline(view, &tree, area);
}

const struct pane pane_branches = {
    .id = "branches", .suits = suits, .shows_traces = true, .wants = wants, .draw = draw};
