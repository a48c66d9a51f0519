#include "timeline/heirs.h"

#include <stdlib.h>
#include <string.h>

static void adopt(struct heirs *heirs, size_t node)
{
    size_t had = heirs->room;
    RESERVE(heirs->is_heir, heirs->room, node + 1);
    memset(heirs->is_heir + had, 0, heirs->room - had);
    heirs->is_heir[node] = true;
}

static bool is_heir(const struct heirs *heirs, size_t node)
{
    return node < heirs->room && heirs->is_heir[node];
}

/* If the step was about no one node, as when a whole search was refused, node 0 is adopted, and
 * with it every source. */
void heirs_start(struct heirs *heirs, const struct run *run)
{
    struct lineage lineage = run->engine->lineage(run);
    adopt(heirs, lineage.node);
    if (!lineage.parent && run->tally.steps == 1)
        adopt(heirs, 0);
    heirs->waiting = run->event.kind == EVENT_PUSH;
    heirs->popped = run->event.kind == EVENT_POP;
}

bool heirs_follow(struct heirs *heirs, struct run *run, int steps)
{
    while (steps-- && run_step(run)) {
        struct lineage lineage = run->engine->lineage(run);
        enum event_kind kind = run->event.kind;
        bool taken =
            lineage.node && (kind == EVENT_POP || kind == EVENT_CUT || kind == EVENT_REJECT);
        if (kind == EVENT_PUSH && is_heir(heirs, lineage.parent)) {
            adopt(heirs, lineage.node);
            heirs->waiting++;
        } else if (taken && is_heir(heirs, lineage.node)) {
            heirs->waiting--;
            heirs->popped += kind == EVENT_POP;
        } else if (taken && !heirs->waiting) {
            return true;
        }
    }
    return run->status == RUN_COMPLETE;
}

void heirs_free(struct heirs *heirs)
{
    free(heirs->is_heir);
    *heirs = (struct heirs){0};
}
