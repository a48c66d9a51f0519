#include "report/stress_text.h"

#include "base/messages.h"
#include "own/engine.h"
#include "report/sentences.h"

enum { MOST_INPUT_LINES = 30, MOST_OUTPUT_LINES = 10, SEVERAL = 4 };

static const char *name_of(const struct own_program *program)
{
    return program->problem.source;
}

static void add_block(const char *heading, const struct buf *text, int most, struct buf *out)
{
    struct buf safe = {0};
    own_write_output(text, &safe);
    add_wrapped(heading, 0, out);
    add_indented(safe.length ? safe.data : message("stress.nothing"), most, out);
    buf_free(&safe);
}

static void add_failure(const struct duel *duel, const struct stress *stress, struct buf *out)
{
    const struct trial *failure = &stress->failures[0];
    const char *name = name_of(duel->mine);
    add_block(
        SAID("stress.fails", "name", name, "origin",
             duel->generator && !stress->shrunk
                 ? SAID("stress.seed", "name", name_of(duel->generator), "seed", NUM(failure->seed))
                 : ""),
        &failure->input, MOST_INPUT_LINES, out);
    add_block(duel->solver ? message("stress.answer")
                           : SAID("stress.prints", "name", name_of(duel->reference)),
              &failure->expected, MOST_OUTPUT_LINES, out);
    if (failure->verdict == VERDICT_WRONG)
        add_block(SAID("stress.prints", "name", name), &failure->got, MOST_OUTPUT_LINES, out);
    else
        add_wrapped(SAID(failure->last_line ? "stress.ends-on" : "stress.ends", "name", name,
                         "fault", buf_text(&failure->reason), "line", NUM(failure->last_line)),
                    0, out);
}

static void add_suspects(const struct duel *duel, const struct stress *stress, struct buf *out)
{
    struct condition_row rows[MOST_SUSPECTS];
    for (int i = 0; i < stress->suspect_count; i++) {
        const struct suspect *suspect = &stress->suspects[i];
        rows[i].condition = &own_outline(duel->mine)->conditions[suspect->condition];
        copy_into(rows[i].words, sizeof rows->words,
                  SAID(stress->studied > 1 ? "stress.mends" : "stress.mends-it", "mends",
                       NUM(suspect->mends), "count", NUM(stress->studied)));
    }
    add_condition_rows(rows, stress->suspect_count, out);
}

/* With no suspect, the fault may be one that `why` finds. */
static void add_advice(const struct duel *duel, const struct stress *stress, struct buf *out)
{
    const struct trial *failure = &stress->failures[0];
    struct own_input input = trial_input(failure, duel->mine);
    if (!stress->verdicts[VERDICT_PASSED] && stress_judged(stress) >= SEVERAL &&
        !stress->suspect_count)
        add_wrapped(duel->solver ? SAID("stress.all-fail-problem", "id", duel->solver->id)
                                 : message("stress.all-fail"),
                    0, out);
    if (duel->mine->build->source.plain)
        return;
    add_suspects(duel, stress, out);
    add_wrapped(message(stress->step                        ? "stress.see-step"
                        : stress->suspect_count             ? "stress.see"
                        : failure->verdict == VERDICT_WRONG ? "stress.no-suspect"
                                                            : "stress.see-why"),
                0, out);
    add_command(stress->suspect_count ? "open" : "why", &input, NULL, stress->step, out);
}

static void add_success(const struct duel *duel, const struct stress *stress, struct buf *out)
{
    const int *verdicts = stress->verdicts;
    add_wrapped(SAID(verdicts[VERDICT_PASSED] ? "stress.passed" : "stress.none-judged", "name",
                     name_of(duel->mine), "count", GROUPED((uint64_t)verdicts[VERDICT_PASSED])),
                0, out);
    if (verdicts[VERDICT_MAY_BE_RIGHT])
        add_wrapped(SAID("stress.may-be-right", "count", NUM(verdicts[VERDICT_MAY_BE_RIGHT]),
                         "rule", message(FORMAT("%s.several-answers", duel->solver->id))),
                    0, out);
    if (verdicts[VERDICT_NO_ANSWER])
        add_wrapped(SAID("stress.skipped", "count", NUM(verdicts[VERDICT_NO_ANSWER])), 0, out);
    if (stress->ran_dry && duel->generator)
        add_wrapped(SAID("stress.dry", "name", name_of(duel->generator)), 0, out);
    else if (!stress->ran_dry && verdicts[VERDICT_PASSED])
        add_wrapped(SAID("stress.further", "seed", NUM(stress->next_seed)), 0, out);
}

void stress_write(const struct duel *duel, const struct stress *stress, struct buf *out)
{
    struct buf advice = {0};
    if (!stress->failure_count) {
        add_success(duel, stress, out);
        return;
    }
    add_failure(duel, stress, out);
    add_advice(duel, stress, &advice);
    buf_printf(out, "%s%s", advice.length ? "\n" : "", buf_text(&advice));
    buf_free(&advice);
}
