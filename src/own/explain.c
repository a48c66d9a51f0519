/* explain.c: the words for a step of a user's program. */
#include "base/messages.h"
#include "own/engine.h"
#include "platform/charset.h"

static bool has_items(const struct own_recording *recording, const struct own_step *step,
                      char letter)
{
    return own_next_item(recording, &(uint32_t){step->items}, letter).letter;
}

/* Writes values as shortly as a tree needs: "3,4" for (3, 4), and abc for "abc". */
static void write_brief(const struct own_recording *recording, const struct own_step *step,
                        char letter, struct buf *out)
{
    struct buf text = {0};
    own_write_items(recording, step, letter, false, &text);
    for (const char *at = buf_text(&text); *at; at++)
        if (!strchr("()\"' ", *at))
            buf_add_bytes(out, at, 1);
    buf_free(&text);
}

/* Siblings often have the same arguments, as in dfs(k + 1), and differ only in a loop's variable.
 */
bool own_labelled_by_arguments(const struct own_recording *recording, const struct own_step *step)
{
    return step->kind != 'c' && (step->kind != 'e' || !has_items(recording, step, 'm'));
}

/* Among a queue's entries, a loop's variable would read as one more entry, so a cut has no label.
 */
void own_write_label(const struct own_recording *recording, const struct own_step *step,
                     struct buf *out)
{
    bool by_arguments = own_labelled_by_arguments(recording, step),
         named = step->kind == 'e' && !step->depth && by_arguments;
    if (named)
        buf_printf(out, "%s(", recording->outline->functions[step->which].name);
    if (step->kind != 'c' || recording->outline->kind != SEARCH_QUEUE)
        write_brief(recording, step, by_arguments ? 'a' : 'm', out);
    buf_add(out, named ? ")" : "");
}

void own_write_call(const struct own_recording *recording, const struct own_step *step,
                    struct buf *out)
{
    buf_printf(out, "%s(", recording->outline->functions[step->which].name);
    own_write_items(recording, step, 'a', true, out);
    buf_add(out, ")");
}

void own_write_output(const struct buf *output, struct buf *out)
{
    struct buf text = {0};
    charset_decode(buf_text(output), &text);
    for (const char *at = buf_text(&text); *at;) {
        uint32_t c = text_next(&at);
        if (c != '\r')
            text_add_char(out, c == '\t'                         ? ' '
                               : c != '\n' && text_is_control(c) ? TEXT_INVALID
                                                                 : c);
    }
    buf_free(&text);
}

/* Sets a variable to the step's items, filled into the message `key`, or to nothing if it has none.
 * A sentence stresses each variable, which would be too much for a whole phrase. */
static void set_items(const struct own_recording *recording, const struct own_step *step,
                      char letter, const char *name, const char *key, struct template_vars *vars)
{
    struct buf items = {0}, text = {0};
    own_write_items(recording, step, letter, true, &items);
    if (items.length && key) {
        buf_add(&text, STRESS_OFF);
        SAY(&text, key, "items", buf_text(&items));
    }
    vars_set(vars, name, buf_text(key ? &text : &items));
    buf_free(&items);
    buf_free(&text);
}

static void set_call(const struct own_recording *recording, const struct own_step *call,
                     struct template_vars *vars)
{
    struct buf text = {0};
    own_write_call(recording, call, &text);
    vars_set(vars, "call", buf_text(&text));
    buf_free(&text);
}

static const char *explain_condition(const struct own_recording *recording,
                                     const struct own_step *step, struct template_vars *vars)
{
    static const char *const effects[][2] = {[EFFECT_SKIPS] = {"skips-call", "skips-push"},
                                             [EFFECT_CONTINUES] = {"continues", "continues"},
                                             [EFFECT_BREAKS] = {"breaks", "breaks"},
                                             [EFFECT_RETURNS] = {"returns", "returns"}};
    const struct own_condition *condition = &recording->outline->conditions[step->which];
    bool queued = recording->outline->kind == SEARCH_QUEUE;
    vars_set(vars, "condition", condition->text);
    vars_set(vars, "truth", message(condition->fires_if_false ? "own.false" : "own.true"));
    vars_set(vars, "effect",
             FORMAT(STRESS_OFF "%s",
                    message(FORMAT("own.effects.%s", effects[condition->effect][queued]))));
    set_items(recording, step, 'w', "values", "own.values", vars);
    /* "used[i] is true (used[i]=true)" would say the same thing twice. */
    struct own_item operand = own_next_item(recording, &(uint32_t){step->items}, 'w');
    if (operand.letter && text_equal(operand.name, condition->text) && strspn(operand.value, "tf"))
        vars_set(vars, "values", "");
    return condition->is_goal ? "solution" : "cut";
}

static const char *explain_end(const struct run *run, struct template_vars *vars)
{
    static const char *const keys[ENDINGS] = {
        [ENDING_FINISHED] = "end.finished", [ENDING_TIME] = "end.time",
        [ENDING_STEPS] = "end.steps",       [ENDING_DEPTH] = "end.depth",
        [ENDING_STACK] = "end.stack",       [ENDING_MEMORY] = "end.memory",
        [ENDING_CRASH] = "end.crash",       [ENDING_OUTPUT] = "end.output"};
    const struct own_recording *census = &own_census(run)->recording;
    const char *answer = vars_get(vars, "answer");
    bool silent = !answer || !*answer;
    vars_int(vars, "line", census->last_line);
    vars_set(vars, "cause", census->cause);
    vars_set(vars, "open", GROUPED((uint64_t)census->depth));
    return census->ending == ENDING_FINISHED && silent ? "end.silent" : keys[census->ending];
}

static void set_names(const struct run *run, struct template_vars *vars)
{
    const struct own_outline *outline = own_recording(run)->outline;
    struct buf others = {0};
    for (int i = 0; i < outline->other_count; i++)
        buf_printf(&others, "%s%s", i ? ", " : "", outline->others[i].name);
    vars_set(vars, "function", outline->function_count ? outline->functions[0].name : "");
    vars_set(vars, "queue", outline->queue ? outline->queue : "");
    vars_set(vars, "others", others.length ? SAID("own.others", "names", buf_text(&others)) : "");
    vars_set(vars, "search",
             outline->kind == SEARCH_QUEUE
                 ? SAID("own.searches.queue", "queue", vars_get(vars, "queue"))
                 : SAID("own.searches.calls", "function", vars_get(vars, "function")));
    buf_free(&others);
}

const char *own_explain(const struct scene *scene, struct template_vars *vars)
{
    const struct run *run = scene->run;
    const struct own_recording *recording = own_recording(run);
    const struct own_step *step = own_step(run);
    set_names(run, vars);
    if (scene->event.kind == EVENT_DONE)
        return explain_end(run, vars);
    if (!step)
        return "unrecorded";
    vars_int(vars, "line", step->line);
    vars_set(vars, "size", GROUPED(step->size));
    set_items(recording, step, 'm', "when", "own.when", vars);
    set_items(recording, step, 'a', "entry", NULL, vars);
    set_items(recording, step, 'r', "value", NULL, vars);
    if (step->kind == 'c')
        return explain_condition(recording, step, vars);
    if (step->kind == 'e' || step->kind == 'b')
        set_call(recording, step->kind == 'e' ? step : &recording->steps[step->link], vars);
    return step->kind == 'e'                 ? "enter"
           : has_items(recording, step, 'r') ? "back-with"
                                             : event_ids[scene->event.kind];
}
