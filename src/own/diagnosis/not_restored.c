/* not_restored.c: finds a call that returns with a variable changed, which other calls put back.
 *
 * A call "leaks" if the variable differs at its end, though each of its children put it back. Right
 * programs leak all the time, so a leak is a fault only if none of these explains it:
 *
 *   - The search is over. After a success, the calls often return with the solution in place.
 *   - The variable is not meant to be put back. With a memo, a flood fill's marks, or a path that
 * is overwritten, the first call to change a cell leaves it changed, or no other call needs it.
 *   - The leak does no harm, since a caller cleans up, or a later call overwrites the cell.
 *   - The leak is a mark for a dead end: only the calls that fail leave it, or they all leave the
 *     same third value. */
#include "own/diagnosis/findings.h"
#include "own/diagnosis/source_lines.h"
#include "own/diagnosis/tracker.h"
#include "own/engine.h"

#include <math.h>
#include <stdlib.h>

enum { NOT_YET = -1 };

struct cell {
    size_t touch;     /* one more than the index of its latest touch by an open call, or 0 */
    bool judged;      /* a call that changed it has ended */
    bool stale;       /* it holds what a leak left in it */
    uint64_t resting; /* the key of what it held before that leak */
    int32_t leaked_at, restored_at; /* the steps that ended the latest such calls */
    int depth;                      /* one more than the depth of the calls that change it, or 0 */
};

/* One call's own changes to one cell. */
struct touch {
    struct tracked last;
    const char *before;
    int count;
    int32_t first_step, last_step; /* the steps that follow its first and its last change */
    size_t earlier;                /* the cell's touch by a caller, as in struct cell */
    bool was_stale;
};

struct frame {
    uint64_t hash; /* of the variable, when the call began */
    size_t first_touch;
    int leaks_below;
    bool child_left_changes;
};

/* What the calls have done to one variable. */
struct survey {
    const struct own_recording *recording;
    int variable;
    struct tracker tracker;
    struct cell *cells;
    struct touch *touches;
    struct frame *frames; /* by depth */
    size_t touch_count, touch_room, frame_room;
    int32_t declared; /* the step before which the variable was last declared */
    int32_t root;     /* the step that began the latest root */
    bool unreliable;

    int restores, leaks, harmless;
    int first_restores, first_leaks; /* counting only the first call to change each cell */
    bool reused;       /* a cell that was put back was changed again under that root */
    bool spans_depths; /* some cell is changed by calls at two depths */
    bool overwritten;  /* some stale cell was changed by a later call */
    bool leaks_unless_failing, restores_when_failing;
    bool leaves_varied; /* false while each leak ends by writing `left` */
    uint64_t left;
    unsigned fires_then_restores; /* bit i: condition i fired just after a change that was undone */
    bool *restores_at;            /* by the line on which the call ended */

    struct touch example; /* the first leak after which the search went on */
    int32_t example_end;
};

/* A set's text depends on the order of its entries, so only its size is compared. A sum of real
 * numbers is not put back exactly, so it is rounded. */
static uint64_t rough_key(const char *value)
{
    const char *size = *value == '{' ? strrchr(value, '(') : NULL;
    if (size)
        return strtoull(size + 1, NULL, 10);
    char *end;
    double number = strtod(value, &end);
    if (*end || !strpbrk(value, ".e") || !(fabs(number) < 1e12))
        return text_key(value);
    long long thousandths = llround(number * 1000 + 0.123);
    return thousandths % 1000 ? text_key(FORMAT("%llde-3", thousandths))
                              : text_key(NUM(thousandths / 1000));
}

static int line_count(const struct own_recording *recording)
{
    int count = 1;
    for (size_t i = 0; i < recording->step_count; i++)
        count = MAX(count, MIN(recording->steps[i].line, LONGEST_SOURCE) + 1);
    return count;
}

static bool *restores_on(const struct survey *survey, const struct own_step *end)
{
    return &survey->restores_at[MIN(end->line, LONGEST_SOURCE)];
}

/* `call` is the innermost call that was open when the change was made, or NOT_RECORDED. */
static void note_change(struct survey *survey, const struct tracked *tracked, int32_t call,
                        int32_t step)
{
    const struct own_array *array = &survey->tracker.variables.arrays[survey->variable];
    /* A map gains a key when it is read, and a large set of cells is not compared at every step. */
    survey->unreliable |= (array->partial && array->rank && !array->fixed) ||
                          (*tracked->after == '{' && strstr(tracked->after, ": "));
    if (tracked->place < 0) {
        survey->declared = step;
        return;
    }
    struct cell *cell = &survey->cells[tracked->place];
    bool was_stale = cell->stale && cell->leaked_at < call;
    cell->stale = false;
    if (call < survey->declared)
        return;
    int depth = survey->recording->steps[call].depth;
    survey->spans_depths |= cell->depth && cell->depth != depth + 1;
    survey->reused |= cell->restored_at > survey->root;
    cell->depth = depth + 1;
    if (cell->touch <= survey->frames[depth].first_touch) {
        RESERVE(survey->touches, survey->touch_room, survey->touch_count + 1);
        survey->touches[survey->touch_count++] = (struct touch){.before = tracked->before,
                                                                .first_step = step,
                                                                .earlier = cell->touch,
                                                                .was_stale = was_stale};
        cell->touch = survey->touch_count;
    }
    struct touch *touch = &survey->touches[cell->touch - 1];
    touch->last = *tracked;
    touch->last_step = step;
    touch->count++;
}

