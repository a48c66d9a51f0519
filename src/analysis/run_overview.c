#include "analysis/run_overview.h"

#include <stdlib.h>

enum { WATCHED = 4096 }; /* steps before each sample that are looked at one by one */

struct run_overview *run_overview_new(const struct timeline *timeline)
{
    struct run_overview *overview = xcalloc(1, sizeof *overview);
    overview->first = timeline_origin(timeline)->tally.steps;
    overview->last = timeline_lead(timeline)->tally.steps;
    overview->count = (int)MIN(overview->last - overview->first, OVERVIEW_SAMPLES);
    overview->exact = overview->last - overview->first <= (uint64_t)OVERVIEW_SAMPLES * WATCHED;
    overview->run = run_clone(timeline_origin(timeline));
    return overview;
}

void run_overview_free(struct run_overview *overview)
{
    if (overview)
        run_free(overview->run);
    free(overview);
}

/* Adds the steps up to `until` to the counts by depth. Each of them stands for `weight` steps. */
static void watch(struct run_overview *overview, uint64_t until, double weight)
{
    struct run *run = overview->run;
    for (uint64_t nodes = run->tally.nodes; run->tally.steps < until && run_step(run);
         nodes = run->tally.nodes) {
        int depth = CLAMP(run->event.depth, 0, OVERVIEW_DEPTHS - 1);
        bool cut = run->event.kind == EVENT_CUT;
        overview->strata[depth].nodes += weight * (double)(run->tally.nodes - nodes);
        overview->strata[depth].cuts[run->event.rule] += cut ? weight : 0;
        if (cut || run->tally.nodes > nodes)
            overview->deepest = MAX(overview->deepest, depth);
    }
}

bool run_overview_work(struct run_overview *overview, struct timeline *timeline)
{
    if (overview->taken == overview->count)
        return false;
    struct sample *sample = &overview->samples[overview->taken++];
    struct tally before = overview->run->tally;
    uint64_t span = overview->last - overview->first, count = (uint64_t)overview->count,
             taken = (uint64_t)overview->taken;
    sample->step = overview->first + span / count * taken + span % count * taken / count;
    uint64_t length = sample->step - before.steps, watched = MIN(length, WATCHED);
    timeline_seek(timeline, &overview->run, sample->step - watched);
    watch(overview, sample->step, (double)length / (double)watched);

    const struct run *run = overview->run;
    sample->depth = MIN(run->engine->level ? run->depth : run->event.depth, OVERVIEW_DEPTHS - 1);
    for (int depth = 0; run->engine->level && depth <= sample->depth; depth++)
        sample->path[depth] = run->engine->level(run, depth).start;
    overview->deepest = MAX(overview->deepest, sample->depth);
    sample->solved = run->tally.solutions > before.solutions;
    for (int rule = 1; rule < MAX_RULES; rule++)
        if (run->tally.cuts[rule] - before.cuts[rule] >
            run->tally.cuts[sample->rule] - before.cuts[sample->rule])
            sample->rule = rule;
    return true;
}
