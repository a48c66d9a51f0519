/* runaway.c: describes a recursion that has overflowed its stack, from the arguments of the open
 * calls: they come round in a cycle, or stay the same, or run on without meeting an end. */
#include "own/diagnosis/findings.h"
#include "own/diagnosis/tracker.h"
#include "own/engine.h"

#include <stdlib.h>

enum { FEWEST_CALLS = 20, LONGEST_CYCLE = 500, MOST_ARGUMENTS = 16 };

/* The open calls of the innermost call's function, outermost first. */
struct chain {
    const struct own_recording *recording;
    int32_t *calls; /* the steps that began them */
    int count;
};

/* How one argument behaves in the inner half of the chain. */
struct argument {
    const char *name;
    int period;   /* 1 if it stays the same; 0 if it never comes round */
    bool runs_on; /* it is a number that only rises, or only falls */
};

static struct chain chain_of(const struct own_recording *recording, struct arena *arena)
{
    struct chain chain = {.recording = recording};
    int32_t innermost =
        recording->step_count ? recording->steps[recording->step_count - 1].open : NOT_RECORDED;
    if (innermost < 0 || recording->outline->kind != SEARCH_CALLS)
        return chain;
    size_t room = (size_t)recording->steps[innermost].depth + 1;
    chain.calls = (int32_t *)arena_alloc(arena, room, sizeof *chain.calls) + room;
    for (int32_t call = innermost; call >= 0; call = recording->steps[call].link)
        if (recording->steps[call].which == recording->steps[innermost].which) {
            *--chain.calls = call;
            chain.count++;
        }
    return chain;
}

static const struct own_step *call_at(const struct chain *chain, int index)
{
    return &chain->recording->steps[chain->calls[index]];
}

static struct own_item argument_of(const struct chain *chain, int call, int index)
{
    uint32_t at = call_at(chain, call)->items;
    struct own_item item = own_next_item(chain->recording, &at, 'a');
    while (index-- && item.letter)
        item = own_next_item(chain->recording, &at, 'a');
    return item.letter ? item : (struct own_item){.name = "", .value = "?"};
}

/* Returns the first of the calls from which `keys` repeats with this period. */
static int repeats_from(const uint64_t *keys, int count, int period)
{
    int first = count - period;
    while (first > 0 && keys[first - 1] == keys[first - 1 + period])
        first--;
    return first;
}

static int period_of(const uint64_t *keys, int count)
{
    for (int period = 1; period <= MIN(LONGEST_CYCLE, count / 6); period++)
        if (repeats_from(keys, count, period) <= count / 2)
            return period;
    return 0;
}

static struct argument study(const struct chain *chain, int index, uint64_t *keys)
{
    bool rises = false, falls = false, known = true;
    double before = 0;
    for (int i = 0; i < chain->count; i++) {
        const char *value = argument_of(chain, i, index).value;
        double number = strtod(value, NULL);
        keys[i] = text_key(value);
        known &= strcmp(value, "?") != 0;
        rises |= i > chain->count / 2 && number > before;
        falls |= i > chain->count / 2 && number < before;
        before = number;
    }
    return (struct argument){argument_of(chain, 0, index).name,
                             known ? period_of(keys, chain->count) : 0, rises != falls};
}

static void add_name(struct buf *list, const char *name)
{
    buf_printf(list, "%s%s", list->length ? ", " : "", name);
}

static void write_cycle(const struct chain *chain, int first, int period, struct buf *out)
{
    enum { MOST_SHOWN = 4 };
    for (int i = 0; i <= period; i++) {
        if (i < MOST_SHOWN || i == period)
            own_write_call(chain->recording, call_at(chain, first + i), out);
        buf_add(out, i == MOST_SHOWN && i < period ? "…" : "");
        buf_add(out, i <= MOST_SHOWN && i < period ? "\n" : "");
    }
    buf_add(out, "\n");
}

/* A mark that is only written after the calls cannot stop a cycle. */
static void add_cycle_advice(const struct own_outline *outline, struct own_finding *finding)
{
    for (int i = 0; i < outline->variable_count; i++) {
        const struct own_variable *variable = &outline->variables[i];
        if (variable->changes && variable->line > finding->line) {
            SAY(&finding->text, "why.runaway.late", "name", variable->name, "line",
                NUM(variable->line));
            return;
        }
    }
    SAY(&finding->text, "why.runaway.mark");
}

