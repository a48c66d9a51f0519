/* crash.c: describes a crash, with the calls that were open. */
#include "own/diagnosis/findings.h"
#include "own/engine.h"

enum { INNERMOST_SHOWN = 5 };

static void write_open_calls(const struct own_recording *recording, int32_t call, struct buf *out)
{
    for (int shown = 0; call >= 0; shown++) {
        const struct own_step *step = &recording->steps[call];
        if (shown == INNERMOST_SHOWN && step->depth > 1) {
            SAY(out, "why.crash.more", "count", GROUPED((uint64_t)step->depth));
            call = own_ancestor(recording, call, 0);
        } else {
            struct buf text = {0};
            own_write_call(recording, step, &text);
            if (recording->outline->kind == SEARCH_LOOPS)
                buf_add(out, text.data);
            else
                SAY(out, "why.crash.call", "call", text.data, "line", NUM(step->line));
            buf_free(&text);
            call = step->link;
        }
        buf_add(out, "\n");
    }
}

static void add_last_place(const struct own_recording *recording, struct own_finding *finding)
{
    int32_t open =
        recording->step_count ? recording->steps[recording->step_count - 1].open : NOT_RECORDED;
    static const char *const keys[][2] = {
        [SEARCH_CALLS] = {"why.crash.outside", "why.crash.stack"},
        [SEARCH_LOOPS] = {"why.crash.no-turn", "why.crash.turns"}};
    if (recording->outline->kind != SEARCH_QUEUE) {
        SAY(&finding->text, keys[recording->outline->kind][open >= 0]);
        write_open_calls(recording, open, &finding->calls);
    } else if (open >= 0) {
        struct buf entry = {0};
        own_write_items(recording, &recording->steps[open], 'a', true, &entry);
        SAY(&finding->text, "why.crash.popped", "entry", buf_text(&entry));
        buf_free(&entry);
    }
}

void find_crash(struct diagnosis *diagnosis)
{
    const struct own_recording *whole = &diagnosis->whole->recording;
    uint64_t last = whole->latest.steps;
    bool followed = last && whole->depth <= DEEPEST_MARKED;
    struct own_finding *finding =
        finding_add(diagnosis, FINDING_CRASH, whole->last_line, followed ? last : 0);
    SAY(&finding->text, whole->last_line ? "why.crash.text" : "why.crash.no-line", "cause",
        whole->cause, "line", NUM(whole->last_line));
    const char *advice = message_find(
        FORMAT("why.crash.causes.%.*s", (int)strcspn(whole->cause, ":.( "), whole->cause));
    buf_add(&finding->text, advice ? advice : "");
    if (!last)
        SAY(&finding->text, "why.crash.before");
    if (!followed)
        return;
    struct own_job *end = record_up_to(diagnosis, last);
    if (end->recording.latest.steps == last)
        add_last_place(&end->recording, finding);
    own_job_free(end);
}
