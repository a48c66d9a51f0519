#include "own/diagnosis/findings.h"

#include <assert.h>
#include <stdlib.h>

enum { WINDOW_MARKS = 3 };
/* To write every step is slow, so such a run is ended by its last step and not by the clock. */
#define RECORDING_SECONDS(seconds) (2 * (seconds) + 10)
/* A run with a condition off gets only a share of the time, once it has both this many nodes and
 * several times those of the program as it is. By then a lower bound says enough. */
enum { ENOUGH_NODES = 2000000, ENOUGH_TIMES = 10 };
#define ENOUGH_SHARE 0.4

const char *const finding_ids[FINDING_KINDS] = {
    "crash",           "runaway-recursion", "not-restored", "repeated-states",
    "where-time-goes", "no-bound",          "no-return"};

struct own_finding *finding_add(struct diagnosis *diagnosis, enum finding_kind kind, int line,
                                uint64_t step)
{
    assert(diagnosis->finding_count < FINDING_KINDS);
    struct own_finding *finding = &diagnosis->findings[diagnosis->finding_count++];
    *finding = (struct own_finding){.kind = kind, .line = line, .step = step};
    return finding;
}

static struct own_plan window_plan(const struct diagnosis *diagnosis, uint64_t to)
{
    return (struct own_plan){
        .seconds = RECORDING_SECONDS(diagnosis->input->program->seconds), .last = to, .to = to};
}

struct own_job *record_up_to(const struct diagnosis *diagnosis, uint64_t last)
{
    const struct own_recording *whole = &diagnosis->whole->recording;
    struct own_job *job = own_job_from_mark(
        diagnosis->input, whole, own_mark_before(whole, last - 1), window_plan(diagnosis, last));
    own_job_wait(job);
    return job;
}

static struct price price_of(const struct own_job *whole, const struct own_job *off)
{
    uint64_t nodes = off->recording.latest.nodes;
    if (own_job_crashed(off))
        return (struct price){WORTH_CRASHES, nodes};
    if (!own_job_finished(off) && off->recording.ending != ENDING_OUTPUT)
        return (struct price){WORTH_UNFINISHED, nodes};
    if (!own_same_output(&whole->output, &off->output))
        return (struct price){WORTH_CHANGES, nodes};
    return (struct price){nodes > whole->recording.latest.nodes ? WORTH_SAVES : WORTH_NOTHING,
                          nodes};
}

/* A quick run may count the end of a call in advance, so every call left open counts as ended. */
static bool end_alike(const struct own_recording *a, const struct own_recording *b)
{
    struct own_totals first = a->latest, second = b->latest;
    first.steps += (uint64_t)a->depth;
    second.steps += (uint64_t)b->depth;
    return own_totals_agree(&first, &second);
}

/* The run that checks whether the program repeats itself goes with these, to share the cores. */
static void price_conditions(struct diagnosis *diagnosis)
{
    const struct own_job *whole = diagnosis->whole;
    const struct own_totals *totals = &whole->recording.latest;
    struct own_task tasks[MAX_CONDITIONS + 1] = {
        {.input = diagnosis->input, .plan = {.quick = QUICK_ALL}}};
    const struct own_outline *outline = whole->recording.outline;
    int count = 1, conditions = outline->condition_count;
    for (int i = 0; i < conditions; i++)
        if (own_firings(outline, totals->fired, i))
            tasks[count++] = (struct own_task){
                .input = diagnosis->input,
                .plan = {.off = RULE(i + 1), .quick = QUICK_ALL},
                .enough_nodes = MAX(ENOUGH_NODES, ENOUGH_TIMES * totals->nodes),
                .enough_seconds = ENOUGH_SHARE * diagnosis->input->program->seconds};
    own_batch_run(tasks, count);
    const struct own_job *again = tasks[0].job;
    diagnosis->differs |=
        own_job_crashed(again) ||
        (own_job_finished(again) && (!end_alike(&again->recording, &whole->recording) ||
                                     !own_same_output(&again->output, &whole->output)));
    for (int i = 0, next = 1; i < conditions; i++)
        diagnosis->prices[i] = own_firings(outline, totals->fired, i)
                                   ? price_of(whole, tasks[next++].job)
                                   : (struct price){WORTH_NEVER_FIRES, totals->nodes};
    own_batch_free(tasks, count);
}

