#include "timeline/target.h"

#include "base/words.h"
#include "search/explain.h"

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

static uint64_t step_of(const struct hunt *hunt)
{
    return hunt->run->tally.steps;
}

static enum hunt_result count_more(struct timeline *timeline, enum hunt_result if_none)
{
    return timeline_count(timeline) ? HUNT_GOING : if_none;
}

static bool step_on(struct hunt *hunt, struct timeline *timeline)
{
    return step_of(hunt) < timeline_lead(timeline)->tally.steps && run_step(hunt->run);
}

static enum hunt_result to_step(struct hunt *hunt, struct timeline *timeline, uint64_t step)
{
    if (timeline_lead(timeline)->tally.steps < step && timeline_count(timeline))
        return HUNT_GOING;
    timeline_seek(timeline, &hunt->run, step);
    bool exact = hunt->target.kind == TO_STEP || hunt->target.kind == TO_AHEAD;
    return exact && step_of(hunt) < step ? HUNT_NEVER : HUNT_FOUND;
}

/* Some facts are words. They are compared in English, so both languages stop at the same step. */
static bool meets_conditions(const struct run *run, const struct condition *where)
{
    struct arena arena = {0};
    struct facts facts = {0};
    struct scene scene = run_scene(run, &arena);
    bool all = true;
    enum language own = words_language();
    words_set_language(ENGLISH);
    explain(&scene, &facts);
    words_set_language(own);
    for (int i = 0; i < MAX_CONDITIONS && where[i].fact; i++) {
        const char *value = facts_get(&facts, where[i].fact);
        all &= value && !strcmp(value, where[i].value);
    }
    facts_free(&facts);
    arena_free(&arena);
    return all;
}

static bool is_match(const struct run *run, const struct target *target)
{
    return target->events & EVENT_BIT(run->event.kind) &&
           (!target->rule || run->event.rule == target->rule) &&
           (!target->where[0].fact || meets_conditions(run, target->where));
}

/* A count in the tally that goes up at every event that might match; UINT64_MAX if none does. */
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

static enum hunt_result to_event(struct hunt *hunt, struct timeline *timeline)
{
    struct target *target = &hunt->target;
    struct count next = {target, counter(hunt->run, target) + 1};
    if (next.wanted ? timeline_find(timeline, &hunt->run, reaches_count, &next)
                    : step_on(hunt, timeline))
        return is_match(hunt->run, target) && hunt->passed++ == target->skip ? HUNT_FOUND
                                                                             : HUNT_GOING;
    if (timeline_count(timeline))
        return HUNT_GOING;
    if (!target->wraps)
        return HUNT_NEVER;
    target->wraps = false;
    hunt->passed = 0;
    timeline_seek(timeline, &hunt->run, 0);
    return HUNT_GOING;
}

static enum hunt_result to_earlier_event(struct hunt *hunt, struct timeline *timeline)
{
    const struct target *target = &hunt->target;
    uint64_t from = step_of(hunt), found = 0, first = timeline_origin(timeline)->tally.steps;
    timeline_seek(timeline, &hunt->run, from - (from > 0));
    struct count last = {target, counter(hunt->run, target)};
    if (last.wanted != UINT64_MAX) {
        timeline_seek(timeline, &hunt->run, 0);
        bool any = !reaches_count(hunt->run, &last);
        return any && timeline_find(timeline, &hunt->run, reaches_count, &last) ? HUNT_FOUND
                                                                                : HUNT_NEVER;
    }
    for (uint64_t reach = 64; !found && reach <= LOOK_BACK; reach *= 16) {
        timeline_seek(timeline, &hunt->run, from - MIN(reach, from - first));
        while (step_of(hunt) + 1 < from && run_step(hunt->run))
            found = is_match(hunt->run, target) ? step_of(hunt) : found;
    }
    timeline_seek(timeline, &hunt->run, found);
    return found ? HUNT_FOUND : HUNT_NEVER;
}

static void start_leaving(struct hunt *hunt)
{
    hunt->leaving_depth = hunt->run->depth;
    hunt->leaving = hunt->run->engine->level(hunt->run, hunt->run->depth).start;
}

