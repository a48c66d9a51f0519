#include "timeline/descendants.h"

#include <stdlib.h>
#include <string.h>

static void adopt(struct descendants *descendants, size_t node)
{
    size_t had = descendants->room;
    RESERVE(descendants->is_heir, descendants->room, node + 1);
    memset(descendants->is_heir + had, 0, descendants->room - had);
    descendants->is_heir[node] = true;
}

static bool is_heir(const struct descendants *descendants, size_t node)
{
    return node < descendants->room && descendants->is_heir[node];
}

/* If the step was about no one node, as when a whole search was refused, node 0 is adopted, and
 * with it every source. */
void descendants_start(struct descendants *descendants, const struct run *run)
{
    struct lineage lineage = run->engine->lineage(run);
    adopt(descendants, lineage.node);
    if (!lineage.parent && run->tally.steps == 1)
        adopt(descendants, 0);
    descendants->waiting = run->event.kind == EVENT_PUSH;
    descendants->popped = run->event.kind == EVENT_POP;
}

bool descendants_follow(struct descendants *descendants, struct run *run, int steps)
{
    while (steps-- && run_step(run)) {
        struct lineage lineage = run->engine->lineage(run);
        enum event_kind kind = run->event.kind;
        bool taken =
            lineage.node && (kind == EVENT_POP || kind == EVENT_CUT || kind == EVENT_REJECT);
        if (kind == EVENT_PUSH && is_heir(descendants, lineage.parent)) {
            adopt(descendants, lineage.node);
            descendants->waiting++;
        } else if (taken && is_heir(descendants, lineage.node)) {
            descendants->waiting--;
            descendants->popped += kind == EVENT_POP;
        } else if (taken && !descendants->waiting) {
            return true;
        }
    }
    return run->status == RUN_COMPLETE;
}

void descendants_free(struct descendants *descendants)
{
    free(descendants->is_heir);
    *descendants = (struct descendants){0};
}
