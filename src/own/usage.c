#include "own/usage.h"

#include "base/text.h"
#include "own/page.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_SAMPLES = 200, STEPS_LOOKED_BACK = 64 };

/* What is known of one of the recording's changes. */
struct note {
    uint32_t replaced; /* the cell's `set_by` before it */
    bool in_dump;      /* it is part of the first values of a variable that was just declared */
    bool written;      /* the search made it, and it does not restore the cell's given value */
};

/* For finding which two numbers of a node are the row and the column that it writes to. */
struct ballot {
    int samples, votes[MOST_NUMBERS][MOST_NUMBERS];
};

struct own_usage {
    const struct own_recording *recording;
    const char *source;
    const struct own_usage *first; /* that of the first page, or NULL if this is it */
    struct own_use uses[MAX_WATCHED];
    struct own_variables ahead, now; /* at the last step examined, and at the step on show */
    size_t steps;                    /* how many have been examined */
    struct note *notes;
    size_t note_room;
    /* The hash of each cell's value when the first search began, and when the latest one did. */
    uint32_t *initial[MAX_WATCHED], *given[MAX_WATCHED];
    struct ballot ballots[MAX_WATCHED];
    struct arena arena;
};

static bool is_infinite(const char *value)
{
    static const double usual[] = {0x3f3f3f3f, 0x3f3f3f40, 0x7f7f7f7f, 0x7f7f7f80, 0x30303031,
                                   0x3fffffff, 0x40000000, 0x7fffffff, 0x80000000, 999999999,
                                   1e9,        2e9,        1e15,       1e16,       1e17};
    if (strlen(value) < 9 && !strpbrk(value, "ei"))
        return false;
    double size = fabs(strtod(value, NULL));
    for (int i = 0; i < COUNT(usual); i++)
        if (size == usual[i])
            return true;
    /* Above these, only fillers are round in one base or another. */
    int exponent;
    return isinf(size) || size == (double)0x3f3f3f3f3f3f3f3f ||
           size == (double)0x7f7f7f7f7f7f7f7f ||
           (size >= 1e18 && (frexp(size, &exponent) == 0.5 || size == pow(10, round(log10(size)))));
}

enum own_filler own_filler_of(char type, const char *value)
{
    if (!*value || (type != 't' && text_equal(value, "0")))
        return FILLER_ZERO;
    return type != 'n'               ? FILLER_NONE
           : text_equal(value, "-1") ? FILLER_MINUS_ONE
           : is_infinite(value)      ? FILLER_INFINITE
                                     : FILLER_NONE;
}

const char *own_shown_value(char out[static FORMAT_SIZE], char type, const char *value)
{
    long code = type == 'c' ? strtol(value, NULL, 10) : 0;
    if (type == 'n' && is_infinite(value))
        return *value == '-' ? "-∞" : "∞";
    if (code >= ' ' && code <= '~') {
        out[0] = (char)code;
        out[1] = '\0';
        return out;
    }
    if (type != 't' && code <= '~')
        return value;
    struct buf text = {0};
    if (code > '~' && code < 0xD800 && !text_is_control((uint32_t)code))
        text_add_char(&text, (uint32_t)code);
    else
        own_write_value(value, &text);
    copy_into(out, FORMAT_SIZE, buf_text(&text));
    buf_free(&text);
    return out;
}

/* A cell that was never reported is zero, so zero hashes to 0. */
static uint32_t hash_of(const char *value)
{
    uint32_t hash = 0;
    for (const char *at = value + text_equal(value, "0"); *at; at++)
        hash = hash * 131 + (unsigned char)*at;
    return hash;
}

static void widen(struct own_use *use, const int16_t at[MAX_INDICES])
{
    for (int i = 0; i < MAX_INDICES; i++) {
        use->low[i] = use->end[i] ? MIN(use->low[i], at[i]) : at[i];
        use->end[i] = MAX(use->end[i], at[i] + 1);
    }
}

