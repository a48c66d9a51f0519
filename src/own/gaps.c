/* gaps.c: filling in the marks of the census, where a page needs them and they are far apart. */
#include "own/page.h"

static bool is_far(const struct run *run, const struct own_mark *mark, uint64_t step)
{
    return step - mark->totals.steps > page_spacing(run) * 3 / 2;
}

/* A step's page rests on the two marks before it. Returns the one that a gap follows. */
static int32_t gap_before(const struct run *run, uint64_t step)
{
    const struct own_recording *census = &own_census(run)->recording;
    int32_t mark = own_mark_before(census, step - (step > 0));
    if (mark >= 0 && is_far(run, &census->marks[mark], step))
        return mark;
    bool follows_gap =
        mark > 0 && is_far(run, &census->marks[mark - 1], census->marks[mark].totals.steps);
    return follows_gap ? mark - 1 : NOT_RECORDED;
}

bool census_has_gap(const struct run *run, uint64_t step)
{
    return gap_before(run, step) >= 0;
}

static uint64_t end_of_gap(const struct own_recording *census, int32_t gap)
{
    return (size_t)gap + 1 < census->mark_count ? census->marks[gap + 1].totals.steps
                                                : census->latest.steps;
}

/* The recursion went too deep to follow, or the program did not repeat itself. No later step can be
 * shown, so the census now ends where the filler did. */
static void end_census(const struct run *run, struct own_census *census, int32_t last_mark)
{
    struct own_recording *counted = &census->job->recording;
    const struct own_recording *filled = &census->filler->recording;
    const struct own_mark *mark = &counted->marks[last_mark];
    bool is_near =
        filled->latest.steps >= mark->totals.steps && !is_far(run, mark, filled->latest.steps);
    own_job_stop(census->job, filled->ending, filled->cause);
    counted->latest = is_near ? filled->latest : mark->totals;
    counted->depth = is_near ? filled->depth : mark->depth;
    counted->last_line = filled->last_line;
    counted->mark_count = (size_t)last_mark + 1;
    buf_cut(&census->job->output, 0);
    buf_add_bytes(&census->job->output, buf_text(&census->filler->output),
                  census->filler->output.length);
}

void census_fill_gap(const struct run *run, uint64_t step)
{
    struct own_census *census = page_of(run)->census;
    struct own_recording *counted = &census->job->recording;
    int32_t gap = gap_before(run, step);
    uint64_t end = end_of_gap(counted, gap);
    if (!census->filler || census->gap != gap) {
        own_job_free(census->filler);
        census->gap = gap;
        census->filler = page_job_from(run, gap, (struct own_plan){.last = end, .marks = true});
    }
    if (!own_job_work(census->filler))
        return;
    const struct own_recording *filled = &census->filler->recording;
    if (filled->ending != ENDING_DEPTH)
        page_compare(census, census->filler);
    size_t before = counted->mark_count;
    own_add_marks(counted, gap, end - page_spacing(run) / 2, filled);
    int32_t last_mark = gap + (int32_t)(counted->mark_count - before);
    if (is_far(run, &counted->marks[last_mark], end))
        end_census(run, census, last_mark);
    own_job_free(census->filler);
    census->filler = NULL;
}
