#include "own/stress/stress.h"

#include "base/messages.h"
#include "base/rng.h"
#include "platform/clock.h"
#include "platform/machine.h"

#include <stdlib.h>

/* A stage of the search ends after its usual time, unless it has had few seeds by then, as on a
 * busy machine. The second stage follows the first failure, in the hope of a smaller one. */
enum { MOST_SEEDS = 5000 };
static const struct stage {
    double usual_seconds, longest_seconds;
    int few_seeds, most_seeds;
} first_stage = {10, 40, 300, MOST_SEEDS}, second_stage = {3, 12, 150, 600};
enum { SEEDS_FOR_A_SIZE = 12, REPEATS_WHEN_DRY = 40, SKIPS_BEFORE_GIVING_UP = 12 };
enum { LONGEST_INPUT = 1 << 20 };
/* Our inputs stop growing once the user's program takes this share of its time, since a program
 * that is right but slow should not be driven into a time-out. */
#define COMFORTABLE_SHARE 0.2

struct hunt {
    const struct duel *duel;
    struct stress *stress;
    int seeds, repeats; /* `repeats` counts the latest inputs in a row that were not new */
    uint64_t *seen;     /* the hashes of the inputs so far */
    int seen_count, largest_size;
    struct buf skipped; /* why the latest input that could not be judged was not */
    double started;     /* of this stage */
    int seeds_before;   /* this stage */
};

int stress_judged(const struct stress *stress)
{
    int count = 0;
    for (int verdict = 0; verdict <= VERDICT_TOO_SLOW; verdict++)
        count += stress->verdicts[verdict];
    return count;
}

/* The sizes rise in turn. After that, or after a failure, any size up to the largest may come. */
static void make_random(struct hunt *hunt, struct trial *trial, int number)
{
    const struct problem *problem = hunt->duel->maker;
    struct rng rng = {rng_mix(trial->seed)};
    int rising = problem->sizes.least + number / SEEDS_FOR_A_SIZE;
    trial->size = rising <= hunt->largest_size
                      ? rising
                      : rng_between(&rng, problem->sizes.least, hunt->largest_size);
    problem->random(&rng, trial->size, &trial->input);
}

static bool run_generator(const struct own_program *generator, struct trial *trials, int count,
                          struct error *err)
{
    struct own_input nothing = {.program = generator, .bytes = ""};
    struct own_task tasks[MOST_TRIALS_AT_ONCE];
    char seeds[MOST_TRIALS_AT_ONCE][FORMAT_SIZE];
    for (int i = 0; i < count; i++)
        tasks[i] =
            (struct own_task){.input = &nothing,
                              .plan = {.seed = trials[i].seed,
                                       .argument = format_into(
                                           seeds[i], "%llu", (unsigned long long)trials[i].seed)}};
    own_batch_run(tasks, count);
    bool ok = true;
    for (int i = 0; i < count && ok; i++) {
        const struct buf *output = &tasks[i].job->output;
        struct buf fault = {0};
        struct arena arena = {0};
        if (!own_job_finished(tasks[i].job))
            write_ending(tasks[i].job, &fault);
        else if (!output->length || output->length > LONGEST_INPUT)
            SAY(&fault, output->length ? "stress.endings.output" : "stress.endings.silent");
        else
            buf_add(&trials[i].input,
                    own_input_new(generator, output->data, output->length, &arena).bytes);
        ok = !fault.length || FAIL(err, (struct source_pos){.file = generator->build->source.path},
                                   "stress.bad-generator", "seed", seeds[i], "fault", fault.data);
        buf_free(&fault);
        arena_free(&arena);
    }
    own_batch_free(tasks, count);
    return ok;
}

/* An input is not worth a run if it has had one, or if it could not be among the kept failures. */
static bool is_worth_a_run(struct hunt *hunt, const struct trial *trial)
{
    const struct stress *stress = hunt->stress;
    uint64_t hash = 0;
    for (size_t i = 0; i < trial->input.length; i++)
        hash = rng_mix(hash + (unsigned char)trial->input.data[i]);
    for (int i = 0; i < hunt->seen_count; i++)
        if (hunt->seen[i] == hash) {
            hunt->repeats++;
            return false;
        }
    hunt->repeats = 0;
    hunt->seen[hunt->seen_count++] = hash;
    return stress->failure_count < KEPT_FAILURES ||
           input_is_smaller(&trial->input, &stress->failures[KEPT_FAILURES - 1].input);
}

/* Takes over the trial. */
static void keep_failure(struct stress *stress, struct trial *trial)
{
    for (int i = 0; i < stress->failure_count; i++)
        if (trial_is_better(trial, &stress->failures[i])) {
            struct trial worse = stress->failures[i];
            stress->failures[i] = *trial;
            *trial = worse;
        }
    if (stress->failure_count < KEPT_FAILURES) {
        stress->failures[stress->failure_count++] = *trial;
        *trial = (struct trial){0};
    }
}

