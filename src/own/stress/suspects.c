/* suspects.c: finds the conditions whose switching off makes the answer right. */
#include "own/stress/stress.h"

#include <stdlib.h>

/* The failing inputs are small, so a run that takes far longer with a condition off is hopeless. */
#define LEAST_SECONDS 0.3
#define TIMES_AS_LONG 20

static struct own_plan plan_for(const struct duel *duel, const struct trial *failure)
{
    return (struct own_plan){
        .seconds = MIN(MAX(TIMES_AS_LONG * failure->seconds, LEAST_SECONDS), duel->mine->seconds)};
}

/* Returns the RULE()s that mend this failure. Those whose run is too slow are added to `hopeless`,
 * and are not tried again. */
static unsigned try_conditions(const struct duel *duel, const struct trial *failure,
                               unsigned *hopeless)
{
    struct own_input input = trial_input(failure, duel->mine);
    struct own_task tasks[MAX_CONDITIONS];
    int count = 0;
    for (int i = 0; i < own_outline(duel->mine)->condition_count; i++)
        if (own_firings(own_outline(duel->mine), failure->totals.fired, i) &&
            !(*hopeless & RULE(i + 1))) {
            tasks[count] = (struct own_task){.input = &input, .plan = plan_for(duel, failure)};
            tasks[count++].plan.off = RULE(i + 1);
        }
    own_batch_run(tasks, count);
    unsigned mending = 0;
    for (int i = 0; i < count; i++) {
        enum trial_verdict verdict = trial_judge(duel, failure, tasks[i].job);
        mending |= verdict == VERDICT_PASSED ? tasks[i].plan.off : 0;
        *hopeless |= verdict == VERDICT_TOO_SLOW ? tasks[i].plan.off : 0;
    }
    own_batch_free(tasks, count);
    return mending;
}

static bool is_mended_from(const struct duel *duel, const struct trial *failure, int condition,
                           uint64_t step)
{
    struct own_input input = trial_input(failure, duel->mine);
    struct own_plan plan = plan_for(duel, failure);
    plan.flip = step;
    plan.flipped_rule = condition + 1;
    struct own_job *job = own_job_run(&input, plan);
    bool mended = trial_judge(duel, failure, job) == VERDICT_PASSED;
    own_job_free(job);
    return mended;
}

/* If the answer is right with the condition off from one of its firings on, but wrong with it off
 * from the next, then that firing loses the answer. A binary search finds such a pair. */
static uint64_t find_losing_step(const struct duel *duel, const struct trial *failure,
                                 int condition)
{
    struct own_input input = trial_input(failure, duel->mine);
    uint64_t window = duel->mine->build->language->spacing;
    struct own_job *job = own_job_run(&input, (struct own_plan){.last = window, .to = window});
    uint64_t *firings = xcalloc(job->recording.step_count + 1, sizeof *firings);
    size_t count = 0, low = 0;
    for (size_t i = 0; i < job->recording.step_count; i++)
        if (job->recording.steps[i].kind == 'c' && job->recording.steps[i].which == condition)
            firings[count++] = job->recording.steps[i].number;
    own_job_free(job);
    for (size_t high = count; high - low > 1;) {
        size_t middle = (low + high) / 2;
        *(is_mended_from(duel, failure, condition, firings[middle]) ? &low : &high) = middle;
    }
    uint64_t step = low + 1 < count || count == failure->totals.fired[condition] ? firings[low] : 0;
    free(firings);
    return step;
}

void stress_find_suspects(const struct duel *duel, struct stress *stress)
{
    int mends[MAX_CONDITIONS] = {0}, tried = 0;
    unsigned hopeless = 0, mend_first = 0;
    for (; tried < stress->failure_count && stress->failures[tried].verdict != VERDICT_TOO_SLOW;
         tried++) {
        unsigned mending = try_conditions(duel, &stress->failures[tried], &hopeless);
        mend_first = tried ? mend_first : mending;
        for (int i = 0; i < MAX_CONDITIONS; i++)
            mends[i] += !!(mending & RULE(i + 1));
    }
    /* A condition that mends fewer than half of the inputs probably does so by chance. */
    int least = (tried + 1) / 2;
    for (int wanted = tried; wanted >= MAX(least, 1); wanted--)
        for (int i = 0; i < MAX_CONDITIONS && stress->suspect_count < MOST_SUSPECTS; i++)
            if (mends[i] == wanted)
                stress->suspects[stress->suspect_count++] = (struct suspect){i, wanted};
    stress->studied = tried;
    if (stress->suspect_count && mend_first & RULE(stress->suspects[0].condition + 1))
        stress->step = find_losing_step(duel, &stress->failures[0], stress->suspects[0].condition);
}
