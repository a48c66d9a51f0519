#include "timeline/timeline.h"

#include "platform/clock.h"

#include <stdlib.h>

enum {
    CHECKPOINT_BYTES = 24 << 20,
    QUICK_SPACING = 4, /* checkpoints fewer slices apart than this get less memory */
    NEARBY = 16,       /* extra checkpoints, left just before the steps last sought */
    NEARBY_GAP = 512,  /* so that this many steps back are nearly free */
};
#define SLICE_SECONDS 0.00025
#define WAITING_SECONDS 0.001

struct checkpoint {
    struct run *run;
    uint64_t span; /* the steps of a big subtree that ends just here; otherwise 0 */
};

struct timeline {
    struct run *lead;
    int floor;
    struct checkpoint *points; /* in order; the first is the origin */
    size_t count, room, bytes;
    uint64_t slice;      /* steps that take about SLICE_SECONDS */
    int slices, spacing; /* since the last checkpoint, and wanted between two */
    double seconds;
    struct run *nearby[NEARBY];
    int next_nearby;
    bool waiting;
};

static uint64_t step_of(const struct run *run)
{
    return run->tally.steps;
}

bool run_within(const struct run *run, int depth, uint64_t start)
{
    return depth < 0 || (run->depth >= depth && run->engine->level(run, depth).start == start);
}

/* Thinning. The lead runs in slices of equal time, and leaves a checkpoint after every `spacing`
 * slices. We cannot know how long the search will be, so whenever the checkpoints fill their
 * memory, we drop one of each pair and double the spacing. They stay evenly spread in time, and the
 * cost of a seek stays a small fixed fraction of the whole run. Of a pair, we keep the one at which
 * the bigger subtree ends, since that lets timeline_leave() jump over it. */
static void thin(struct timeline *timeline)
{
    struct checkpoint *points = timeline->points;
    size_t kept = 1, i = 1;
    for (; i + 1 < timeline->count; i += 2) {
        bool first = points[i].span > points[i + 1].span;
        timeline->bytes -= run_bytes(points[i + first].run);
        run_free(points[i + first].run);
        points[kept++] = points[i + !first];
    }
    if (i < timeline->count)
        points[kept++] = points[i];
    timeline->count = kept;
    timeline->spacing = MIN(timeline->spacing, INT_MAX / 2) * 2;
}

static void add_checkpoint(struct timeline *timeline, uint64_t span)
{
    RESERVE(timeline->points, timeline->room, timeline->count + 1);
    timeline->points[timeline->count++] = (struct checkpoint){run_clone(timeline->lead), span};
    timeline->bytes += run_bytes(timeline->lead);
    timeline->slices = 0;
    size_t budget = timeline->spacing < QUICK_SPACING ? CHECKPOINT_BYTES / 6 : CHECKPOINT_BYTES;
    if (timeline->bytes > budget && timeline->count > 16)
        thin(timeline);
}

static void begin(struct timeline *timeline, struct run *origin, int floor)
{
    *timeline = (struct timeline){.lead = origin, .floor = floor, .slice = 16, .spacing = 1};
    add_checkpoint(timeline, 0);
    run_step(timeline->lead);
}

static void release(struct timeline *timeline)
{
    for (size_t i = 0; i < timeline->count; i++)
        run_free(timeline->points[i].run);
    for (int i = 0; i < NEARBY; i++)
        run_free(timeline->nearby[i]);
    run_free(timeline->lead);
    free(timeline->points);
}

struct timeline *timeline_new(struct run *origin, int floor)
{
    struct timeline *timeline = xcalloc(1, sizeof *timeline);
    begin(timeline, origin, floor);
    return timeline;
}

void timeline_restart(struct timeline *timeline, struct run *origin)
{
    release(timeline);
    begin(timeline, origin, timeline->floor);
}

void timeline_free(struct timeline *timeline)
{
    release(timeline);
    free(timeline);
}

bool timeline_waiting(const struct timeline *timeline)
{
    return timeline->waiting;
}

const struct run *timeline_origin(const struct timeline *timeline)
{
    return timeline->points[0].run;
}

const struct run *timeline_lead(const struct timeline *timeline)
{
    return timeline->lead;
}

bool timeline_has_floor(const struct timeline *timeline)
{
    return timeline->floor != NO_FLOOR;
}

bool timeline_complete(const struct timeline *timeline)
{
    return timeline->lead->status != RUN_GOING || timeline->lead->depth < timeline->floor;
}

double timeline_seconds(const struct timeline *timeline)
{
    return timeline->seconds;
}

/* Returns the depth of the deepest big node on the lead's path: one that was entered before the
 * last two checkpoints. The step that leaves it gets a checkpoint of its own, so that the top of a
 * huge tree can be listed without much replaying. */
static int deepest_big_node(const struct timeline *timeline)
{
    const struct run *lead = timeline->lead;
    if (!lead->engine->level || timeline->count < 2)
        return NO_FLOOR;
    uint64_t earlier = step_of(timeline->points[timeline->count - 2].run);
    int depth = lead->depth;
    while (depth >= 0 && lead->engine->level(lead, depth).start > earlier)
        depth--;
    return depth < 0 ? NO_FLOOR : depth;
}

