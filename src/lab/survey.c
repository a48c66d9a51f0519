#include "lab/survey.h"

#include <stdlib.h>

enum { WATCHED = 4096 }; /* steps before each sample that are looked at one by one */

struct survey *survey_new(const struct timeline *timeline)
{
    struct survey *survey = xcalloc(1, sizeof *survey);
    survey->first = timeline_origin(timeline)->tally.steps;
    survey->last = timeline_lead(timeline)->tally.steps;
    survey->count = (int)MIN(survey->last - survey->first, SURVEY_SAMPLES);
    survey->exact = survey->last - survey->first <= (uint64_t)SURVEY_SAMPLES * WATCHED;
    survey->run = run_clone(timeline_origin(timeline));
    return survey;
}

void survey_free(struct survey *survey)
{
    if (survey)
        run_free(survey->run);
    free(survey);
}

/* Each step that is watched stands for `weight` steps. */
static void watch(struct survey *survey, uint64_t until, double weight)
{
    struct run *run = survey->run;
    for (uint64_t nodes = run->tally.nodes; run->tally.steps < until && run_step(run);
         nodes = run->tally.nodes) {
        int depth = CLAMP(run->event.depth, 0, SURVEY_DEPTHS - 1);
        bool cut = run->event.kind == EVENT_CUT;
        survey->strata[depth].nodes += weight * (double)(run->tally.nodes - nodes);
        survey->strata[depth].cuts[run->event.rule] += cut ? weight : 0;
        if (cut || run->tally.nodes > nodes)
            survey->deepest = MAX(survey->deepest, depth);
    }
}

bool survey_work(struct survey *survey, struct timeline *timeline)
{
    if (survey->taken == survey->count)
        return false;
    struct sample *sample = &survey->samples[survey->taken++];
    struct tally before = survey->run->tally;
    uint64_t span = survey->last - survey->first, count = (uint64_t)survey->count,
             taken = (uint64_t)survey->taken;
    sample->step = survey->first + span / count * taken + span % count * taken / count;
    uint64_t length = sample->step - before.steps, watched = MIN(length, WATCHED);
    timeline_seek(timeline, &survey->run, sample->step - watched);
    watch(survey, sample->step, (double)length / (double)watched);

    const struct run *run = survey->run;
    sample->depth = MIN(run->engine->level ? run->depth : run->event.depth, SURVEY_DEPTHS - 1);
    for (int depth = 0; run->engine->level && depth <= sample->depth; depth++)
        sample->path[depth] = run->engine->level(run, depth).start;
    survey->deepest = MAX(survey->deepest, sample->depth);
    sample->solved = run->tally.solutions > before.solutions;
    for (int rule = 1; rule < MAX_RULES; rule++)
        if (run->tally.cuts[rule] - before.cuts[rule] >
            run->tally.cuts[sample->rule] - before.cuts[sample->rule])
            sample->rule = rule;
    return true;
}
