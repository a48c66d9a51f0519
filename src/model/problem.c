#include "model/problem.h"

#include <stdio.h>

#define EVENT_ID(name, id) id,
const char *const event_ids[EVENT_KIND_COUNT] = {EVENT_KINDS(EVENT_ID)};

const char *const family_ids[FAMILIES] = {"feasibility", "optimality", "redundancy", "ordering",
                                          "memo",        "bounds",     "mistake"};

const char *const goal_ids[GOAL_COUNT + 1] = {"first", "best", "all", "count"};

void ranking_add(struct ranking *ranking, const char *label, double score, bool chosen)
{
    if (ranking->count == MAX_RANKED)
        return;
    struct ranked *item = &ranking->items[ranking->count++];
    *item = (struct ranked){.score = score, .chosen = chosen};
    snprintf(item->label, sizeof item->label, "%s", label);
}
