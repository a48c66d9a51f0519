/* explain.c: the words for a step of a user's program. */
#include "base/messages.h"
#include "own/engine.h"
#include "platform/charset.h"

/* Writes values as shortly as a tree needs: "3,4" for (3, 4), and abc for "abc". A comma before
 * three digits keeps a space, since "6,176" would read as one number. */
static void write_brief(const struct own_recording *recording, const struct own_step *step,
                        char letter, struct buf *out)
{
    struct buf text = {0};
    own_write_items(recording, step, letter, false, &text);
    for (const char *at = buf_text(&text); *at; at++) {
        if (!strchr(letter == 'm' ? "[]()\"' " : "()\"' ", *at))
            buf_add_bytes(out, at, 1);
        if (*at == ',' && strspn(at + 1 + (at[1] == ' '), "0123456789") == 3)
            buf_add(out, " ");
    }
    buf_free(&text);
}

static int count_items(const struct own_recording *recording, const struct own_step *step,
                       char letter)
{
    int count = 0;
    for (uint32_t at = step->items; own_next_item(recording, &at, letter).letter;)
        count++;
    return count;
}

/* Siblings often have the same arguments, as in dfs(k + 1), and differ only in a loop's variable.
 */
bool own_labelled_by_arguments(const struct own_recording *recording, const struct own_step *step)
{
    return step->kind != 'c' && (step->kind != 'e' || !count_items(recording, step, 'm'));
}

/* A turn goes by its loop's first variable. */
static void write_turn_label(const struct own_recording *recording, const struct own_step *step,
                             struct buf *out)
{
    uint32_t at = step->items;
    struct own_item item = own_next_item(recording, &at, 'a');
    if (!item.letter)
        return;
    buf_printf(out, "%s=", item.name);
    own_write_value(item.value, out);
}

/* A call's arguments are in brackets, to tell them from the loop variables of its siblings. Among a
 * queue's entries, a loop's variable would read as one more entry, so there a cut has no label. */
void own_write_label(const struct own_recording *recording, const struct own_step *step,
                     struct buf *out)
{
    if (recording->outline->kind == SEARCH_LOOPS && step->kind == 'e') {
        write_turn_label(recording, step, out);
        return;
    }
    bool by_arguments = own_labelled_by_arguments(recording, step), is_call = step->kind == 'e',
         is_root = is_call && !step->depth,
         bracketed = is_call && by_arguments && (is_root || count_items(recording, step, 'a') > 1);
    bool is_beside_roots =
        step->kind == 'c' && step->depth < 0 && recording->outline->kind == SEARCH_CALLS;
    if ((is_root || is_beside_roots) && count_items(recording, step, 'm') == 1) {
        own_write_items(recording, step, 'm', true, out);
        return;
    }
    if (bracketed)
        buf_printf(out, "%s(", is_root ? recording->outline->functions[step->which].name : "");
    if (step->kind != 'c' || recording->outline->kind != SEARCH_QUEUE)
        write_brief(recording, step, by_arguments ? 'a' : 'm', out);
    buf_add(out, bracketed ? ")" : "");
}

void own_write_node(const struct own_recording *recording, const struct own_step *step, bool names,
                    struct buf *out)
{
    bool is_turn = recording->outline->kind == SEARCH_LOOPS;
    if (is_turn)
        buf_printf(out, "%s ", SAID("own.line", "line", NUM(step->line)));
    else
        buf_printf(out, "%s(", recording->outline->functions[step->which].name);
    own_write_items(recording, step, 'a', names, out);
    buf_add(out, is_turn ? "" : ")");
}

void own_write_call(const struct own_recording *recording, const struct own_step *step,
                    struct buf *out)
{
    own_write_node(recording, step, true, out);
}

