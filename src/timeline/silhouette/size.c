#include "timeline/silhouette/size.h"

#include "platform/clock.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_VISITS = 100000, /* a deep tree gets fewer samples on each level */
    LEAST_RATIO = 2       /* estimates that are closer than this may differ only by chance */
};
#define AGREEMENT 0.03

/* Returns NULL if the time ran out first. */
static struct profile *finish_survey(struct survey *survey, double deadline)
{
    struct profile *found = NULL;
    while (!found && clock_seconds() < deadline)
        found = survey_work(survey);
    return found;
}

/* One survey is enough for a regular tree. Otherwise it is repeated with more samples and with the
 * last one as its guide, until two agree or the samples have run out. */
bool estimate_size(struct estimate *estimate, struct survey *survey, struct walker *walker,
                   double deadline)
{
    static const int samples[] = {256, 512, 2048};
    while (!estimate->done) {
        const struct profile *last = estimate->profile;
        int most = MAX(MOST_VISITS / (last ? last->deepest + 1 : 1), samples[0]);
        if (!survey->state)
            *survey = (struct survey){walker,
                                      {DEEPEST_LEVEL + 1, 1},
                                      MIN(samples[estimate->surveys], most),
                                      (uint64_t)estimate->surveys + 1,
                                      .sorts = true,
                                      .guide = last};
        struct profile *found = finish_survey(survey, deadline);
        if (!found)
            return false;
        bool agree =
            last && fabs(found->nodes[FATE_SEARCHED] / last->nodes[FATE_SEARCHED] - 1) < AGREEMENT;
        free(estimate->profile);
        estimate->profile = found;
        estimate->done =
            ++estimate->surveys == COUNT(samples) || found->exact || !found->irregular || agree;
    }
    return true;
}

struct baseline {
    const struct run *origin;
    int limit, count;
    double seconds_counting;
    struct stage {
        unsigned on;
        int next_rule; /* the rule that leads from this tree to the next, or to the drawn one */
        struct run *run;
        struct walker *walker;
        struct survey survey;
        struct estimate size;
    } stages[MAX_RULES];
};

struct baseline *baseline_new(const struct run *origin, int limit)
{
    struct baseline *baseline = xcalloc(1, sizeof *baseline);
    unsigned shaping = setup_shaping_rules(origin->setup),
             on = shaping & setup_family(origin->setup, MISTAKE);
    baseline->origin = origin;
    baseline->limit = limit;
    for (int rule = 1; rule < MAX_RULES; rule++)
        if (shaping & ~on & RULE(rule)) {
            baseline->stages[baseline->count++] = (struct stage){.on = on, .next_rule = rule};
            on |= RULE(rule);
        }
    return baseline;
}

void baseline_free(struct baseline *baseline)
{
    for (int i = 0; baseline && i < baseline->count; i++) {
        struct stage *stage = &baseline->stages[i];
        survey_stop(&stage->survey);
        if (stage->walker)
            stage->walker->free(stage->walker);
        run_free(stage->run);
        free(stage->size.profile);
    }
    free(baseline);
}

/* A stage needs a run of its own, because an ordering may sort the input before the search. */
static void start_stage(const struct baseline *baseline, struct stage *stage)
{
    struct setup setup = *baseline->origin->setup;
    setup.on = stage->on;
    stage->run = run_start(&setup, baseline->origin->shared->source, false);
    stage->walker = stage->run->engine->walker(stage->run, stage->on, baseline->limit);
}

static double nodes_of(const struct stage *stage)
{
    return stage->size.profile->nodes[FATE_SEARCHED];
}

/* Whether a count would add nothing. */
static bool is_counted(const struct stage *stage)
{
    return stage->size.profile->exact || stage->size.profile->truncated;
}

bool baseline_can_count(const struct baseline *baseline, double most)
{
    bool lacking = false;
    for (const struct stage *stage = baseline->stages; stage < baseline->stages + baseline->count;
         stage++) {
        if (!stage->size.done || (!is_counted(stage) && nodes_of(stage) > most))
            return false;
        lacking |= !is_counted(stage);
    }
    return lacking && baseline->seconds_counting < MOST_COUNTING_SECONDS;
}

bool baseline_work(struct baseline *baseline, double most, double deadline)
{
    struct stage *stage, *end = baseline->stages + baseline->count;
    for (stage = baseline->stages; stage < end; stage++) {
        if (!stage->run && clock_seconds() > deadline)
            return false;
        if (!stage->run)
            start_stage(baseline, stage);
        if (!estimate_size(&stage->size, &stage->survey, stage->walker, deadline))
            return false;
    }
    for (stage = baseline->stages; stage < end && baseline_can_count(baseline, most); stage++) {
        if (is_counted(stage))
            continue;
        if (!stage->survey.state)
            stage->survey = (struct survey){stage->walker, .levels = {0, 1}};
        double start = clock_seconds();
        struct profile *found = finish_survey(&stage->survey, deadline);
        baseline->seconds_counting += clock_seconds() - start;
        if (!found)
            return false;
        free(stage->size.profile);
        stage->size.profile = found;
    }
    return true;
}

void baseline_settle(const struct baseline *baseline, struct silhouette_counts *counts)
{
    if (baseline->count && !baseline->stages[baseline->count - 1].size.done)
        return;
    counts->whole = counts->total;
    counts->whole_is_exact = counts->exact;
    for (int i = baseline->count; i--;) {
        const struct stage *stage = &baseline->stages[i];
        double nodes = nodes_of(stage);
        counts->whole_is_exact &= stage->size.profile->exact;
        /* Of a truncated tree, two orders of the same moves leave out different parts. */
        bool differs = !stage->size.profile->truncated &&
                       MAX(nodes, counts->whole) >= LEAST_RATIO * MIN(nodes, counts->whole);
        if (counts->whole_is_exact || differs) {
            counts->reshaped[stage->next_rule] = nodes - counts->whole;
            counts->whole = nodes;
        }
    }
}