static bool has_failed(const struct own_recording *recording, const struct own_step *end)
{
    struct own_item item = own_next_item(recording, &(uint32_t){end->items}, 'r');
    return item.letter && (!strcmp(item.value, "0") || !strcmp(item.value, "false"));
}

static void note_restore(struct survey *survey, const struct touch *touch,
                         const struct own_step *end)
{
    const struct own_step *next = &survey->recording->steps[touch->first_step];
    struct cell *cell = &survey->cells[touch->last.place];
    survey->restores++;
    survey->first_restores += !cell->judged;
    cell->restored_at = (int32_t)(end - survey->recording->steps);
    survey->restores_when_failing |= has_failed(survey->recording, end);
    survey->fires_then_restores |=
        next->kind == 'c' ? 1U << own_asking(survey->recording->outline, next->which) : 0;
    *restores_on(survey, end) = true;
}

static void note_leak(struct survey *survey, const struct touch *touch, int32_t end, bool goes_on)
{
    struct cell *cell = &survey->cells[touch->last.place];
    uint64_t left = rough_key(touch->last.after);
    survey->leaves_varied |=
        touch->count == 1 || touch->last_step != end || (survey->leaks && left != survey->left);
    survey->left = left;
    survey->leaks++;
    survey->first_leaks += !cell->judged;
    survey->leaks_unless_failing |= !has_failed(survey->recording, &survey->recording->steps[end]);
    cell->resting = touch->was_stale ? cell->resting : rough_key(touch->before);
    cell->stale = true;
    cell->leaked_at = end;
    if (goes_on && survey->example_end == NOT_YET) {
        survey->example = *touch;
        survey->example_end = end;
    }
}

static void end_call(struct survey *survey, int32_t index, bool goes_on)
{
    const struct own_step *end = &survey->recording->steps[index];
    struct frame *frame = &survey->frames[end->depth + 1];
    bool known = end->link >= survey->declared,
         changed = known && frame->hash != survey->tracker.hashes[survey->variable];
    int leaks_before = survey->leaks;
    for (size_t i = frame->first_touch; i < survey->touch_count; i++) {
        const struct touch *touch = &survey->touches[i];
        struct cell *cell = &survey->cells[touch->last.place];
        cell->touch = touch->earlier;
        if (!known)
            continue;
        uint64_t now = rough_key(
            own_cell_value(&survey->tracker.variables, survey->variable, touch->last.place));
        survey->overwritten |= touch->was_stale;
        if (now == rough_key(touch->before))
            note_restore(survey, touch, end);
        else if (touch->was_stale && now == cell->resting)
            survey->harmless++;
        else if (!frame->child_left_changes)
            note_leak(survey, touch, index, goes_on);
        cell->judged = true;
    }
    survey->touch_count = frame->first_touch;
    frame->leaks_below += survey->leaks - leaks_before;
    if (known && !changed) {
        survey->harmless += frame->leaks_below;
        if (survey->example_end > end->link)
            survey->example_end = NOT_YET;
    } else if (changed && end->depth >= 0) {
        frame[-1].leaks_below += frame->leaks_below;
        frame[-1].child_left_changes = true;
    }
}

/* For each step, whether a later call under the same root begins, and makes a call of its own. */
static bool *find_going_on(const struct own_recording *recording, struct arena *arena)
{
    bool *goes_on = arena_alloc(arena, recording->watched_steps + 1, sizeof *goes_on);
    int32_t latest_parent = NOT_RECORDED;
    for (int32_t i = (int32_t)recording->watched_steps; i--;) {
        const struct own_step *step = &recording->steps[i];
        goes_on[i] = latest_parent > i;
        if (step->kind == 'e')
            latest_parent = step->depth ? MAX(latest_parent, step->link) : NOT_RECORDED;
    }
    return goes_on;
}

static void follow_calls(struct survey *survey, const bool *goes_on)
{
    const struct own_recording *recording = survey->recording;
    for (int32_t i = 0; (size_t)i < recording->watched_steps; i++) {
        const struct own_step *step = &recording->steps[i];
        for (struct tracked tracked; tracker_next(&survey->tracker, step, &tracked);)
            if (tracked.change->cell.variable == survey->variable)
                note_change(survey, &tracked, i ? step[-1].open : NOT_RECORDED, i);
        if (step->kind == 'b')
            end_call(survey, i, goes_on[i]);
        if (step->kind != 'e')
            continue;
        survey->root = step->depth ? survey->root : i;
        RESERVE(survey->frames, survey->frame_room, step->depth + 1);
        survey->frames[step->depth] = (struct frame){
            .hash = survey->tracker.hashes[survey->variable], .first_touch = survey->touch_count};
    }
}