static void measure(struct own_use *use, const char *value)
{
    char room[FORMAT_SIZE];
    const char *text = own_shown_value(room, use->type, value);
    use->width = MAX(use->width, text_width(text));
    if (*text && !text[1] && *text >= '0' && *text <= '9')
        use->highest = MAX(use->highest, *text - '0');
    else if (*text && !text_equal(text, "."))
        use->highest = INT_MAX;
}

static void declare(struct own_usage *usage, int variable)
{
    const struct own_array *array = &usage->ahead.arrays[variable];
    struct own_use *use = &usage->uses[variable];
    if (!use->type || use->rank != array->rank)
        *use = (struct own_use){.rank = array->rank, .filler = FILLER_ZERO, .width = 1};
    use->type = array->type;
    if (usage->given[variable])
        return;
    usage->given[variable] = arena_alloc(&usage->arena, MOST_CELLS, sizeof(uint32_t));
    if (usage->first && usage->first->initial[variable])
        memcpy(usage->given[variable], usage->first->initial[variable],
               MOST_CELLS * sizeof(uint32_t));
}

static void count_votes(struct own_usage *usage, const struct own_cell *cell, int32_t index)
{
    const struct own_recording *recording = usage->recording;
    struct ballot *ballot = &usage->ballots[cell->variable];
    struct own_use *use = &usage->uses[cell->variable];
    /* A program marks a cell just before or just after it makes that cell's node, or within it. */
    int32_t nodes[] = {own_node_at(recording, index), own_node_at(recording, index - 1),
                       own_node_at(recording, recording->steps[index - 1].open)};
    bool agrees[MOST_NUMBERS][MOST_NUMBERS] = {0};
    for (int n = 0; n < COUNT(nodes); n++) {
        long numbers[MOST_NUMBERS];
        int count = own_node_numbers(recording, nodes[n], numbers);
        for (int i = 0; i < count; i++)
            for (int j = 0; j < count; j++)
                agrees[i][j] |= i != j && numbers[i] == cell->at[0] && numbers[j] == cell->at[1];
    }
    int most = 0;
    for (int i = 0; i < MOST_NUMBERS; i++)
        for (int j = 0; j < MOST_NUMBERS; j++)
            if ((ballot->votes[i][j] += agrees[i][j]) > most) {
                most = ballot->votes[i][j];
                use->row_number = i;
                use->column_number = j;
            }
    use->placed = 4 * most >= 3 * ++ballot->samples;
}

/* A grid that is only read is placed if the source indexes it with two arguments, as in t[i][j]. */
static void place_by_source(struct own_usage *usage, int variable, const struct own_step *node)
{
    const struct own_recording *recording = usage->recording;
    struct own_use *use = &usage->uses[variable];
    const char *names[MOST_NUMBERS];
    int count = 0;
    uint32_t at = node->items;
    for (struct own_item item; count < MOST_NUMBERS &&
                               (item = own_next_item(recording, &at, 'a')).letter &&
                               strchr("-0123456789", *item.value);)
        names[count++] = item.name;
    for (int i = 0; i < count * count && !use->placed; i++) {
        use->row_number = i / count;
        use->column_number = i % count;
        use->placed =
            use->row_number != use->column_number &&
            strstr(usage->source, FORMAT("%s[%s][%s]", recording->outline->variables[variable].name,
                                         names[use->row_number], names[use->column_number]));
    }
}

/* Examines the values with which a variable has just been declared. Programs declare far more cells
 * than they use, so those that hold the same filler as the very last one are not in use. */
