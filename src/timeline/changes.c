#include "timeline/changes.h"

#include <string.h>

enum { MOST_SIBLINGS = 64 };

struct counterpart counterpart_of_top(const struct player *old)
{
    return (struct counterpart){COUNTERPART_FOUND,
                                tree_top(old->tree, timeline_lead(old->timeline))};
}

struct counterpart counterpart_of(const struct player *old, struct counterpart *parent,
                                  const struct tree_node *node)
{
    if (parent->kind != COUNTERPART_FOUND)
        return *parent;
    if (parent->node.rule)
        return (struct counterpart){.kind = COUNTERPART_ABSENT};
    const struct run *lead = timeline_lead(old->timeline);
    struct counterpart found = {0};
    if (parent->node.id >= CHANGES_STEPS)
        return found;
    tree_count_children(old->tree, &parent->node); /* its other children need not count again */
    struct tree_node above = parent->node;
    uint64_t seen = 0;
    for (uint64_t last_step = above.id;
         seen < MIN(above.children, MOST_SIBLINGS) && last_step < CHANGES_STEPS; seen++) {
        struct tree_node child = tree_child(old->tree, lead, &above, seen);
        last_step = child.end;
        if (strcmp(child.label, node->label) != 0)
            continue;
        if (child.move == node->move)
            return (struct counterpart){COUNTERPART_FOUND, child};
        if (!found.kind)
            found = (struct counterpart){COUNTERPART_FOUND, child};
    }
    bool listed = seen == above.children && (!above.open || timeline_complete(old->timeline));
    return found.kind || !listed ? found : (struct counterpart){.kind = COUNTERPART_ABSENT};
}

enum change change_from(const struct counterpart *counterpart, const struct tree_node *node)
{
    bool was_node = counterpart->kind == COUNTERPART_FOUND && !counterpart->node.rule;
    if (counterpart->kind == COUNTERPART_UNKNOWN || was_node == !node->rule)
        return CHANGE_NONE;
    return was_node ? CHANGE_VANISHED : CHANGE_APPEARED;
}
