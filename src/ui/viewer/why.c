#include "ui/viewer/why.h"

#include "ui/viewer/viewer.h"

enum { QUICK_TRIES = 6 }; /* enough for a ghost of a few thousand steps */

const char *saving_text(char out[static FORMAT_SIZE], struct saving saving)
{
    static const char *const marks[] = {
        [SAVING_EXACT] = "", [SAVING_AT_LEAST] = "≥", [SAVING_ESTIMATE] = "≈"};
    if (saving.kind == SAVING_UNKNOWN)
        return format_into(out, "…");
    return format_into(out, "%s%s", marks[saving.kind], BRIEF(saving.nodes));
}

static void add_saving(struct view *view, struct buf *out)
{
    static const char *const keys[] = {[SAVING_EXACT] = "ui.saved",
                                       [SAVING_AT_LEAST] = "ui.saved-at-least",
                                       [SAVING_ESTIMATE] = "ui.saved-about"};
    struct savings *savings = view->player->savings;
    if (view->paired)
        savings_forget_questions(savings);
    struct saving saving = savings_ask(savings, view->run->tally.steps);
    for (int i = 0; i < QUICK_TRIES && !saving.kind && savings_work(savings); i++)
        saving = savings_ask(savings, view->run->tally.steps);
    if (!saving.kind)
        return;
    vars_set(&view->vars, "saved",
             saving.kind == SAVING_ESTIMATE ? BRIEF(saving.nodes)
                                            : GROUPED((uint64_t)saving.nodes));
    vars_int(&view->vars, "also", viewer_rule_number(view->viewer, saving.also));
    template_fill(&view->vars,
                  message(saving.also                                        ? "ui.saved-nothing"
                          : saving.nodes == 0 && saving.kind == SAVING_EXACT ? "ui.saved-a-push"
                                                                             : keys[saving.kind]),
                  true, out);
}

int draw_why(struct view *view, struct area area)
{
    const struct event *event = &view->scene.event;
    const char *glyph = GLYPH_HERE;
    style_t style = INK_NOW;
    struct buf text = {0};
    if (event->kind == EVENT_CUT) {
        enum family family = view->setup->problem->rules[event->rule].family;
        vars_int(&view->vars, "number", viewer_rule_number(view->viewer, event->rule));
        vars_set(&view->vars, "family", message(FORMAT("search.families.%s", family_ids[family])));
        view_fill(view, message(view->setup->problem->recording ? "replay.cut-by" : "ui.cut-by"),
                  &text);
    }
    template_fill(&view->vars, view->why, true, &text);
    if (event->kind == EVENT_CUT && event->depth >= 0 && view->player->savings && !view->asking &&
        !view->provisional)
        add_saving(view, &text);
    if (event->kind == EVENT_START && !viewer_is_lesson(view->viewer))
        template_fill(&view->vars, message("ui.press-right"), true, &text);
    if (view->run->status != RUN_GOING && event->kind != EVENT_DONE) {
        buf_cut(&text, 0);
        SAY(&text,
            view->run->status == RUN_OUT_OF_STEPS
                ? "cli.out-of-steps"
                : out_of_memory_key(view->setup, view->run->shared->allowance),
            "steps", GROUPED(view->run->tally.steps), "megabytes",
            GROUPED(view->run->shared->allowance >> 20), "best", "");
    }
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
    if (view->large && style == INK_NOW) /* the usual sentence gets the strongest ink */
        style = INK_PLAIN;
    int lines =
        draw_wrapped(area_part(area, 2, 0, area.width - 2, area.height), 0, style, buf_text(&text));
    buf_free(&text);
    return lines;
}