static void examine_dump(struct own_usage *usage, int variable, size_t from, size_t end)
{
    const struct own_recording *recording = usage->recording;
    const struct own_array *array = &usage->ahead.arrays[variable];
    struct own_use *use = &usage->uses[variable];
    bool is_first = !usage->initial[variable], is_given = !usage->first || !is_first;
    enum own_filler outer = FILLER_NONE;
    int counts[FILLER_INFINITE + 1] = {0}, all = 0;
    for (size_t i = end; i-- > from;) {
        const struct own_change *change = &recording->changes[i];
        const char *value = recording->text.data + change->value;
        int place = own_cell_place(array, change->cell.at);
        if (change->cell.variable != variable || change->declares || place < 0)
            continue;
        enum own_filler filler = own_filler_of(use->type, value);
        bool is_last = place + 1 == array->sizes[0] * array->sizes[1] * array->sizes[2];
        if (!all++)
            outer = array->fixed && !is_last ? FILLER_ZERO : filler;
        counts[filler]++;
        if (!filler || filler != outer)
            widen(use, change->cell.at);
        measure(use, value);
        if (is_given)
            usage->given[variable][place] = hash_of(value);
        usage->notes[i].in_dump = true;
        usage->notes[i].written = usage->given[variable][place] != hash_of(value);
    }
    if (!is_first)
        return;
    usage->initial[variable] = memcpy(arena_alloc(&usage->arena, MOST_CELLS, sizeof(uint32_t)),
                                      usage->given[variable], MOST_CELLS * sizeof(uint32_t));
    if (usage->first)
        return;
    use->givens = counts[FILLER_NONE];
    /* A list that is all but full ends in real zeros. */
    if (use->rank == 1 && use->givens && array->fixed && array->sizes[0] - use->end[0] <= 2)
        use->end[0] = array->sizes[0];
    for (enum own_filler filler = FILLER_MINUS_ONE; filler <= FILLER_INFINITE; filler++)
        use->filler = 2 * counts[filler] > all ? filler : use->filler;
    if (use->rank == 2 && !recording->outline->variables[variable].changes)
        place_by_source(usage, variable, &recording->steps[usage->steps]);
}

static void examine_write(struct own_usage *usage, size_t index, int place)
{
    const struct own_recording *recording = usage->recording;
    const struct own_change *change = &recording->changes[index];
    const struct own_step *step = &recording->steps[usage->steps];
    const char *value = recording->text.data + change->value;
    int variable = change->cell.variable;
    struct own_use *use = &usage->uses[variable];
    bool by_main = step->kind == 'e' && !step->depth,
         clears = own_filler_of(use->type, value) == use->filler;
    if (by_main)
        usage->given[variable][place] = hash_of(value);
    usage->notes[index].written = usage->given[variable][place] != hash_of(value);
    if (!clears || !by_main)
        widen(use, change->cell.at);
    measure(use, value);
    if (use->rank >= 2 && !clears && !by_main && !usage->first && usage->steps &&
        usage->ballots[variable].samples < MOST_SAMPLES)
        count_votes(usage, &change->cell, (int32_t)usage->steps);
}

static void examine_look(struct own_usage *usage, const struct own_step *step)
{
    int variable = step->looked_at.variable;
    struct own_use *use = &usage->uses[variable];
    int place = own_cell_place(&usage->ahead.arrays[variable], step->looked_at.at);
    if (place < 0)
        return;
    const char *value = own_cell_value(&usage->ahead, variable, place);
    use->looked_at = true;
    if (use->rank == 1 || !use->givens)
        widen(use, step->looked_at.at);
    /* A character 0 is beyond the end of a row. */
    if (usage->first || own_is_goal(usage->recording, step) ||
        (use->type == 'c' && own_filler_of(use->type, value)))
        return;
    if (!*use->wall)
        SET_TEXT(use->wall, "%s", value);
    use->walls_differ |= !text_equal(use->wall, value);
}

static void examine_step(struct own_usage *usage)
{
    const struct own_step *step = &usage->recording->steps[usage->steps];
    size_t declared_at[MAX_WATCHED];
    uint32_t declared = 0;
    RESERVE(usage->notes, usage->note_room, step->changes + 1);
    for (size_t i = usage->ahead.applied; i < step->changes; i++) {
        const struct own_change *change = &usage->recording->changes[i];
        int variable = change->cell.variable;
        const struct own_array *array = &usage->ahead.arrays[variable];
        int place = change->declares ? -1 : own_cell_place(array, change->cell.at);
        usage->notes[i] = (struct note){place < 0 ? 0 : array->set_by[place], place < 0, false};
        own_variables_reach(&usage->ahead, i + 1);
        if (change->declares) {
            declare(usage, variable);
            declared |= 1U << variable;
            declared_at[variable] = i;
        } else if (place >= 0 && !(declared >> variable & 1)) {
            examine_write(usage, i, place);
        }
    }
    for (int variable = 0; declared >> variable; variable++)
        if (declared >> variable & 1)
            examine_dump(usage, variable, declared_at[variable], step->changes);
    if (step->looked_at.variable >= 0)
        examine_look(usage, step);
}

