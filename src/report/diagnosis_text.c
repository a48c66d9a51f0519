#include "report/diagnosis_text.h"

#include "base/messages.h"
#include "base/order.h"
#include "engine/explain.h"
#include "own/engine.h"
#include "report/score_summary.h"
#include "report/sentences.h"

enum { MOST_ROWS = 6, MOST_CALL_LINES = 12 };
#define NOTABLE_RATIO 1.05

static void add_finding(const struct diagnosis *diagnosis, const struct own_finding *finding,
                        const char *input_path, struct buf *out)
{
    add_wrapped(buf_text(&finding->text), 0, out);
    add_indented(buf_text(&finding->calls), MOST_CALL_LINES, out);
    if (finding->step) {
        add_wrapped(message("why.see"), 0, out);
        add_command("open", diagnosis->input, input_path, finding->step, out);
    }
    buf_add(out, "\n");
}

static void add_run(const struct diagnosis *diagnosis, struct buf *out)
{
    const struct own_job *job = diagnosis->whole;
    const struct own_outline *outline = job->recording.outline;
    enum own_ending ending = job->recording.ending;
    static const char *const keys[] = {[SEARCH_CALLS] = "why.ran.calls",
                                       [SEARCH_QUEUE] = "why.ran.queue",
                                       [SEARCH_LOOPS] = "why.ran.loops"};
    struct buf names = {0}, output = {0}, brief = {0}, text = {0};
    if (outline->kind == SEARCH_LOOPS)
        own_write_loops(outline, &names);
    if (outline->kind == SEARCH_QUEUE)
        buf_add(&names, outline->queue);
    for (int i = 0; i < outline->function_count && outline->kind == SEARCH_CALLS; i++)
        buf_printf(&names, "%s%s", i ? message("names.separator") : "", outline->functions[i].name);
    own_write_output(&job->output, &output);
    explain_answer(buf_text(&output), &brief);
    SAY(&text,
        FORMAT("why.ends.%s", own_job_crashed(job)        ? "crash"
                              : ending != ENDING_FINISHED ? own_ending_ids[ending]
                              : brief.length              ? "printed"
                                                          : "silent"),
        "ran",
        SAID(keys[outline->kind], "name", buf_text(&names), "nodes",
             GROUPED(job->recording.latest.nodes)),
        "output", buf_text(&brief), "seconds", REAL(diagnosis->input->program->seconds));
    add_wrapped(buf_text(&text), 0, out);
    buf_free(&names);
    buf_free(&output);
    buf_free(&brief);
    buf_free(&text);
}

static const char *worth_key(struct price price, uint64_t nodes, bool is_most)
{
    static const char *const keys[] = {[WORTH_CHANGES] = "changes",
                                       [WORTH_CRASHES] = "crashes",
                                       [WORTH_NOTHING] = "nothing",
                                       [WORTH_NEVER_FIRES] = "never"};
    if (!nodes && price.worth == WORTH_SAVES)
        return "whole";
    bool notable = nodes && (double)price.nodes >= NOTABLE_RATIO * (double)nodes;
    if (price.worth == WORTH_SAVES)
        return !notable ? "little" : is_most ? "most" : "saves";
    return price.worth != WORTH_UNFINISHED ? keys[price.worth] : notable ? "unfinished" : "slow";
}

/* It is no news that a program goes wrong without the test for its goal, so that gets no row. */
static void add_prices(const struct diagnosis *diagnosis, struct buf *out)
{
    const struct own_recording *whole = &diagnosis->whole->recording;
    const struct own_outline *outline = whole->outline;
    double ranks[MAX_CONDITIONS];
    int order[MAX_CONDITIONS], count = 0, left_out = 0, saving = 0, unfinished = 0;
    for (int i = 0; i < outline->condition_count; i++) {
        struct price price = diagnosis->prices[i];
        ranks[i] =
            (double)price.worth + (price.worth == WORTH_SAVES ? 1 / ((double)price.nodes + 1) : 0);
        saving += price.worth == WORTH_SAVES;
        unfinished += price.worth == WORTH_UNFINISHED && !outline->conditions[i].is_goal;
    }
    order_by(order, ranks, outline->condition_count);
    struct condition_row rows[MOST_ROWS];
    for (int i = 0; i < outline->condition_count; i++) {
        const struct own_condition *condition = &outline->conditions[order[i]];
        struct price price = diagnosis->prices[order[i]];
        if (price.worth == WORTH_UNPRICED || (condition->is_goal && price.worth != WORTH_SAVES))
            continue;
        if (count == MOST_ROWS) {
            left_out++;
            continue;
        }
        const char *key = worth_key(price, whole->latest.nodes, !i && saving > 1 && !unfinished);
        rows[count].condition = condition;
        copy_into(rows[count++].words, sizeof rows->words,
                  SAID(FORMAT("why.worth.%s", key), "times",
                       RATIO(price.nodes, whole->latest.nodes) + strlen("×"), "saved",
                       GROUPED(price.nodes - whole->latest.nodes)));
    }
    add_condition_rows(rows, count, out);
    if (left_out)
        add_wrapped(SAID("why.more", "count", NUM(left_out)), 0, out);
}

static void add_notes(const struct diagnosis *diagnosis, struct buf *out)
{
    const struct own_recording *whole = &diagnosis->whole->recording;
    const struct own_outline *outline = whole->outline;
    struct buf others = {0};
    if (diagnosis->differs)
        add_wrapped(message("why.differs"), 0, out);
    if (!diagnosis->input->length && whole->latest.nodes < 2)
        add_wrapped(message("why.no-input"), 0, out);
    else if (!diagnosis->finding_count && outline->kind == SEARCH_LOOPS)
        add_wrapped(message("why.try-stress"), 0, out);
    else if (!diagnosis->finding_count && diagnosis->examined)
        add_wrapped(SAID("why.clean", "advice", message("why.try-stress"), "where",
                         diagnosis->examined < whole->latest.steps
                             ? SAID("why.in-first", "steps", GROUPED(diagnosis->examined))
                             : ""),
                    0, out);
    for (int i = 0; i < outline->other_count; i++)
        buf_printf(&others, "%s%s", i ? message("names.separator") : "", outline->others[i].name);
    if (others.length)
        add_wrapped(SAID("why.others", "names", others.data, "first", outline->others[0].name), 0,
                    out);
    buf_free(&others);
}

void diagnosis_write(const struct diagnosis *diagnosis, const char *input_path, struct buf *out)
{
    struct buf notes = {0};
    for (int i = 0; i < diagnosis->finding_count; i++)
        add_finding(diagnosis, &diagnosis->findings[i], input_path, out);
    add_run(diagnosis, out);
    add_prices(diagnosis, out);
    add_notes(diagnosis, &notes);
    buf_printf(out, "%s%s", notes.length ? "\n" : "", buf_text(&notes));
    buf_free(&notes);
}