static bool is_fault(const struct survey *survey)
{
    if (survey->unreliable || survey->example_end == NOT_YET)
        return false;
    bool is_array = survey->example.last.change->rank > 0,
         meant_to_be_restored = is_array ? 2 * survey->first_restores >= MAX(survey->first_leaks, 1)
                                         : 4 * survey->restores >= survey->leaks,
         harmless = 4 * survey->harmless >= survey->leaks ||
                    (is_array && !survey->spans_depths && survey->overwritten),
         marks_dead_ends = (!survey->leaks_unless_failing && !survey->restores_when_failing) ||
                           (is_array && !survey->leaves_varied);
    return meant_to_be_restored && survey->reused && !harmless && !marks_dead_ends;
}

static void write_cell_value(char type, const char *value, struct buf *out)
{
    long code = strtol(value, NULL, 10);
    if (type == 'b')
        buf_add(out, code ? "true" : "false");
    else if (type == 'c' && code >= ' ' && code <= '~')
        buf_printf(out, "'%c'", (int)code);
    else
        own_write_value(*value ? value : message("why.nothing"), out);
}

/* Chooses the step at which the leak went another way than the calls that put the cell back. */
static const struct own_step *find_escape(const struct survey *survey, const char **key)
{
    const struct own_step *steps = survey->recording->steps,
                          *next = &steps[survey->example.last_step],
                          *end = &steps[survey->example_end];
    if (next->kind == 'c' &&
        !(survey->fires_then_restores >> own_asking(survey->recording->outline, next->which) & 1)) {
        *key = "why.not-restored.by-condition";
        return next;
    }
    bool after_call = next->kind == 'e' && *restores_on(survey, end);
    *key = after_call ? "why.not-restored.after-call" : "why.not-restored.by-return";
    return after_call ? next : end;
}

/* A test in a helper stands for the condition that calls it. */
static int line_in_search(const struct own_outline *outline, const struct own_step *step)
{
    return step->kind == 'c' ? outline->conditions[own_asking(outline, step->which)].line
                             : step->line;
}

static void add_finding(struct diagnosis *diagnosis, const struct survey *survey)
{
    const struct own_recording *recording = survey->recording;
    const struct own_variable *variable = &recording->outline->variables[survey->variable];
    const struct touch *leak = &survey->example;
    const struct own_change *change = leak->last.change;
    char type = survey->tracker.variables.arrays[survey->variable].type;
    const char *key;
    const struct own_step *escape = find_escape(survey, &key),
                          *end = &recording->steps[survey->example_end];
    int line = line_that_writes(
        diagnosis->input->program->build->source.text, variable->name, variable->line,
        line_in_search(recording->outline, &recording->steps[leak->last_step]));
    struct own_finding *finding =
        finding_add(diagnosis, FINDING_NOT_RESTORED, line, escape->number);
    struct buf cell = {0}, before = {0}, after = {0}, call = {0};
    buf_add(&cell, variable->name);
    for (int i = 0; i < change->rank; i++)
        buf_printf(&cell, "[%d]", change->cell.at[i]);
    write_cell_value(type, leak->before, &before);
    write_cell_value(type, leak->last.after, &after);
    own_write_call(recording, &recording->steps[end->link], &call);
    SAY(&finding->text, "why.not-restored.text", "line", NUM(line), "cell", cell.data, "before",
        buf_text(&before), "after", buf_text(&after), "call", call.data, "name", variable->name,
        "escape", SAID(key, "line", NUM(line_in_search(recording->outline, escape))));
    buf_free(&cell);
    buf_free(&before);
    buf_free(&after);
    buf_free(&call);
}

void find_not_restored(struct diagnosis *diagnosis, const struct own_recording *start)
{
    const struct own_outline *outline = start->outline;
    bool found = outline->kind != SEARCH_CALLS;
    for (int i = 0; i < outline->variable_count && !found; i++) {
        if (!outline->variables[i].undone)
            continue;
        struct arena arena = {0};
        struct survey survey = {.recording = start,
                                .variable = i,
                                .cells = arena_alloc(&arena, MOST_CELLS, sizeof *survey.cells),
                                .restores_at =
                                    arena_alloc(&arena, (size_t)line_count(start), sizeof(bool)),
                                .example_end = NOT_YET};
        tracker_start(&survey.tracker, start, rough_key, &arena);
        follow_calls(&survey, find_going_on(start, &arena));
        found = is_fault(&survey);
        if (found)
            add_finding(diagnosis, &survey);
        free(survey.touches);
        free(survey.frames);
        arena_free(&arena);
    }
}
