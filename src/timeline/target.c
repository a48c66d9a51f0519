#include "timeline/target.h"

#include "base/messages.h"
#include "engine/explain.h"

#include <string.h>

enum { LOOK_BACK = 1 << 14 /* steps searched backwards for an event that has no counter */ };

#define SOLUTIONS (EVENT_BIT(EVENT_SOLUTION) | EVENT_BIT(EVENT_BETTER))

uint64_t events_named(const char *ids)
{
    uint64_t events = 0;
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        if (strstr(FORMAT(" %s ", ids), FORMAT(" %s ", event_ids[kind])))
            events |= EVENT_BIT(kind);
    return events;
}

static uint64_t step_of(const struct seek *seek)
{
    return seek->run->tally.steps;
}

static enum seek_result count_more(struct timeline *timeline, enum seek_result if_none)
{
    return timeline_count(timeline) ? SEEK_GOING : if_none;
}

static bool step_on(struct seek *seek, struct timeline *timeline)
{
    return step_of(seek) < timeline_lead(timeline)->tally.steps && run_step(seek->run);
}

static enum seek_result to_step(struct seek *seek, struct timeline *timeline, uint64_t step)
{
    if (timeline_lead(timeline)->tally.steps < step && timeline_count(timeline))
        return SEEK_GOING;
    timeline_seek(timeline, &seek->run, step);
    bool exact = seek->target.kind == TO_STEP || seek->target.kind == TO_AHEAD;
    return exact && step_of(seek) < step ? SEEK_NEVER : SEEK_FOUND;
}

/* Some variables hold text. They are compared in English, so both languages stop at the same
 * step. */
static bool meets_conditions(const struct run *run, const struct condition *where)
{
    struct arena arena = {0};
    struct template_vars vars = {0};
    struct scene scene = run_scene(run, &arena);
    bool all = true;
    enum language own = language_current();
    language_set(ENGLISH);
    explain(&scene, &vars);
    language_set(own);
    for (int i = 0; i < MAX_WHERE && where[i].name; i++) {
        const char *value = vars_get(&vars, where[i].name);
        all &= value && !strcmp(value, where[i].value);
    }
    vars_free(&vars);
    arena_free(&arena);
    return all;
}

static bool is_match(const struct run *run, const struct target *target)
{
    return target->events & EVENT_BIT(run->event.kind) &&
           (!target->rule || run->event.rule == target->rule) &&
           (!target->where[0].name || meets_conditions(run, target->where));
}

/* Returns a count of the tally that goes up at every event that might match, or UINT64_MAX if there
 * is no such count. With one, the next event is found by binary search instead of step by step. */
static uint64_t counter(const struct run *run, const struct target *target)
{
    if (target->events == EVENT_BIT(EVENT_CUT))
        return target->rule ? run->tally.cuts[target->rule] : tally_cuts(&run->tally);
    if (target->events == EVENT_BIT(EVENT_ROUND))
        return run->tally.rounds;
    return target->events & ~SOLUTIONS ? UINT64_MAX : run->tally.solutions;
}

struct count {
    const struct target *target;
    uint64_t wanted;
};

static bool reaches_count(const struct run *run, const void *data)
{
    const struct count *count = data;
    return counter(run, count->target) >= count->wanted;
}

static enum seek_result to_event(struct seek *seek, struct timeline *timeline)
{
    struct target *target = &seek->target;
    struct count next = {target, counter(seek->run, target) + 1};
    if (next.wanted ? timeline_find(timeline, &seek->run, reaches_count, &next)
                    : step_on(seek, timeline))
        return is_match(seek->run, target) && seek->passed++ == target->skip ? SEEK_FOUND
                                                                             : SEEK_GOING;
    if (timeline_count(timeline))
        return SEEK_GOING;
    if (!target->wraps)
        return SEEK_NEVER;
    target->wraps = false;
    seek->passed = 0;
    timeline_seek(timeline, &seek->run, 0);
    return SEEK_GOING;
}

static enum seek_result to_earlier_event(struct seek *seek, struct timeline *timeline)
{
    const struct target *target = &seek->target;
    uint64_t from = step_of(seek), found = 0, first = timeline_origin(timeline)->tally.steps;
    timeline_seek(timeline, &seek->run, from - (from > 0));
    struct count last = {target, counter(seek->run, target)};
    if (last.wanted != UINT64_MAX) {
        timeline_seek(timeline, &seek->run, 0);
        bool any = !reaches_count(seek->run, &last);
        return any && timeline_find(timeline, &seek->run, reaches_count, &last) ? SEEK_FOUND
                                                                                : SEEK_NEVER;
    }
    for (uint64_t reach = 64; !found && reach <= LOOK_BACK; reach *= 16) {
        timeline_seek(timeline, &seek->run, from - MIN(reach, from - first));
        while (step_of(seek) + 1 < from && run_step(seek->run))
            found = is_match(seek->run, target) ? step_of(seek) : found;
    }
    timeline_seek(timeline, &seek->run, found);
    return found ? SEEK_FOUND : SEEK_NEVER;
}

