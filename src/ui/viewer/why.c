/* why.c: the sentence under the panes, which explains the present step. */
#include "ui/viewer/private.h"

/* A small saving is counted before the frame, so that the sentence does not change afterwards. */
void why_prepare(const struct player *player, const struct run *run)
{
    enum { QUICK_TRIES = 6 }; /* enough for a ghost of a few thousand steps */
    if (!player->savings)
        return;
    savings_forget_questions(player->savings);
    if (run->event.kind == EVENT_CUT && run->event.depth >= 0)
        savings_ask(player->savings, run->tally.steps);
    /* A user's program must start again to count a ghost, which is never quick. */
    for (int i = 0; i < QUICK_TRIES && !run->engine->is_external && savings_work(player->savings);
         i++)
        continue;
}

/* Sets the values that name a rule: {rule-name}, its switch's {number}, and a {rule-label} that is
 * that number after a space, or nothing if the switch is not listed. */
static void name_rule(const struct view *view, int rule, struct template_vars *vars)
{
    int number = view_rule_number(view, rule);
    vars_set(vars, "rule-name", setup_rule_message(view->setup, rule, "name"));
    vars_set(vars, "rule-label", number ? FORMAT(" %d", number) : "");
    vars_int(vars, "number", number);
}

static void add_saving(const struct view *view, struct template_vars *vars, struct buf *out)
{
    static const char *const keys[] = {[SAVING_EXACT] = "tree.saved.exact",
                                       [SAVING_AT_LEAST] = "tree.saved.at-least",
                                       [SAVING_ESTIMATE] = "tree.saved.about"};
    struct saving saving = savings_peek(view->player->savings, view->run->tally.steps);
    /* Where there is no other pruning, a saving of just the node that was cut adds nothing. */
    bool trivial = saving.kind == SAVING_EXACT && saving.nodes == 1 &&
                   __builtin_popcount(setup_prunings(view->setup)) == 1;
    /* In a user's program, the lines after a condition may make no call. */
    if (!saving.kind || trivial ||
        (view->setup->problem->source && saving.nodes == 0 && !saving.also))
        return;
    vars_set(vars, "saved",
             saving.kind == SAVING_ESTIMATE ? BRIEF(saving.nodes)
                                            : GROUPED((uint64_t)saving.nodes));
    if (saving.also)
        name_rule(view, saving.also, vars);
    template_fill(vars,
                  message(saving.also                                        ? "tree.saved.nothing"
                          : saving.nodes == 0 && saving.kind == SAVING_EXACT ? "tree.saved.a-push"
                                                                             : keys[saving.kind]),
                  true, out);
}

size_t why_write(const struct view *view, struct buf *out)
{
    struct template_vars own_vars = vars_copy(&view->vars), *vars = &own_vars;
    const struct event *event = &view->scene.event;
    if (event->kind == EVENT_CUT && !view->setup->problem->source) {
        name_rule(view, event->rule, vars);
        template_fill(vars,
                      message(view->setup->problem->recording ? "replay.cut-by" : "tree.cut-by"),
                      true, out);
    }
    template_fill(vars, view->why, true, out);
    size_t reason = out->length;
    if (event->kind == EVENT_CUT && event->depth >= 0 && view->player->savings && !view->asking &&
        !view->provisional)
        add_saving(view, vars, out);
    bool has_saving = out->length > reason;
    if (!view->run->tally.steps && !view->context.in_lesson)
        template_fill(vars, message("ui.press-right"), true, out);
    if (view->run->status != RUN_GOING && event->kind != EVENT_DONE) {
        buf_cut(out, 0);
        has_saving = false;
        SAY(out,
            view->run->status == RUN_OUT_OF_STEPS
                ? "cli.out-of-steps"
                : out_of_memory_key(view->setup, view->run->shared->allowance),
            "steps", GROUPED(view->run->tally.steps), "megabytes",
            GROUPED(view->run->shared->allowance >> 20), "best", "");
    }
    vars_free(vars);
    return has_saving ? reason : out->length;
}

bool draw_why(const struct view *view, struct area area)
{
    const struct event *event = &view->scene.event;
    const char *glyph = GLYPH_HERE;
    style_t style = INK_NOW;
    struct buf text = {0};
    size_t reason = why_write(view, &text);
    if (text_wrap(buf_text(&text), area.width - 2, NULL, 0) > area.height)
        buf_cut(&text, reason); /* the reason matters more than the saving */
    if (event->kind == EVENT_CUT || event->kind == EVENT_FAIL || event->kind == EVENT_REJECT ||
        (event->kind == EVENT_DONE && view->run->status != RUN_COMPLETE)) {
        glyph = GLYPH_CUT;
        style = INK_CUT;
    } else if (event->kind == EVENT_SOLUTION || event->kind == EVENT_BETTER ||
               event->kind == EVENT_DONE) {
        glyph = GLYPH_SOLUTION;
        style = INK_GOOD;
    }
    draw_text(area, 0, 0, style | BOLD, glyph);
    style = view->context.in_lesson ? INK_DIM : INK_PLAIN; /* a lesson's own text is louder */
    int lines =
        draw_wrapped(area_part(area, 2, 0, area.width - 2, area.height), 0, style, buf_text(&text));
    buf_free(&text);
    return lines <= area.height;
}