/* The recording ends at a mark of the whole run, or at that run's last step. A quick run has no
 * marks. */
static bool agrees(const struct own_recording *whole, const struct own_recording *start)
{
    int32_t mark = own_mark_before(whole, start->latest.steps);
    bool at_mark = mark >= 0 && whole->marks[mark].totals.steps == start->latest.steps;
    bool is_cut_short = start->ending == ENDING_TIME || (start->ending == ENDING_STEPS &&
                                                         start->latest.steps < whole->latest.steps);
    if (!at_mark && (whole->ending != ENDING_FINISHED || is_cut_short))
        return true;
    return at_mark ? own_totals_agree(&whole->marks[mark].totals, &start->latest)
                   : end_alike(whole, start);
}

static bool is_runaway(const struct own_recording *whole)
{
    return whole->ending == ENDING_STACK ||
           (whole->ending != ENDING_FINISHED && whole->depth > DEEPEST_MARKED);
}

/* Only a run that crashes or does not end needs marks, and to follow its calls slows a program
 * down. So a long run counts as finished as soon as its quick version is. */
static struct own_job *run_whole(const struct own_input *input, uint64_t window)
{
    struct own_job *followed = own_job_start(input, &(struct own_plan){.marks = true});
    struct own_job *quick = own_outline(input->program)->has_quick_version
                                ? own_job_start(input, &(struct own_plan){.quick = QUICK_ALL})
                                : NULL;
    while (quick && !own_job_over(quick) &&
           (!own_job_over(followed) || followed->recording.ending == ENDING_TIME))
        if (!own_job_poll(followed))
            own_job_work(quick);
    bool is_enough = quick && own_job_finished(quick) && quick->recording.latest.steps > window;
    own_job_free(is_enough ? followed : quick);
    if (!is_enough)
        own_job_wait(followed);
    return is_enough ? quick : followed;
}

void diagnose(const struct own_input *input, struct diagnosis *diagnosis)
{
    uint64_t window = WINDOW_MARKS * input->program->build->language->spacing;
    *diagnosis = (struct diagnosis){.input = input, .whole = run_whole(input, window)};
    const struct own_recording *whole = &diagnosis->whole->recording;
    struct own_job *job =
        whole->latest.steps
            ? own_job_run(input, window_plan(diagnosis, MIN(window, whole->latest.steps)))
            : NULL;
    const struct own_recording *start = job ? &job->recording : whole;
    diagnosis->differs = !agrees(whole, start);
    diagnosis->examined = start->watched_steps;
    if (whole->ending == ENDING_CRASH)
        find_crash(diagnosis);
    if (is_runaway(whole))
        find_runaway(diagnosis);
    find_not_restored(diagnosis, start);
    find_repeats(diagnosis, start);
    if (!own_job_finished(diagnosis->whole) && !own_job_crashed(diagnosis->whole) &&
        !is_runaway(whole))
        find_where_slow(diagnosis, start);
    if (!own_job_crashed(diagnosis->whole))
        find_no_bound(diagnosis);
    if (whole->no_return.line)
        SAY(&finding_add(diagnosis, FINDING_NO_RETURN, whole->no_return.line, 0)->text,
            "why.no-return", "line", NUM(whole->no_return.line), "name", whole->no_return.name);
    own_job_free(job);
    for (int i = 0; i < MAX_CONDITIONS; i++)
        diagnosis->prices[i].worth = WORTH_UNPRICED;
    if (own_job_finished(diagnosis->whole))
        price_conditions(diagnosis);
}

void diagnosis_free(struct diagnosis *diagnosis)
{
    for (int i = 0; i < diagnosis->finding_count; i++) {
        buf_free(&diagnosis->findings[i].text);
        buf_free(&diagnosis->findings[i].calls);
    }
    own_job_free(diagnosis->whole);
}
