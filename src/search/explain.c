#include "search/explain.h"

#include "base/words.h"

#include <string.h>

enum { LONGEST_ANSWER = 60 };

void explain_move(const struct run *run, const void *from, move_t move, int depth, struct buf *out)
{
    if (depth > 0 || run->setup->problem->recording) {
        run->setup->problem->label(&run->ctx, from, move, out);
        return;
    }
    const char *round =
        setup_words(run->setup, FORMAT("round.%s", run->setup->method->algorithm->id));
    struct facts facts = {0};
    facts_int(&facts, "limit", move);
    facts_fill(&facts, round ? round : "", false, out);
    facts_free(&facts);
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

static void add_counts(const struct run *run, struct facts *facts)
{
    const struct problem *problem = run->setup->problem;
    facts_set(facts, "step", GROUPED(run->tally.steps));
    facts_set(facts, "nodes", GROUPED(run->tally.nodes));
    facts_set(facts, "solutions", GROUPED(run->outcome.count));
    facts_set(facts, "iteration", GROUPED(run->tally.rounds));
    facts_set(facts, "cuts", GROUPED(tally_cuts(&run->tally)));
    for (int rule = 1; rule < problem->rule_end; rule++)
        facts_set(facts, FORMAT("cuts.%s", problem->rules[rule].id),
                  GROUPED(run->tally.cuts[rule]));
    facts_int(facts, "depth", run->event.depth);
    facts_real(facts, "best", run->outcome.found ? run->outcome.value : run->ctx.best);
    facts_real(facts, "old-best", run->event.value);
    facts_set(facts, "source", GROUPED(run->event.source));
}

static void add_words(const struct scene *scene, struct facts *facts)
{
    struct buf move = {0}, answer = {0}, line = {0};
    if (scene->from)
        explain_move(scene->run, scene->from, scene->event.move, 1, &move);
    facts_set(facts, "move", buf_text(&move));
    if (scene->event.kind == EVENT_DONE) {
        run_answer(scene->run, &answer);
        explain_answer(buf_text(&answer), &line);
        facts_set(facts, "answer", buf_text(&line));
    }
    buf_free(&move);
    buf_free(&answer);
    buf_free(&line);
}

const char *explain(const struct scene *scene, struct facts *facts)
{
    const struct run *run = scene->run;
    add_counts(run, facts);
    add_words(scene, facts);
    const char *key = run->engine->explain(scene, facts);
    if (run->setup->problem->facts)
        run->setup->problem->facts(scene, facts);
    if (!key && scene->event.kind == EVENT_CUT)
        return setup_rule_words(run->setup, scene->event.rule, "why");
    if (scene->event.kind == EVENT_START) {
        const char *statement = setup_words(run->setup, "statement");
        return statement ? statement : WORDS_MISSING;
    }
    if (scene->event.kind == EVENT_DONE && !key && run->setup->goal == GOAL_COUNT)
        key = "counted";
    const char *text =
        setup_words(run->setup, FORMAT("why.%s", key ? key : event_ids[scene->event.kind]));
    return text ? text : WORDS_MISSING;
}