/* Returns false if the arguments do not show that the recursion is endless. */
static bool describe_cycle(const struct chain *chain, const struct argument *arguments, int count,
                           uint64_t *keys, struct own_finding *finding)
{
    struct buf cycling = {0};
    bool all_repeat = count > 0;
    memset(keys, 0, (size_t)chain->count * sizeof *keys);
    for (int k = 0; k < count; k++) {
        all_repeat &= arguments[k].period > 0;
        if (arguments[k].period > 1)
            add_name(&cycling, arguments[k].name);
        for (int i = 0; i < chain->count && arguments[k].period; i++)
            keys[i] = keys[i] * 31 + text_key(argument_of(chain, i, k).value);
    }
    int period = all_repeat || cycling.length ? period_of(keys, chain->count) : 0;
    if (period) {
        int first = repeats_from(keys, chain->count, period);
        finding->step = call_at(chain, first + period)->number;
        SAY(&finding->text, period > 1 ? "why.runaway.cycle" : "why.runaway.stuck", "names",
            buf_text(&cycling), "period", NUM(period), "depth",
            GROUPED((uint64_t)call_at(chain, first)->depth + 1));
        if (period > 1)
            add_cycle_advice(chain->recording->outline, finding);
        write_cycle(chain, first, period, &finding->calls);
    }
    buf_free(&cycling);
    return period;
}

static void describe_running_on(const struct chain *chain, const struct argument *arguments,
                                int count, struct own_finding *finding)
{
    int k = 0, last = chain->count - 1;
    while (k < count && !arguments[k].runs_on)
        k++;
    if (k < count)
        SAY(&finding->text, "why.runaway.runs-on", "name", arguments[k].name, "first",
            EXCERPT(argument_of(chain, 0, k).value), "last",
            EXCERPT(argument_of(chain, last, k).value));
    else
        SAY(&finding->text, "why.runaway.no-pattern");
    finding->step = call_at(chain, FEWEST_CALLS - 1)->number;
    write_cycle(chain, 0, last, &finding->calls);
}

/* Where the language itself limits the depth, runs a copy of the program without that limit. */
static bool finishes_without_limit(const struct own_input *input)
{
    const struct own_program *program = input->program;
    const struct own_source *source = &program->build->source;
    const char *prelude = program->build->language->lifts_depth_limit;
    if (!prelude)
        return false;
    struct buf text = {0};
    struct error err;
    buf_printf(&text, "%s%s", prelude, source->text);
    struct own_program *deeper = own_program_of_text(
        source->path, text.data, text.length,
        (struct own_choices){.function = source->function, .seconds = program->seconds}, &err);
    buf_free(&text);
    struct own_input same = {.program = deeper, .bytes = input->bytes, .length = input->length};
    struct own_job *job =
        deeper && own_program_wait(deeper, &err) ? own_job_run(&same, (struct own_plan){0}) : NULL;
    bool finishes = job && own_job_finished(job);
    own_job_free(job);
    own_program_free(deeper);
    return finishes;
}

static void describe(const struct chain *chain, struct own_finding *finding, struct arena *arena)
{
    struct argument arguments[MOST_ARGUMENTS];
    uint64_t *keys = arena_alloc(arena, (size_t)chain->count, sizeof *keys);
    int count = 0;
    for (; count < MOST_ARGUMENTS && argument_of(chain, 0, count).letter; count++)
        arguments[count] = study(chain, count, keys);
    if (!describe_cycle(chain, arguments, count, keys, finding))
        describe_running_on(chain, arguments, count, finding);
}

/* The marks list the open calls only down to a certain depth. */
static uint64_t last_step_followed(const struct own_recording *whole)
{
    size_t mark = whole->mark_count;
    if (whole->depth <= DEEPEST_MARKED)
        return whole->latest.steps;
    while (mark && whole->marks[mark - 1].depth > DEEPEST_MARKED)
        mark--;
    return mark < whole->mark_count ? whole->marks[mark].totals.steps : whole->latest.steps;
}

void find_runaway(struct diagnosis *diagnosis)
{
    const struct own_recording *whole = &diagnosis->whole->recording;
    struct arena arena = {0};
    struct own_job *end =
        whole->depth >= FEWEST_CALLS ? record_up_to(diagnosis, last_step_followed(whole)) : NULL;
    struct chain chain = end ? chain_of(&end->recording, &arena) : (struct chain){0};
    bool deep = chain.count >= FEWEST_CALLS, finite = finishes_without_limit(diagnosis->input);
    int line = deep ? call_at(&chain, chain.count - 1)->line : whole->last_line;
    struct own_finding *finding = finding_add(diagnosis, FINDING_RUNAWAY, line, 0);
    SAY(&finding->text,
        finite                          ? "why.runaway.finite"
        : !deep                         ? "why.runaway.elsewhere"
        : whole->ending == ENDING_STACK ? "why.runaway.text"
                                        : "why.runaway.stopped",
        "line", NUM(line), "depth", GROUPED((uint64_t)whole->depth));
    if (deep && !finite)
        describe(&chain, finding, &arena);
    own_job_free(end);
    arena_free(&arena);
}
