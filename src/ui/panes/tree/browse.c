#include "ui/panes/tree/browse.h"

#include "timeline/tree_view.h"

const struct pane_state browse_state = {.size = sizeof(struct folds), .of_shown_run = true};

static bool has_cursor(const struct view *view)
{
    return view->run != view->player->now;
}

/* The step of the node under the cursor, or 0 if the tree is empty. A new cursor starts on the
 * present node. Between iterations it starts on the root of the last one. */
static uint64_t cursor_step(const struct view *view)
{
    const struct player *player = view->player;
    struct tree_node top = tree_top(player->tree, player->now);
    int depth = MAX(tree_focus_depth(player->now), top.depth + 1);
    if (has_cursor(view))
        return view->run->tally.steps;
    return top.children > top.index ? tree_along(player->tree, player->now, player->now, depth).id
                                    : 0;
}

static struct tree_node above_cursor(const struct player *player, const struct run *cursor,
                                     int levels)
{
    struct tree_node node =
        tree_along(player->tree, player->now, cursor, tree_focus_depth(cursor) - levels);
    tree_count_children(player->tree, &node);
    return node;
}

/* The step of the parent's child number `index`, or `otherwise` if there is no such child. */
static uint64_t child_step(const struct player *player, const struct tree_node *parent,
                           uint64_t index, uint64_t otherwise)
{
    uint64_t least = parent->depth == timeline_origin(player->timeline)->depth ? parent->index : 0;
    return index >= least && index < parent->children
               ? tree_child(player->tree, player->now, parent, index).id
               : otherwise;
}

struct command browse_key(const struct view *view, void *state, int key)
{
    const struct player *player = view->player;
    bool ours = !key || (key >= PRESS_LEFT && key <= PRESS_DOWN) || key == PRESS_ENTER ||
                key == ' ' || key == '@';
    uint64_t step = ours ? cursor_step(view) : 0;
    if (!step)
        return UNUSED_KEY;
    struct run *cursor = NULL;
    timeline_seek(player->timeline, &cursor, step);
    struct tree_node here = above_cursor(player, cursor, 0),
                     parent = above_cursor(player, cursor, 1);
    uint64_t source = cursor->event.source;
    run_free(cursor);
    if (key == PRESS_ENTER)
        return COMMAND(GO, .step = here.id);
    if (key == PRESS_DOWN && here.rule && player->savings && !view->asking)
        return COMMAND(ENTER_GHOST, .index = here.rule, .step = here.id);
    const struct fold *fold = folds_find(state, here.id);
    if (key == PRESS_DOWN || key == ' ')
        folds_set(state, here.id, key == PRESS_DOWN || !fold || !fold->open);
    if (key == PRESS_LEFT || key == PRESS_RIGHT)
        step =
            child_step(player, &parent, key == PRESS_LEFT ? here.index - 1 : here.index + 1, step);
    else if (key == PRESS_DOWN)
        step = child_step(player, &here, 0, step);
    else if (key == PRESS_UP && parent.depth > timeline_origin(player->timeline)->depth)
        step = parent.id;
    else if (key == '@' && source && !view->context.in_ghost)
        step = source;
    return COMMAND(POINT_AT, .step = step);
}

struct command browse_click(const struct view *view, uint64_t step)
{
    bool again = has_cursor(view) && view->run->tally.steps == step;
    return view->paired || again ? COMMAND(GO, .step = step) : COMMAND(POINT_AT, .step = step);
}