void own_write_loops(const struct own_outline *outline, struct buf *out)
{
    const struct own_function *loops = outline->functions;
    struct buf lines = {0};
    int count = 0, last = loops[outline->function_count - 1].first_line;
    for (int i = 0; i < outline->function_count; i++) {
        int line = loops[i].first_line;
        if (!i || line != loops[i - 1].first_line)
            buf_printf(&lines, "%s%d",
                       !count++ ? "" : message(line == last ? "own.loops.and" : "own.loops.comma"),
                       line);
    }
    SAY(out,
        count > 1                     ? "own.loops.lines"
        : outline->function_count > 1 ? "own.loops.line"
                                      : "own.loops.one",
        "lines", buf_text(&lines));
    buf_free(&lines);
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

/* Sets a variable to the message `key` with these items in it, or to nothing if there are none.
 * A sentence stresses each variable, which would be too much for a whole phrase. */
static void set_phrase(struct template_vars *vars, const char *name, const char *key,
                       const char *items)
{
    struct buf text = {0};
    if (*items) {
        buf_add(&text, STRESS_OFF);
        SAY(&text, key, "items", items);
    }
    vars_set(vars, name, buf_text(&text));
    buf_free(&text);
}

/* Leaves out what the sentence says anyway: the loops' variables, and the condition's own truth. */
static void write_operands(const struct own_recording *recording, const struct own_step *step,
                           struct buf *out)
{
    uint32_t at = step->items;
    for (struct own_item item; (item = own_next_item(recording, &at, 'w')).letter;) {
        bool said = text_equal(item.name, recording->outline->conditions[step->which].text) &&
                    strstr(" true false 0 1 ", FORMAT(" %s ", item.value));
        uint32_t moves = step->items;
        for (struct own_item move; (move = own_next_item(recording, &moves, 'm')).letter;)
            said |= text_equal(move.name, item.name);
        if (said)
            continue;
        buf_printf(out, "%s%s=", out->length ? ", " : "", item.name);
        own_write_value(item.value, out);
    }
}

static const char *explain_condition(const struct own_recording *recording,
                                     const struct own_step *step, struct template_vars *vars)
{
    static const char *const skips[] = {[SEARCH_CALLS] = "skips-call",
                                        [SEARCH_QUEUE] = "skips-push",
                                        [SEARCH_LOOPS] = "skips-try"},
                             *const jumps[] = {[EFFECT_CONTINUES] = "continues",
                                               [EFFECT_BREAKS] = "breaks",
                                               [EFFECT_RETURNS] = "returns",
                                               [EFFECT_SKIPS_SEARCH] = "skips-search"};
    const struct own_outline *outline = recording->outline;
    const struct own_condition *condition = &outline->conditions[step->which],
                               *asking = &outline->conditions[own_asking(outline, step->which)];
    const char *effect =
        condition->effect == EFFECT_SKIPS ? skips[outline->kind] : jumps[condition->effect];
    vars_set(vars, "condition", condition->text);
    vars_set(vars, "truth", message(condition->fires_if_false ? "own.false" : "own.true"));
    vars_set(vars, "asking", asking->text);
    vars_set(vars, "asking-truth", message(asking->fires_if_false ? "own.false" : "own.true"));
    vars_set(vars, "effect", FORMAT(STRESS_OFF "%s", message(FORMAT("own.effects.%s", effect))));
    set_phrase(vars, "values", "own.values", WRITTEN(write_operands, recording, step));
    return condition->is_goal ? "solution" : condition->asker ? "cut-in-helper" : "cut";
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
             outline->kind == SEARCH_LOOPS
                 ? SAID("own.searches.loops", "loops", WRITTEN(own_write_loops, outline))
             : outline->kind == SEARCH_QUEUE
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
    set_phrase(vars, "when", "own.when", WRITTEN(own_write_items, recording, step, 'm', true));
    vars_set(vars, "entry", WRITTEN(own_write_items, recording, step, 'a', true));
    vars_set(vars, "value", WRITTEN(own_write_items, recording, step, 'r', true));
    if (step->kind == 'c')
        return explain_condition(recording, step, vars);
    if (recording->outline->kind == SEARCH_LOOPS) {
        const struct own_step *turn = step->kind == 'e' ? step : &recording->steps[step->link];
        vars_int(vars, "line", turn->line);
        set_phrase(vars, "when", "own.when", WRITTEN(own_write_items, recording, turn, 'a', true));
        return step->kind == 'e' ? "turn" : "turn-ends";
    }
    if (step->kind == 'e' || step->kind == 'b')
        vars_set(vars, "call",
                 WRITTEN(own_write_call, recording,
                         step->kind == 'e' ? step : &recording->steps[step->link]));
    return step->kind == 'e'                   ? "enter"
           : count_items(recording, step, 'r') ? "back-with"
                                               : event_ids[scene->event.kind];
}