static void note_result(struct hunt *hunt, struct trial *trial)
{
    const struct duel *duel = hunt->duel;
    hunt->stress->verdicts[trial->verdict]++;
    if (duel->maker && (trial_failed(trial) || trial->verdict == VERDICT_NO_ANSWER ||
                        trial->seconds > COMFORTABLE_SHARE * duel->mine->seconds)) {
        int least = trial_failed(trial) ? duel->maker->sizes.least : duel->maker->sizes.small;
        hunt->largest_size = MIN(hunt->largest_size, MAX(trial->size, least));
    }
    if (trial->verdict == VERDICT_NO_ANSWER) {
        buf_cut(&hunt->skipped, 0);
        buf_add(&hunt->skipped, buf_text(&trial->reason));
    }
    if (!trial_failed(trial))
        return;
    if (!hunt->stress->failure_count) {
        hunt->started = clock_seconds();
        hunt->seeds_before = hunt->seeds;
    }
    keep_failure(hunt->stress, trial);
}

static bool try_a_batch(struct hunt *hunt, struct error *err)
{
    const struct duel *duel = hunt->duel;
    struct trial trials[MOST_TRIALS_AT_ONCE] = {0};
    int count = MIN(2 * machine_cores(), MOST_TRIALS_AT_ONCE), kept = 0;
    for (int i = 0; i < count; i++, hunt->seeds++) {
        trials[i].seed = duel->seed + (uint64_t)hunt->seeds;
        if (duel->maker)
            make_random(hunt, &trials[i], hunt->seeds);
    }
    bool ok = duel->maker || run_generator(duel->generator, trials, count, err);
    for (int i = 0; i < count; i++) {
        struct trial trial = trials[i];
        if (ok && is_worth_a_run(hunt, &trial))
            trials[kept++] = trial;
        else
            trial_free(&trial);
    }
    trials_run(duel, trials, kept);
    for (int i = 0; i < kept; i++) {
        if (ok && trials[i].verdict == VERDICT_ILLEGAL && duel->generator)
            ok = FAIL(err, (struct source_pos){.file = duel->generator->build->source.path},
                      "stress.illegal", "seed", NUM(trials[i].seed), "fault",
                      buf_text(&trials[i].reason));
        note_result(hunt, &trials[i]);
        trial_free(&trials[i]);
    }
    return ok;
}

static bool is_over(struct hunt *hunt)
{
    struct stress *stress = hunt->stress;
    const struct problem *maker = hunt->duel->maker;
    const struct stage *stage = stress->failure_count ? &second_stage : &first_stage;
    double seconds = clock_seconds() - hunt->started;
    int seeds = hunt->seeds - hunt->seeds_before;
    bool rising =
        maker && maker->sizes.least + hunt->seeds / SEEDS_FOR_A_SIZE <= hunt->largest_size;
    stress->ran_dry = !rising && hunt->repeats >= REPEATS_WHEN_DRY + 2 * hunt->seen_count;
    bool has_no_answers =
        stress->verdicts[VERDICT_NO_ANSWER] >= MAX(hunt->seen_count, SKIPS_BEFORE_GIVING_UP);
    return stress->ran_dry || has_no_answers || hunt->seeds >= MOST_SEEDS ||
           seeds >= stage->most_seeds || seconds > stage->longest_seconds ||
           (seconds > stage->usual_seconds && seeds >= stage->few_seeds);
}

static bool hunt_failures(const struct duel *duel, void (*progress)(const char *text),
                          struct stress *stress, struct error *err)
{
    struct hunt hunt = {.duel = duel,
                        .stress = stress,
                        .seen = xcalloc(MOST_SEEDS + MOST_TRIALS_AT_ONCE, sizeof *hunt.seen),
                        .started = clock_seconds()};
    if (duel->maker)
        hunt.largest_size = MIN(duel->maker->sizes.most, 2 * duel->maker->sizes.small);
    bool ok = true;
    while (!is_over(&hunt) && (ok = try_a_batch(&hunt, err)))
        progress(SAID(stress->failure_count ? "stress.smaller" : "stress.progress", "count",
                      GROUPED((uint64_t)stress_judged(stress))));
    if (ok && !stress_judged(stress) && !stress->verdicts[VERDICT_MAY_BE_RIGHT])
        ok = FAIL(err, NOWHERE, "stress.no-answers", "name",
                  duel->solver ? duel->solver->id : duel->reference->problem.source, "fault",
                  buf_text(&hunt.skipped));
    stress->next_seed = duel->seed + (uint64_t)hunt.seeds;
    free(hunt.seen);
    buf_free(&hunt.skipped);
    return ok;
}

bool stress_run(const struct duel *duel, void (*progress)(const char *text), struct stress *stress,
                struct error *err)
{
    *stress = (struct stress){0};
    bool ok = hunt_failures(duel, progress, stress, err);
    if (ok && stress->failure_count) {
        progress(message("stress.studying"));
        stress->shrunk = duel->solver && stress_shrink(duel, &stress->failures[0]);
        stress_find_suspects(duel, stress);
    }
    progress("");
    return ok;
}

void stress_free(struct stress *stress)
{
    for (int i = 0; i < stress->failure_count; i++)
        trial_free(&stress->failures[i]);
}