bool timeline_count(struct timeline *timeline)
{
    if (timeline_complete(timeline))
        return false;
    struct run *lead = timeline->lead;
    int big = deepest_big_node(timeline);
    uint64_t big_start = big >= 0 ? lead->engine->level(lead, big).start : 0;
    uint64_t before = step_of(lead);
    double start = clock_seconds();
    run_until(lead, before + timeline->slice, MAX(big, timeline->floor));
    timeline->waiting = step_of(lead) == before && lead->status == RUN_GOING;
    if (timeline->waiting) {
        clock_sleep(WAITING_SECONDS);
        return true;
    }
    double took = clock_seconds() - start;
    timeline->seconds += took;
    if (lead->depth < big) {
        if (step_of(lead) - step_of(timeline->points[timeline->count - 1].run) > NEARBY_GAP)
            add_checkpoint(timeline, step_of(lead) - big_start);
        return true;
    }
    double scale = CLAMP(SLICE_SECONDS / MAX(took, 1e-9), 0.25, 2.0);
    timeline->slice = (uint64_t)CLAMP((double)timeline->slice * scale, 1.0, 1e6);
    if (++timeline->slices >= timeline->spacing)
        add_checkpoint(timeline, 0);
    return true;
}

/* Returns the index of the last checkpoint that fails `test`, or 0. */
static size_t last_before(const struct timeline *timeline, run_condition *test, const void *data)
{
    size_t low = 0, high = timeline->count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (test(timeline->points[middle].run, data))
            high = middle;
        else
            low = middle;
    }
    return low;
}

static void replace(struct run **run, struct run *with)
{
    run_free(*run);
    *run = with;
}

static void catch_up(struct run **run, const struct run *checkpoint)
{
    if (step_of(checkpoint) > step_of(*run))
        replace(run, run_clone(checkpoint));
}

static bool is_after(const struct run *run, const void *step)
{
    return step_of(run) > *(const uint64_t *)step;
}

/* A run cannot go backwards, so one step back would replay a whole gap. After a long replay we
 * therefore keep an extra checkpoint just before the target, so the next steps back are cheap. */
void timeline_seek(struct timeline *timeline, struct run **run, uint64_t step)
{
    step = CLAMP(step, step_of(timeline_origin(timeline)), step_of(timeline->lead));
    const struct run *best = timeline->points[last_before(timeline, is_after, &step)].run;
    for (int i = 0; i <= NEARBY; i++) {
        const struct run *other = i < NEARBY ? timeline->nearby[i] : timeline->lead;
        if (other && step_of(other) <= step && step_of(other) > step_of(best))
            best = other;
    }
    if (!*run || step_of(*run) > step || step_of(*run) < step_of(best) ||
        (*run)->shared != best->shared) /* it is from before timeline_restart() */
        replace(run, run_clone(best));
    if (step - step_of(*run) > 4 * (uint64_t)NEARBY_GAP) {
        run_to(*run, step - NEARBY_GAP);
        replace(&timeline->nearby[timeline->next_nearby], run_clone(*run));
        timeline->next_nearby = (timeline->next_nearby + 1) % NEARBY;
    }
    run_to(*run, step);
}

/* This wraps a test so that it fails up to `step`, where its own answer might mean nothing. */
struct test_from {
    run_condition *test;
    const void *data;
    uint64_t step;
};

static bool passes_later(const struct run *run, const void *data)
{
    const struct test_from *from = data;
    return step_of(run) > from->step && from->test(run, from->data);
}

/* Moves the run to the last checkpoint that fails the test, if that is ahead of it. Returns a step
 * by which the test passes, or else the lead's step. */
static uint64_t skip_ahead(struct timeline *timeline, struct run **run, run_condition *test,
                           const void *data)
{
    size_t at = last_before(timeline, passes_later, &(struct test_from){test, data, step_of(*run)});
    if (at + 1 == timeline->count && !test(timeline->lead, data))
        catch_up(run, timeline->lead);
    else
        catch_up(run, timeline->points[at].run);
    return step_of(at + 1 < timeline->count ? timeline->points[at + 1].run : timeline->lead);
}

/* Between two checkpoints this is an exponential search. The step is often the very next one, so
 * the strides start short and grow. After a stride that goes too far, they halve. */
bool timeline_find(struct timeline *timeline, struct run **run, run_condition *test,
                   const void *data)
{
    if (test(*run, data))
        return true;
    uint64_t limit = skip_ahead(timeline, run, test, data);
    for (uint64_t stride = 1; step_of(*run) < limit; stride = MIN(stride * 4, UINT32_MAX)) {
        uint64_t length = MIN(stride, (limit - step_of(*run) + 1) / 2);
        if (length == 1) { /* one step cannot go too far, so it needs no copy of the run */
            run_to(*run, step_of(*run) + 1);
            if (test(*run, data))
                return true;
            continue;
        }
        struct run *probe = run_clone(*run);
        run_to(probe, step_of(*run) + length);
        if (test(probe, data)) {
            limit = step_of(probe);
            run_free(probe);
        } else {
            replace(run, probe);
        }
    }
    return false;
}

struct node {
    int depth;
    uint64_t start;
};

static bool has_left(const struct run *run, const void *data)
{
    const struct node *node = data;
    return !run_within(run, node->depth, node->start);
}

bool timeline_leave(struct timeline *timeline, struct run **run, int depth, uint64_t start)
{
    struct node node = {depth, start};
    if (has_left(*run, &node))
        return true;
    uint64_t limit = skip_ahead(timeline, run, has_left, &node);
    size_t next = last_before(timeline, is_after, &limit);
    if (timeline->points[next].span == limit - start &&
        step_of(timeline->points[next].run) == limit)
        catch_up(run, timeline->points[next].run);
    else
        run_until(*run, limit, depth);
    return has_left(*run, &node);
}
