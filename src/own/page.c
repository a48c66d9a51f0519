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

static uint64_t spacing_of(const struct run *run)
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
    page->to = WINDOW_MARKS * spacing_of(run);
    page->job = own_job_start(
        input_of(run),
        &(struct own_plan){.off = page_rules_off(run),
                           .seconds = census_seconds(run),
                           .last = MIN(run->setup->max_steps, MOST_MARKS * spacing_of(run)),
                           .deepest = DEEPEST_MARKED,
                           .marks = true,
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

/* The window that has the run's step in its middle third. The last step of all is not the
 * program's own, so it goes with the one before it. */
static uint64_t best_window(const struct run *run)
{
    uint64_t spacing = spacing_of(run), step = run->tally.steps - (run->event.kind == EVENT_DONE),
             marks_before = (step - (step > 0)) / spacing;
    return (marks_before - (marks_before > 0)) * spacing;
}

bool own_wants_page(const struct run *run)
{
    const struct own_page *page = page_of(run);
    const struct own_job *census = page->census->job;
    uint64_t from = best_window(run);
    bool has_the_end = own_job_over(census) && census->recording.latest.steps <= page->to;
    return from < page->from || (from > page->from && !has_the_end);
}

uint64_t own_exact_before(const struct run *run)
{
    return (run->tally.steps - 1) / spacing_of(run) * spacing_of(run);
}

static struct own_page *page_at(const struct run *run, uint64_t from)
{
    struct own_census *census = page_of(run)->census;
    const struct own_recording *counted = &census->job->recording;
    struct own_page *page = xcalloc(1, sizeof *page);
    *page =
        (struct own_page){census, census->job, from, .to = from + WINDOW_MARKS * spacing_of(run)};
    census->users++;
    if (!from)
        return page;
    struct own_plan plan = {.off = page_rules_off(run),
                            .seconds = PAGE_SECONDS(census_seconds(run)),
                            .last = page->to,
                            .deepest = DEEPEST_MARKED,
                            .from = from,
                            .to = page->to,
                            .outline = OUTLINE_STEPS};
    /* A program that was stopped by the clock must not get any further this time. */
    if (counted->ending == ENDING_TIME)
        plan.last = MIN(plan.last, counted->latest.steps);
    uint64_t *ancestors =
        own_mark_calls(counted, own_mark_before(counted, from), &plan.ancestor_count);
    plan.ancestors = ancestors;
    page->job = own_job_start(input_of(run), &plan);
    free(ancestors);
    return page;
}

/* A page ends at a mark or at the program's end, where the census has the same counts. */
static bool agrees_with_census(const struct own_page *page)
{
    const struct own_recording *counted = &page->census->job->recording;
    const struct own_totals *own = &page->job->recording.latest, *other = &counted->latest;
    int32_t mark = own_mark_before(counted, own->steps);
    if (mark >= 0 && counted->marks[mark].totals.steps == own->steps)
        other = &counted->marks[mark].totals;
    else if (own->steps >= other->steps && counted->ending != ENDING_FINISHED)
        return true;
    return own_totals_agree(own, other);
}

struct run *own_next_page(const struct run *run)
{
    struct own_page *page = page_of(run);
    if (page->next && page->next->from != best_window(run)) {
        page_free(page->next);
        page->next = NULL;
    }
    if (!page->next)
        page->next = page_at(run, best_window(run));
    struct own_page *next = page->next;
    if (next->from && !own_job_over(next->job)) {
        if (!own_job_poll(next->job))
            own_job_pause();
        return NULL;
    }
    next->census->differs |= !agrees_with_census(next);
    page->next = NULL;
    struct own_input input = *input_of(run);
    input.page = next;
    struct run *fresh = run_start(run->setup, &input, true);
    fresh->shared->source = run->shared->source;
    return fresh;
}
