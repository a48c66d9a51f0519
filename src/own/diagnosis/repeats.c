/* repeats.c: finds a search that keeps expanding states which it has expanded before.
 *
 * Only nodes with children are counted, so the repeats that a memo or a test of `visited` answers
 * at once do not count. Nothing is claimed if part of the state is hidden from us. */
#include "base/rng.h"
#include "own/diagnosis/findings.h"
#include "own/diagnosis/tracker.h"
#include "own/engine.h"

#include <stdlib.h>

enum { FEWEST_NODES = 100 }; /* in a smaller search, repeats cost nothing worth mending */

/* A hash table from a key to a number, with linear probing. It never fills up, since it has twice
 * as many slots as the recording has steps. */
struct table {
    struct slot {
        uint64_t key;
        int32_t value; /* 0 at first */
        bool used;
    } * slots;
    size_t count;
};

struct repeats {
    int expanded, repeats;
    int32_t first, again; /* an example: two steps with the same state */
    int example_size;     /* the steps that this repeat took */
};

static int32_t *value_of(const struct table *table, uint64_t key)
{
    size_t at = (size_t)(rng_mix(key) % table->count);
    while (table->slots[at].used && table->slots[at].key != key)
        at = (at + 1) % table->count;
    table->slots[at].used = true;
    table->slots[at].key = key;
    return &table->slots[at].value;
}

static bool is_hidden(const char *value)
{
    return *value != '"' && *value != '\'' && strchr(value, '?');
}

static bool has_hidden_part(const struct own_recording *recording, const struct own_step *step)
{
    uint32_t at = step->items;
    for (struct own_item item; (item = own_next_item(recording, &at, 'a')).letter;)
        if (is_hidden(item.value))
            return true;
    return false;
}

/* A number that the search changes and never puts back is a count or a best so far. */
static bool is_state(const struct tracker *tracker, int index)
{
    const struct own_variable *variable = &tracker->variables.recording->outline->variables[index];
    const struct own_array *array = &tracker->variables.arrays[index];
    return variable->changes && (variable->undone || array->rank || array->type == 't');
}

/* Moves the tracker to the step. Returns false if the variables hide part of the state. */
static bool reach(struct tracker *tracker, const struct own_step *step)
{
    for (struct tracked tracked; tracker_next(tracker, step, &tracked);)
        if (is_state(tracker, tracked.change->cell.variable) &&
            (tracked.change->partial || is_hidden(tracked.after)))
            return false;
    return true;
}

static uint64_t state_of(const struct tracker *tracker, const struct own_step *call)
{
    const struct own_recording *recording = tracker->variables.recording;
    uint64_t state = own_arguments_hash(recording, call) + call->which;
    for (int i = 0; i < recording->outline->variable_count; i++)
        if (is_state(tracker, i))
            state = rng_mix(state + tracker->hashes[i]);
    return state;
}

/* A repeat must also make the same calls and return the same value, or else its state has a part
 * that we have not seen. Each root starts afresh, since it may be another round or another case. */
static struct repeats count_calls(const struct own_recording *recording, const struct table *table,
                                  struct arena *arena)
{
    struct repeats found = {0};
    struct tracker tracker;
    uint64_t *keys = arena_alloc(arena, recording->step_count + 1, sizeof *keys), root = 0;
    tracker_start(&tracker, recording, text_key, arena);
    for (int32_t i = 0; (size_t)i < recording->watched_steps; i++) {
        const struct own_step *step = &recording->steps[i];
        if (!reach(&tracker, step) || (step->kind == 'e' && has_hidden_part(recording, step)))
            return (struct repeats){0};
        if (step->kind == 'e') {
            root += !step->depth;
            keys[i] = state_of(&tracker, step) + rng_mix(root);
            if (step->depth)
                keys[step->link] = rng_mix(keys[step->link] + own_arguments_hash(recording, step));
        }
        if (step->kind != 'b' || step->nodes == recording->steps[step->link].nodes)
            continue;
        struct own_item result = own_next_item(recording, &(uint32_t){step->items}, 'r');
        int32_t *earlier =
            value_of(table, keys[step->link] + (result.letter ? text_key(result.value) : 0));
        found.expanded++;
        found.repeats += *earlier > 0;
        if (!*earlier)
            *earlier = step->link + 1;
        else if (!found.example_size)
            found = (struct repeats){found.expanded, found.repeats, *earlier - 1, step->link,
                                     i - step->link};
    }
    return found;
}

/* A pop is a repeat if its entry was pushed while an equal one was waiting. That never compares one
 * search with the next, as from another source or in another case. */
