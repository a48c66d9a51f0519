/* slow.c: remarks on a run that takes long: where its time goes, and whether it lacks a bound. */
#include "own/diagnosis/findings.h"
#include "own/diagnosis/source_lines.h"
#include "own/engine.h"

#include <stdlib.h>

enum { FEW_STEPS = 1000, MANY_NODES = 1000000, EARLY_SHARE = 100 };

/* Says which of the calls that began at the very start had still not returned at the last mark. */
static void add_early_calls(const struct own_recording *whole, const struct own_recording *start,
                            struct own_finding *finding)
{
    size_t count;
    uint64_t *open = own_mark_calls(whole, (int32_t)whole->mark_count - 1, &count);
    const struct own_step *deepest = NULL;
    for (size_t i = 0; i < count && open[i] <= whole->latest.steps / EARLY_SHARE; i++) {
        const struct own_step *call = own_step_numbered(start, open[i]);
        deepest = call && call->kind == 'e' ? call : deepest;
    }
    free(open);
    if (!deepest || !deepest->depth)
        return;
    struct buf call = {0};
    own_write_call(start, deepest, &call);
    SAY(&finding->text, "why.slow.early", "call", call.data, "depth", NUM(deepest->depth + 1),
        "step", GROUPED(deepest->number));
    finding->step = deepest->number;
    buf_free(&call);
}

static void add_depths(const struct own_recording *whole, struct own_finding *finding)
{
    enum { TENTHS = 10 };
    size_t *marks_at = xcalloc(DEEPEST_MARKED + 1, sizeof *marks_at), seen = 0;
    int low = 0, high = 0;
    for (size_t i = 0; i < whole->mark_count; i++)
        marks_at[MIN(whole->marks[i].depth, DEEPEST_MARKED)]++;
    for (int depth = 0; depth <= DEEPEST_MARKED; seen += marks_at[depth++]) {
        low = seen * TENTHS <= whole->mark_count ? depth : low;
        high = seen * TENTHS < whole->mark_count * (TENTHS - 1) ? depth : high;
    }
    free(marks_at);
    SAY(&finding->text, low < high ? "why.slow.depths" : "why.slow.depth", "line",
        NUM(finding->line), "name", whole->outline->functions[0].name, "low",
        GROUPED((uint64_t)low), "high", GROUPED((uint64_t)high));
}

static void add_queue(const struct own_recording *whole, struct own_finding *finding)
{
    uint64_t pushes = whole->latest.steps - whole->latest.nodes;
    for (int i = 0; i < whole->outline->condition_count; i++)
        pushes -= MIN(pushes, whole->latest.fired[i]);
    SAY(&finding->text, "why.slow.queue", "line", NUM(finding->line), "pushes", GROUPED(pushes),
        "pops", GROUPED(whole->latest.nodes));
}

void find_where_slow(struct diagnosis *diagnosis, const struct own_recording *start)
{
    const struct own_recording *whole = &diagnosis->whole->recording;
    struct own_finding *finding = finding_add(diagnosis, FINDING_SLOW, whole->last_line, 0);
    if (whole->latest.steps < FEW_STEPS || !whole->mark_count) {
        finding->step = whole->latest.steps;
        SAY(&finding->text, whole->last_line ? "why.slow.few-steps" : "why.slow.no-steps", "line",
            NUM(whole->last_line), "steps", GROUPED(whole->latest.steps));
    } else if (whole->outline->kind == SEARCH_QUEUE) {
        add_queue(whole, finding);
    } else if (whole->outline->kind == SEARCH_LOOPS) {
        SAY(&finding->text, "why.slow.loops", "line", NUM(finding->line));
    } else {
        finding->line = whole->outline->functions[0].first_line;
        add_depths(whole, finding);
        add_early_calls(whole, start, finding);
    }
}

/* A memo would do more than a bound, so this is not said of a search that repeats its states. */
void find_no_bound(struct diagnosis *diagnosis)
{
    const struct own_recording *whole = &diagnosis->whole->recording;
    const struct own_outline *outline = whole->outline;
    bool slow = whole->latest.nodes >= (whole->ending == ENDING_TIME ? FEW_STEPS : MANY_NODES);
    for (int i = 0; i < diagnosis->finding_count; i++)
        slow &= diagnosis->findings[i].kind >= FINDING_SLOW;
    for (int i = 0; slow && outline->kind == SEARCH_CALLS && i < outline->variable_count; i++) {
        const struct own_variable *variable = &outline->variables[i];
        bool tested = false;
        for (int k = 0; k < outline->condition_count; k++)
            tested |= outline->conditions[k].line == variable->line &&
                      strstr(outline->conditions[k].text, variable->name);
        if (variable->changes && !variable->undone && !tested &&
            is_best_never_compared(diagnosis->input->program->build->source.text, variable->name,
                                   variable->line)) {
            SAY(&finding_add(diagnosis, FINDING_NO_BOUND, variable->line, 0)->text, "why.no-bound",
                "line", NUM(variable->line), "name", variable->name);
            return;
        }
    }
}
