#include "analysis/changes.h"

#include <string.h>

enum { MOST_SIBLINGS = 64 };

struct counterpart counterpart_of_top(const struct player *old)
{
    return (struct counterpart){COUNTERPART_FOUND,
                                tree_top(old->tree, timeline_lead(old->timeline))};
}

struct counterpart counterpart_of(const struct player *old, const struct counterpart *parent,
                                  const struct branch *branch)
{
    if (parent->kind != COUNTERPART_FOUND)
        return *parent;
    if (parent->branch.rule)
        return (struct counterpart){.kind = COUNTERPART_ABSENT};
    const struct run *lead = timeline_lead(old->timeline);
    struct branch above = parent->branch;
    struct counterpart found = {0};
    tree_count_children(old->tree, &above);
    uint64_t seen = 0;
    for (uint64_t reach = above.step;
         seen < MIN(above.children, MOST_SIBLINGS) && reach < CHANGES_STEPS; seen++) {
        struct branch child = tree_child(old->tree, lead, &above, seen);
        reach = child.end;
        if (strcmp(child.label, branch->label) != 0)
            continue;
        if (child.move == branch->move)
            return (struct counterpart){COUNTERPART_FOUND, child};
        if (!found.kind)
            found = (struct counterpart){COUNTERPART_FOUND, child};
    }
    bool listed = seen == above.children && (!above.open || timeline_complete(old->timeline));
    return found.kind || !listed ? found : (struct counterpart){.kind = COUNTERPART_ABSENT};
}

enum change change_from(const struct counterpart *counterpart, const struct branch *branch)
{
    bool was_node = counterpart->kind == COUNTERPART_FOUND && !counterpart->branch.rule;
    if (counterpart->kind == COUNTERPART_UNKNOWN || was_node == !branch->rule)
        return CHANGE_NONE;
    return was_node ? CHANGE_VANISHED : CHANGE_APPEARED;
}
