#include "own/page.h"

#include "own/usage.h"

#include <stdlib.h>

/* A window is three times as long as the space between two marks. The screen follows a program for
 * longer than a judge would, so that a slow one can be looked at. */
enum { WINDOW_MARKS = 3, MOST_MARKS = 1 << 16, OUTLINE_STEPS = 20000 };
#define CENSUS_SECONDS 10.0
/* Writing a window takes time too, and the machine may be busier than it was for the census. */
#define PAGE_SECONDS(census_seconds) (2 * (census_seconds) + 10)

static const struct own_input *input_of(const struct run *run)
{
    return run->shared->source;
}

uint64_t page_spacing(const struct run *run)
{
    return input_of(run)->program->build->language->spacing;
}

static double census_seconds(const struct run *run)
{
    return MAX(input_of(run)->program->seconds, CENSUS_SECONDS);
}

unsigned page_rules_off(const struct run *run)
{
    return setup_rules(run->setup) & ~run->setup->on;
}

struct own_page *page_first(const struct run *run)
{
    struct own_page *page = xcalloc(1, sizeof *page);
    page->to = WINDOW_MARKS * page_spacing(run);
    page->job = own_job_start(
        input_of(run),
        &(struct own_plan){.off = page_rules_off(run),
                           .seconds = census_seconds(run),
                           .last = MIN(run->setup->max_steps, MOST_MARKS * page_spacing(run)),
                           .deepest = DEEPEST_MARKED,
                           .marks = true,
                           .quick = run->setup->max_steps == UINT64_MAX ? QUICK_AFTER_WINDOW
                                                                        : FOLLOW_ALL,
                           .to = page->to,
                           .outline = OUTLINE_STEPS});
    page->census =
        xmemdup(&(struct own_census){.users = 1, .job = page->job}, sizeof *page->census);
    return page;
}

void page_free(void *data)
{
    struct own_page *page = data;
    if (!page)
        return;
    page_free(page->next);
    own_usage_free(page->usage);
    if (page->job != page->census->job)
        own_job_free(page->job);
    if (!--page->census->users) {
        own_job_free(page->census->job);
        own_job_free(page->census->filler);
        own_usage_free(page->census->usage);
        free(page->census);
    }
    free(page);
}

size_t page_bytes(const void *data)
{
    const struct own_page *page = data;
    return own_recording_bytes(&page->job->recording);
}

const struct own_recording *own_recording(const struct run *run)
{
    return &page_of(run)->job->recording;
}

const struct own_job *own_census(const struct run *run)
{
    return page_of(run)->census->job;
}

bool own_repeats(const struct run *run)
{
    return !page_of(run)->census->differs;
}

/* The last step of all is not the program's own, so it goes with the one before it. */
static uint64_t step_shown(const struct run *run)
{
    return MIN(run->tally.steps - (run->event.kind == EVENT_DONE),
               own_census(run)->recording.latest.steps);
}

/* The window with the run's step in its middle third begins at this mark. */
static int32_t first_mark(const struct run *run)
{
    uint64_t step = step_shown(run);
    return own_mark_before(&own_census(run)->recording, step - (step > 0)) - 1;
}

static uint64_t step_of_mark(const struct run *run, int32_t mark)
{
    return own_mark_step(&own_census(run)->recording, mark);
}

bool own_wants_page(const struct run *run)
{
    const struct own_page *page = page_of(run);
    const struct own_job *census = page->census->job;
    uint64_t from = step_of_mark(run, first_mark(run));
    bool has_the_end = own_job_over(census) && census->recording.latest.steps <= page->to;
    return from < page->from ||
           (!has_the_end && (from > page->from || census_has_gap(run, step_shown(run))));
}

uint64_t own_exact_before(const struct run *run)
{
    return step_of_mark(run, own_mark_before(&own_census(run)->recording, run->tally.steps - 1));
}

struct own_job *page_job_from(const struct run *run, int32_t mark, struct own_plan plan)
{
    const struct own_recording *counted = &own_census(run)->recording;
    plan.quick = QUICK_BEFORE_WINDOW;
    plan.off = page_rules_off(run);
    plan.seconds = PAGE_SECONDS(census_seconds(run));
    plan.deepest = DEEPEST_MARKED;
    /* A program that was stopped by the clock must not get any further this time. */
    if (counted->ending == ENDING_TIME)
        plan.last = MIN(plan.last, counted->latest.steps);
    return own_job_from_mark(input_of(run), counted, mark, plan);
}

/* The window ends at a mark if one is near, so that the two runs can be compared there. */
static struct own_page *page_at(const struct run *run, int32_t mark)
{
    struct own_census *census = page_of(run)->census;
    uint64_t spacing = page_spacing(run), to = WINDOW_MARKS * spacing;
    if (mark >= 0) {
        to += step_of_mark(run, mark + 1) - spacing;
        to = MAX(to, step_of_mark(run, own_mark_before(&census->job->recording, to + spacing / 2)));
    }
    to = MAX(to, step_shown(run)); /* A garbled report may have no marks. */
    struct own_page *page = xcalloc(1, sizeof *page);
    *page = (struct own_page){census, census->job, step_of_mark(run, mark), .to = to};
    census->users++;
    if (mark >= 0)
        page->job = page_job_from(
            run, mark, (struct own_plan){.last = to, .to = to, .outline = OUTLINE_STEPS});
    return page;
}

/* A run that has ended at a mark, or with the program, must have the census's counts there. */
void page_compare(struct own_census *census, const struct own_job *job)
{
    const struct own_recording *counted = &census->job->recording;
    const struct own_totals *own = &job->recording.latest, *other = &counted->latest;
    int32_t mark = own_mark_before(counted, own->steps);
    if (mark >= 0 && counted->marks[mark].totals.steps == own->steps)
        other = &counted->marks[mark].totals;
    else if (own->steps >= other->steps ? counted->ending != ENDING_FINISHED
                                        : job->recording.ending == ENDING_STEPS)
        return;
    census->differs |= !own_totals_agree(own, other);
}

struct run *own_next_page(const struct run *run)
{
    struct own_page *page = page_of(run);
    if (census_has_gap(run, step_shown(run))) {
        census_fill_gap(run, step_shown(run));
        return NULL;
    }
    int32_t mark = first_mark(run);
    if (page->next && page->next->from != step_of_mark(run, mark)) {
        page_free(page->next);
        page->next = NULL;
    }
    if (!page->next)
        page->next = page_at(run, mark);
    struct own_page *next = page->next;
    if (next->from && !own_job_work(next->job))
        return NULL;
    page_compare(next->census, next->job);
    page->next = NULL;
    struct own_input input = *input_of(run);
    input.page = next;
    struct run *fresh = run_start(run->setup, &input, true);
    fresh->shared->source = run->shared->source;
    return fresh;
}