static struct repeats count_pops(const struct own_recording *recording, const struct table *table)
{
    struct repeats found = {0};
    bool counted = true; /* the latest pop has had a push */
    int32_t *twins = xcalloc(recording->step_count + 1, sizeof *twins);
    for (int32_t i = 0; (size_t)i < recording->step_count; i++) {
        const struct own_step *step = &recording->steps[i];
        counted &= step->kind != 'o';
        if (step->kind != 'p')
            continue;
        if (has_hidden_part(recording, step) ||
            !own_next_item(recording, &(uint32_t){step->items}, 'a').letter) {
            found = (struct repeats){0};
            break;
        }
        int32_t *latest = value_of(table, own_arguments_hash(recording, step));
        if (*latest && step->size > 1 && recording->steps[*latest - 1].link > i)
            twins[i] = *latest;
        *latest = i + 1;
        int32_t push = counted || step->open < 0 ? NOT_RECORDED : recording->steps[step->open].link;
        counted = true;
        found.expanded += push >= 0;
        if (push >= 0 && twins[push] && !found.repeats++)
            found = (struct repeats){found.expanded, 1, twins[push] - 1, push, 1};
    }
    free(twins);
    return found;
}

/* Returns the array or the set that changes just after pops and at no other time, or NULL. `*any`
 * says whether the search changes one at all. */
static const struct own_variable *late_marks(const struct own_recording *recording, bool *any,
                                             struct arena *arena)
{
    int after_pop[MAX_WATCHED] = {0}, otherwise[MAX_WATCHED] = {0};
    struct tracker tracker;
    tracker_start(&tracker, recording, text_key, arena);
    for (size_t i = 0; i < recording->watched_steps; i++)
        for (struct tracked tracked; tracker_next(&tracker, &recording->steps[i], &tracked);)
            if (i && recording->steps[i - 1].nodes)
                (recording->steps[i - 1].kind == 'o' ? after_pop
                                                     : otherwise)[tracked.change->cell.variable]++;
    *any = false;
    for (int i = 0; i < recording->outline->variable_count; i++) {
        *any |= is_state(&tracker, i);
        if (is_state(&tracker, i) && after_pop[i] > 10 * otherwise[i])
            return &recording->outline->variables[i];
    }
    return NULL;
}

static void add_queue_advice(const struct own_recording *recording, struct buf *out,
                             struct arena *arena)
{
    bool any;
    const struct own_variable *marks = late_marks(recording, &any, arena);
    if (marks)
        SAY(out, "why.repeats.late", "name", marks->name, "line", NUM(marks->line));
    else
        SAY(out, any ? "why.repeats.check-marks" : "why.repeats.no-marks");
}

static void add_finding(struct diagnosis *diagnosis, const struct own_recording *recording,
                        const struct repeats *found, struct arena *arena)
{
    const struct own_step *again = &recording->steps[found->again];
    bool queued = again->kind == 'p';
    int line = queued ? again->line : recording->outline->functions[again->which].first_line;
    struct own_finding *finding = finding_add(diagnosis, FINDING_REPEATS, line, again->number);
    struct buf state = {0};
    if (queued)
        own_write_items(recording, again, 'a', true, &state);
    else
        own_write_call(recording, again, &state);
    SAY(&finding->text, queued ? "why.repeats.queue" : "why.repeats.calls", "line", NUM(line),
        "state", buf_text(&state), "repeats", GROUPED((uint64_t)found->repeats), "expanded",
        GROUPED((uint64_t)found->expanded), "first", GROUPED(recording->steps[found->first].number),
        "again", GROUPED(again->number));
    if (queued)
        add_queue_advice(recording, &finding->text, arena);
    buf_free(&state);
}

void find_repeats(struct diagnosis *diagnosis, const struct own_recording *start)
{
    /* If the nodes print, as in the towers of Hanoi, then each repeat has work of its own to do. */
    if (diagnosis->whole->output.length > diagnosis->whole->recording.latest.nodes)
        return;
    if (start->outline->kind == SEARCH_LOOPS) /* A turn has no arguments to be its state. */
        return;
    struct arena arena = {0};
    struct table table = {.count = 2 * start->step_count + 1};
    table.slots = arena_alloc(&arena, table.count, sizeof *table.slots);
    struct repeats found = start->outline->kind == SEARCH_QUEUE
                               ? count_pops(start, &table)
                               : count_calls(start, &table, &arena);
    if (found.expanded >= FEWEST_NODES && 2 * found.repeats > found.expanded)
        add_finding(diagnosis, start, &found, &arena);
    arena_free(&arena);
}