static void start_leaving(struct seek *seek)
{
    seek->leaving_depth = seek->run->depth;
    seek->leaving = seek->run->engine->level(seek->run, seek->run->depth).start;
}

static enum seek_result go_on_leaving(struct seek *seek, struct timeline *timeline)
{
    if (timeline_leave(timeline, &seek->run, seek->leaving_depth, seek->leaving))
        seek->leaving = 0;
    return seek->leaving ? count_more(timeline, SEEK_NEVER) : SEEK_FOUND;
}

/* If the run is between two children, this goes over the next, so repeating it visits the
 * siblings. */
static enum seek_result to_over(struct seek *seek, struct timeline *timeline)
{
    if (seek->leaving)
        return go_on_leaving(seek, timeline) == SEEK_GOING ? SEEK_GOING : SEEK_FOUND;
    if (run_just_entered(seek->run)) {
        start_leaving(seek);
        return SEEK_GOING;
    }
    if (!step_on(seek, timeline))
        return count_more(timeline, SEEK_FOUND);
    enum event_kind kind = seek->run->event.kind;
    return kind == EVENT_CUT || kind == EVENT_BACK || (seek->run->depth < 0) ? SEEK_FOUND
                                                                             : SEEK_GOING;
}

static enum seek_result to_out(struct seek *seek, struct timeline *timeline)
{
    const struct run *run = seek->run;
    int depth = run->depth - run_just_entered(run);
    timeline_seek(timeline, &seek->run, depth < 0 ? 0 : run->engine->level(run, depth).start);
    return SEEK_FOUND;
}

/* Follows a path down from the root. A child that matches the next turn is entered, and any other
 * child's subtree is jumped over. If the last node matched ends first, the seek goes back to it. */
static enum seek_result to_path(struct seek *seek, struct timeline *timeline)
{
    const struct tree_path *path = seek->target.path;
    if (path->bookmark && path->engine == seek->run->engine) {
        if (timeline_find(timeline, &seek->run, path->engine->reached, path->bookmark))
            return SEEK_FOUND;
        return timeline_count(timeline) ? SEEK_GOING : to_step(seek, timeline, UINT64_MAX);
    }
    if (!path->length)
        return to_step(seek, timeline, path->event.kind == EVENT_DONE ? UINT64_MAX : path->step);
    if (seek->leaving) {
        enum seek_result result = go_on_leaving(seek, timeline);
        if (result == SEEK_GOING || (result == SEEK_FOUND && seek->matched < path->length))
            return SEEK_GOING;
        if (result == SEEK_FOUND)
            return SEEK_FOUND;
    } else if (seek->run->unrecorded && seek->run->event.kind == EVENT_START) {
        seek->gave_up = true;
    } else if (step_on(seek, timeline) && seek->run->depth >= seek->matched - 1) {
        bool entered = run_just_entered(seek->run);
        bool cut = seek->run->event.kind == EVENT_CUT && seek->run->event.depth == seek->matched;
        bool matches = (entered || cut) && tree_path_matches(path, seek->run);
        seek->matched += matches;
        seek->matched_step = matches ? step_of(seek) : seek->matched_step;
        bool arrived = seek->matched == path->length;
        if (matches && (cut || (arrived && path->event.kind != EVENT_BACK)))
            return SEEK_FOUND;
        if (entered && (!matches || arrived))
            start_leaving(seek);
        return SEEK_GOING;
    } else if (seek->run->depth >= seek->matched - 1 && timeline_count(timeline)) {
        return SEEK_GOING;
    }
    timeline_seek(timeline, &seek->run,
                  seek->matched || seek->gave_up ? seek->matched_step : UINT64_MAX);
    return SEEK_FOUND;
}

enum seek_result seek_continue(struct seek *seek, struct timeline *timeline)
{
    struct target *target = &seek->target;
    if (!seek->begun) {
        seek->begun = true;
        if (target->kind == TO_AHEAD)
            target->step += MIN(step_of(seek), UINT64_MAX - target->step);
        if (target->kind == TO_PATH)
            timeline_seek(timeline, &seek->run, 0);
    }
    switch (target->kind) {
    case TO_STEP:
    case TO_AHEAD:
        return to_step(seek, timeline, target->step);
    case TO_END:
        return to_step(seek, timeline, UINT64_MAX);
    case TO_EVENT:
        return target->backwards ? to_earlier_event(seek, timeline) : to_event(seek, timeline);
    case TO_OVER:
        return to_over(seek, timeline);
    case TO_OUT:
        return to_out(seek, timeline);
    default:
        return to_path(seek, timeline);
    }
}