/* Makes the usage if there is none yet, and examines the steps that have arrived since. */
static struct own_usage *updated(struct own_usage **kept, const struct run *run,
                                 const struct own_recording *recording,
                                 const struct own_usage *first)
{
    struct own_usage *usage = *kept;
    if (!usage) {
        usage = *kept = xcalloc(1, sizeof *usage);
        usage->recording = recording;
        usage->source = own_program_of(run->setup)->build->source.text;
        usage->first = first;
        if (first)
            memcpy(usage->uses, first->uses, sizeof usage->uses);
        own_variables_start(&usage->ahead, recording, &usage->arena);
        own_variables_start(&usage->now, recording, &usage->arena);
    }
    for (; usage->steps < recording->watched_steps; usage->steps++)
        examine_step(usage);
    return usage;
}

static struct own_usage *first_usage(const struct run *run)
{
    struct own_census *census = page_of(run)->census;
    return updated(&census->usage, run, &census->job->recording, NULL);
}

static struct own_usage *usage_of(const struct run *run)
{
    struct own_page *page = page_of(run);
    struct own_usage *first = first_usage(run);
    return page->from ? updated(&page->usage, run, own_recording(run), first) : first;
}

const struct own_use *own_uses(const struct run *run)
{
    return usage_of(run)->uses;
}

const struct own_use *own_first_uses(const struct run *run)
{
    return first_usage(run)->uses;
}

void own_usage_free(struct own_usage *usage)
{
    if (!usage)
        return;
    free(usage->notes);
    arena_free(&usage->arena);
    free(usage);
}

/* Undoes changes until `count` are left. A declaration cannot be undone, so it starts again. */
static void rewind_to(struct own_usage *usage, size_t count)
{
    struct own_variables *now = &usage->now;
    while (now->applied > count) {
        const struct own_change *change = &usage->recording->changes[--now->applied];
        struct own_array *array = &now->arrays[change->cell.variable];
        int place = own_cell_place(array, change->cell.at);
        if (change->declares) {
            now->applied = 0;
            for (int i = 0; i < MAX_WATCHED; i++)
                now->arrays[i].type = 0;
        } else if (place >= 0 && array->type) {
            array->set_by[place] = usage->notes[now->applied].replaced;
        }
    }
}

struct own_state own_state(const struct run *run)
{
    bool at_start = !run->tally.steps;
    struct own_usage *usage = at_start ? first_usage(run) : usage_of(run);
    const struct own_step *steps = usage->recording->steps;
    int32_t index = at_start ? 0 : own_step_index(run), changer = index;
    if (index < 0 || (size_t)index >= usage->steps)
        return (struct own_state){0};
    rewind_to(usage, steps[index].changes);
    own_variables_reach(&usage->now, steps[index].changes);
    while (changer && index - changer < STEPS_LOOKED_BACK &&
           steps[changer - 1].changes == steps[index].changes)
        changer--;
    return (struct own_state){.variables = &usage->now,
                              .latest = changer ? steps[changer - 1].changes : 0,
                              .end = steps[index].changes,
                              .fresh = changer == index && run->event.kind != EVENT_DONE,
                              .usage = usage};
}

bool own_was_written(const struct own_state *state, int variable, int place)
{
    uint32_t change = state->variables->arrays[variable].set_by[place];
    return change && state->usage->notes[change - 1].written;
}

const char *own_old_value(const struct own_state *state, size_t change)
{
    const struct own_recording *recording = state->usage->recording;
    const struct note *note = &state->usage->notes[change];
    const struct own_array *array =
        &state->variables->arrays[recording->changes[change].cell.variable];
    return note->in_dump    ? NULL
           : note->replaced ? recording->text.data + recording->changes[note->replaced - 1].value
           : array->fixed && array->type != 't' ? "0"
                                                : "";
}
