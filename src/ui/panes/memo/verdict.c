/* verdict.c: the lines under a memo. They set the earlier visit to a state over the present one,
 * each with its moves and its number, and then say what the search does. */
#include "engine/explain.h"
#include "ui/panes/memo/parts.h"

/* Writes the last moves of a path that fit in `width`. The path is that of the run's present node,
 * and then the move of its last step if that led one level further. */
static void write_moves(const struct run *run, int width, struct buf *out)
{
    struct buf label = {0};
    for (int depth = run->event.depth; depth > 0; depth--) {
        move_t move = depth > run->depth ? run->event.move : run->engine->level(run, depth).move;
        buf_cut(&label, 0);
        explain_move(run, run->engine->level(run, depth - 1).state, move, depth, &label);
        buf_printf(&label, "%s%s", out->length ? " " : "", buf_text(out));
        bool fits = text_width(buf_text(&label)) + (depth > 1 ? text_width("…") : 0) <= width;
        if (!fits) {
            buf_cut(&label, 0);
            buf_printf(&label, "…%s", buf_text(out));
        }
        buf_cut(out, 0);
        buf_add(out, buf_text(&label));
        if (!fits)
            break;
    }
    buf_free(&label);
}

/* The moves of the earlier visit are found by replaying its step. A ghost's timeline starts at its
 * cut, so any step up to there belongs to the main run. */
static void write_earlier_moves(const struct view *view, uint64_t step, int width, struct buf *out)
{
    struct timeline *timeline = view->player->timeline;
    if (step <= timeline_origin(timeline)->tally.steps)
        timeline = view->context.player->timeline;
    struct run *run = NULL;
    if (!view->provisional && step <= timeline_lead(timeline)->tally.steps)
        timeline_seek(timeline, &run, step);
    if (run && run->tally.steps == step)
        write_moves(run, width, out);
    run_free(run);
}

/* Draws a visit's label and, at the right, its number. Returns the room between them. */
static struct area draw_visit(struct area row, int margin, style_t style, const char *label,
                              const char *number)
{
    draw_fill(area_part(row, 0, 0, margin, 1), style, ' ');
    draw_text(row, 0, 0, style, label);
    int end = draw_right(row, row.width, 0, style, *number ? FORMAT(" %s ", number) : "");
    return area_part(row, margin + 1, 0, end - margin - 2, 1);
}

static void draw_visits(const struct memo_view *memo, struct area area)
{
    const char *earlier = FORMAT("%s %s", GLYPH_SOURCE, message("memo.earlier"));
    const char *now = FORMAT("%s %s", GLYPH_HERE, message("memo.now"));
    const char *stored = memo->finishes
                             ? SAID("memo.rest", "stored", MEMO_VALUE(memo->before.value))
                             : FORMAT("%s %s", memo->value_name, MEMO_VALUE(memo->before.value));
    const char *value = FORMAT("%s %s", memo->value_name, MEMO_VALUE(memo->value));
    int margin = MAX(text_width(earlier), text_width(now)) + 1;
    if (!memo->has_values)
        stored = value = "";
    bool met =
        memo->had && memo->view->run->event.kind != EVENT_BACK && (memo->hit || memo->stored);
    if (met) {
        struct area room =
            draw_visit(area_row(area, 0), margin, INK_OTHER | REVERSE | BOLD, earlier, stored);
        draw_text(room, 0, 0, INK_OTHER | BOLD,
                  WRITTEN(write_earlier_moves, memo->view, memo->before.source, room.width));
    }
    struct area room = draw_visit(area_row(area, 1), margin, ON_NOW | BOLD, now, value);
    draw_text(room, 0, 0, BOLD, WRITTEN(write_moves, memo->view->run, room.width));
}

/* Returns the key of the sentence under "memo.verdicts", or NULL if the step left the memo alone.
 */
static const char *verdict_of(const struct memo_view *memo)
{
    enum event_kind kind = memo->view->run->event.kind;
    if (!rule_on(memo->view->scene.ctx, memo->rule))
        return NULL;
    if (memo->finishes && memo->hit)
        return isinf(memo->after.value) ? "dead-end" : "reused";
    if (memo->finishes && memo->stored)
        return isinf(memo->after.value) ? "failed" : "solved";
    if (memo->finishes)
        return kind == EVENT_ENTER && !memo->has ? "unknown" : NULL;
    if (!memo->has_values)
        return memo->hit ? "seen" : memo->stored ? "noted" : NULL;
    return memo->hit ? "no-better" : !memo->stored ? NULL : memo->had ? "better" : "new";
}

void memo_verdict_draw(const struct memo_view *memo, struct area area)
{

    const char *verdict = memo->state ? verdict_of(memo) : NULL;
    if (!memo->state || !area.height)
        return;
    if (area.height == VERDICT_HEIGHT)
        draw_visits(memo, area);
    if (!verdict)
        return;
    double stored = memo->had && !memo->finishes ? memo->before.value : memo->after.value;
    draw_fitted(area, 0, area.height - 1, area.width,
                BOLD | (memo->hit      ? INK_CUT | ON_CUT
                        : memo->stored ? INK_GOOD
                                       : INK_PLAIN),
                SAID(FORMAT("memo.verdicts.%s", verdict), "now", MEMO_VALUE(memo->value), "stored",
                     MEMO_VALUE(stored), "sum", MEMO_VALUE(memo->value + stored), "sign",
                     memo->value < stored   ? "<"
                     : memo->value > stored ? ">"
                                            : "="));
}
