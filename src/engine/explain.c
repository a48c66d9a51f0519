#include "engine/explain.h"

enum { LONGEST_ANSWER = 60 };

void explain_move(const struct run *run, const void *from, move_t move, int depth, struct buf *out)
{
    if (depth > 0 || run->setup->problem->recording || run->setup->problem->source) {
        run->setup->problem->label(&run->ctx, from, move, out);
        return;
    }
    const char *round =
        setup_message(run->setup, FORMAT("round.%s", run->setup->method->algorithm->id));
    struct template_vars vars = {0};
    vars_int(&vars, "limit", move);
    template_fill(&vars, round ? round : "", false, out);
    vars_free(&vars);
}

void explain_answer(const char *answer, struct buf *out)
{
    size_t length = strlen(answer);
    while (length && answer[length - 1] == '\n')
        length--;
    for (size_t i = 0; i < MIN(length, LONGEST_ANSWER); i++)
        buf_add(out, answer[i] == '\n' ? " / " : FORMAT("%c", answer[i]));
    if (length > LONGEST_ANSWER) {
        buf_cut(out, text_valid_length(out->data, out->length));
        buf_add(out, "…");
    }
}

static void add_counts(const struct run *run, struct template_vars *vars)
{
    const struct problem *problem = run->setup->problem;
    vars_set(vars, "step", GROUPED(run->tally.steps));
    vars_set(vars, "nodes", GROUPED(run->tally.nodes));
    vars_set(vars, "solutions", GROUPED(run->outcome.count));
    vars_set(vars, "iteration", GROUPED(run->tally.rounds));
    vars_set(vars, "cuts", GROUPED(tally_cuts(&run->tally)));
    for (int rule = 1; rule < problem->rule_end; rule++)
        vars_set(vars, FORMAT("cuts.%s", problem->rules[rule].id), GROUPED(run->tally.cuts[rule]));
    vars_int(vars, "depth", run->event.depth);
    vars_real(vars, "best", run->outcome.found ? run->outcome.value : run->ctx.best);
    vars_real(vars, "old-best", run->event.value);
    vars_set(vars, "source", GROUPED(run->event.source));
}

static void add_move_and_answer(const struct scene *scene, struct template_vars *vars)
{
    struct buf move = {0}, answer = {0};
    if (scene->from)
        explain_move(scene->run, scene->from, scene->event.move, 1, &move);
    vars_set(vars, "move", buf_text(&move));
    if (scene->event.kind == EVENT_DONE) {
        run_answer(scene->run, &answer);
        vars_set(vars, "answer", WRITTEN(explain_answer, buf_text(&answer)));
    }
    buf_free(&move);
    buf_free(&answer);
}

const char *explain(const struct scene *scene, struct template_vars *vars)
{
    const struct run *run = scene->run;
    add_counts(run, vars);
    add_move_and_answer(scene, vars);
    const char *key = run->engine->explain(scene, vars);
    if (run->setup->problem->vars)
        run->setup->problem->vars(scene, vars);
    if (!key && scene->event.kind == EVENT_CUT)
        return setup_rule_message(run->setup, scene->event.rule, "why");
    if (!run->tally.steps) {
        const char *statement = setup_message(run->setup, "statement");
        return statement ? statement : MESSAGE_MISSING;
    }
    if (scene->event.kind == EVENT_DONE && !key && run->setup->goal == GOAL_COUNT)
        key = "counted";
    const char *text =
        setup_message(run->setup, FORMAT("why.%s", key ? key : event_ids[scene->event.kind]));
    return text ? text : MESSAGE_MISSING;
}