static enum hunt_result go_on_leaving(struct hunt *hunt, struct timeline *timeline)
{
    if (timeline_leave(timeline, &hunt->run, hunt->leaving_depth, hunt->leaving))
        hunt->leaving = 0;
    return hunt->leaving ? count_more(timeline, HUNT_NEVER) : HUNT_FOUND;
}

/* Between children, goes over the next one, so that repeating it walks along the siblings. */
static enum hunt_result to_over(struct hunt *hunt, struct timeline *timeline)
{
    if (hunt->leaving)
        return go_on_leaving(hunt, timeline) == HUNT_GOING ? HUNT_GOING : HUNT_FOUND;
    if (run_just_entered(hunt->run)) {
        start_leaving(hunt);
        return HUNT_GOING;
    }
    if (!step_on(hunt, timeline))
        return count_more(timeline, HUNT_FOUND);
    enum event_kind kind = hunt->run->event.kind;
    return kind == EVENT_CUT || kind == EVENT_BACK || (hunt->run->depth < 0) ? HUNT_FOUND
                                                                             : HUNT_GOING;
}

static enum hunt_result to_out(struct hunt *hunt, struct timeline *timeline)
{
    const struct run *run = hunt->run;
    int depth = run->depth - run_just_entered(run);
    timeline_seek(timeline, &hunt->run, depth < 0 ? 0 : run->engine->level(run, depth).start);
    return HUNT_FOUND;
}

static enum hunt_result to_place(struct hunt *hunt, struct timeline *timeline)
{
    const struct place *place = hunt->target.place;
    if (place->bookmark && place->engine == hunt->run->engine) {
        if (timeline_find(timeline, &hunt->run, place->engine->reached, place->bookmark))
            return HUNT_FOUND;
        return timeline_count(timeline) ? HUNT_GOING : to_step(hunt, timeline, UINT64_MAX);
    }
    if (!place->length)
        return to_step(hunt, timeline, place->event.kind == EVENT_DONE ? UINT64_MAX : place->step);
    if (hunt->leaving) {
        enum hunt_result result = go_on_leaving(hunt, timeline);
        if (result == HUNT_GOING || (result == HUNT_FOUND && hunt->matched < place->length))
            return HUNT_GOING;
        if (result == HUNT_FOUND)
            return HUNT_FOUND;
    } else if (step_on(hunt, timeline) && hunt->run->depth >= hunt->matched - 1) {
        bool entered = run_just_entered(hunt->run);
        bool cut = hunt->run->event.kind == EVENT_CUT && hunt->run->event.depth == hunt->matched;
        bool matches = (entered || cut) && place_matches(place, hunt->run);
        hunt->matched += matches;
        hunt->matched_step = matches ? step_of(hunt) : hunt->matched_step;
        bool arrived = hunt->matched == place->length;
        if (matches && (cut || (arrived && place->event.kind != EVENT_BACK)))
            return HUNT_FOUND;
        if (entered && (!matches || arrived))
            start_leaving(hunt);
        return HUNT_GOING;
    } else if (hunt->run->depth >= hunt->matched - 1 && timeline_count(timeline)) {
        return HUNT_GOING;
    }
    timeline_seek(timeline, &hunt->run, hunt->matched ? hunt->matched_step : UINT64_MAX);
    return HUNT_FOUND;
}

enum hunt_result hunt_on(struct hunt *hunt, struct timeline *timeline)
{
    struct target *target = &hunt->target;
    if (!hunt->begun) {
        hunt->begun = true;
        if (target->kind == TO_AHEAD)
            target->step += MIN(step_of(hunt), UINT64_MAX - target->step);
        if (target->kind == TO_PLACE)
            timeline_seek(timeline, &hunt->run, 0);
    }
    switch (target->kind) {
    case TO_STEP:
    case TO_AHEAD:
        return to_step(hunt, timeline, target->step);
    case TO_END:
        return to_step(hunt, timeline, UINT64_MAX);
    case TO_EVENT:
        return target->backwards ? to_earlier_event(hunt, timeline) : to_event(hunt, timeline);
    case TO_OVER:
        return to_over(hunt, timeline);
    case TO_OUT:
        return to_out(hunt, timeline);
    default:
        return to_place(hunt, timeline);
    }
}
