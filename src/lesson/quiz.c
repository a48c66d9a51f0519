/* quiz.c: builds questions. An engine's question is an entry under "asks" in the engine's or the
 * problem's messages, with these keys:
 *
 *   prompt   the question, filled from the values of the step that it is about
 *   event    the kinds of step that it can be about
 *   needs    a template that must not come out empty or "?" at that step (optional)
 *   stand    ask at the last earlier step of these kinds (default: the step just before), or
 *            with "same", at the step itself
 *   answer   a template: the number, or the right option; ties are joined by |
 *   options  "moves", "rules", or a template of options joined by | (default: type a number)
 *   reasons  a template of why each of those options is wrong, joined by | (optional)
 *   because  a template that explains the answer (optional)
 *   within   how far off a typed number may be (default 0) */
#include "lesson/quiz.h"

#include "base/number.h"
#include "engine/explain.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { LOOK_AHEAD = 20000 };

static const char *field(const struct run *run, const char *id, const char *name,
                         const char *absent)
{
    const char *text = setup_message(run->setup, FORMAT("asks.%s.%s", id, name));
    return text ? text : absent;
}

struct template_vars vars_at(const struct run *run)
{
    struct arena arena = {0};
    struct template_vars vars = {0};
    struct scene scene = run_scene(run, &arena);
    explain(&scene, &vars);
    arena_free(&arena);
    return vars;
}

static bool fill_at(const struct run *run, const char *template, bool stress, struct buf *out)
{
    struct template_vars vars = vars_at(run);
    buf_cut(out, 0);
    bool complete = template_fill(&vars, template, stress, out);
    vars_free(&vars);
    return complete;
}

static bool fits(const struct run *run, const char *id)
{
    struct buf needed = {0};
    bool fit = fill_at(run, field(run, id, "needs", "-"), false, &needed) && needed.length &&
               strcmp(buf_text(&needed), "?") != 0;
    buf_free(&needed);
    return fit;
}

/* Finds or adds the option with this text. Returns NULL if there is no room. */
static struct quiz_option *option_named(struct quiz *quiz, const char *text)
{
    for (int i = 0; i < quiz->option_count; i++)
        if (!strcmp(quiz->options[i].text, text))
            return &quiz->options[i];
    if (quiz->option_count == MAX_OPTIONS)
        return NULL;
    struct quiz_option *option = &quiz->options[quiz->option_count++];
    buf_free(&option->because);
    *option = (struct quiz_option){.number = quiz->option_count};
    snprintf(option->text, sizeof option->text, "%s", text);
    return option;
}

static void add_options(struct quiz *quiz, const char *list, bool right)
{
    for (; *list; list += *list == '|') {
        int length = (int)strcspn(list, "|");
        if (right && quiz->option_count == MAX_OPTIONS)
            quiz->option_count--;
        struct quiz_option *option = option_named(quiz, FORMAT("%.*s", length, list));
        if (option)
            option->right |= right;
        list += length;
    }
}

/* Gives each option in `list` the reason at the same place in `reasons`. */
static void add_reasons(struct quiz *quiz, const char *list, const char *reasons)
{
    for (; *list && *reasons; list += *list == '|', reasons += *reasons == '|') {
        size_t length = strcspn(list, "|"), reason_length = strcspn(reasons, "|");
        struct quiz_option *option = option_named(quiz, FORMAT("%.*s", (int)length, list));
        if (option && !option->because.length)
            buf_add_bytes(&option->because, reasons, reason_length);
        list += length;
        reasons += reason_length;
    }
}

static struct quiz_option *option_of_move(struct quiz *quiz, const struct run *run, int depth,
                                          move_t move)
{
    struct buf label = {0};
    explain_move(run, run->engine->level(run, depth).state, move, depth + 1, &label);
    struct quiz_option *option = option_named(quiz, buf_text(&label));
    buf_free(&label);
    return option;
}

/* Fills the message `key` with the name of the rule that made the run's last cut, and its reason.
 */
static void explain_cut(const struct run *run, const char *key, struct buf *out)
{
    struct buf why = {0};
    fill_at(run, setup_rule_message(run->setup, run->event.rule, "why"), true, &why);
    SAY(out, key, "rule", setup_rule_message(run->setup, run->event.rule, "name"), "why",
        buf_text(&why));
    buf_free(&why);
}

/* Offers the node's untried moves. A move that is cut before the answer records that step. */
static void offer_moves(struct quiz *quiz, struct run *run)
{
    move_t moves[MAX_CHOICES];
    int depth = run->depth;
    for (int i = 0, count = run->engine->pending(run, depth, moves, COUNT(moves)); i < count; i++)
        option_of_move(quiz, run, depth, moves[i]);
    while (run->tally.steps + 1 < quiz->revealed_at && run_step(run)) {
        int count = quiz->option_count;
        struct quiz_option *option =
            run->event.kind == EVENT_CUT ? option_of_move(quiz, run, depth, run->event.move) : NULL;
        if (option && !option->step) {
            option->step = run->tally.steps;
            explain_cut(run, "arguments.move-cut", &option->because);
        }
        quiz->option_count = count;
    }
}

/* Writes why `rule`, or NO_RULE for "not cut", is the wrong answer about the run's last step. */
static void explain_wrong_rule(const struct run *run, int rule, struct buf *out)
{
    if (run->event.kind == EVENT_CUT) {
        explain_cut(run, rule ? "arguments.other-rule" : "arguments.is-cut", out);
        return;
    }
    struct arena arena = {0};
    struct scene scene = run_scene(run, &arena);
    if (run->engine->explain_spared)
        run->engine->explain_spared(&scene, rule, out);
    if (!out->length)
        SAY(out, "arguments.spared.passes");
    arena_free(&arena);
}

/* Every rule that would cut the child is right, and not only the one that is tested first. */
static void offer_rules(struct quiz *quiz, const struct run *before, const struct run *revealed)
{
    const struct setup *setup = before->setup;
    unsigned cutting = setup->on & setup_prunings(setup) & ~setup_family(setup, ORDERING),
             right = 0;
    for (int rule = NO_RULE; rule || !right;) {
        struct run *run = right ? run_fork(before, setup->on & ~right) : run_clone(before);
        run_step(run);
        rule = run->event.kind == EVENT_CUT && !(right & RULE(run->event.rule)) ? run->event.rule
                                                                                : NO_RULE;
        right |= rule || !right ? RULE(rule) : 0;
        run_free(run);
        if (!before->engine->fork)
            break;
    }
    for (int rule = NO_RULE; rule < MAX(setup->problem->rule_end, 1); rule++) {
        if (rule && !((cutting | right) & RULE(rule)))
            continue;
        struct quiz_option *option = option_named(
            quiz, rule ? setup_rule_message(setup, rule, "name") : message("lesson.not-cut"));
        if (!option)
            return;
        option->right |= (right & RULE(rule)) != 0;
        if (!option->right && !option->because.length)
            explain_wrong_rule(revealed, rule, &option->because);
    }
}

/* The engine's own order would give the answer away. */
static void sort_options(struct quiz *quiz)
{
    for (int i = 1; i < quiz->option_count; i++)
        for (int j = i; j && text_order(quiz->options[j - 1].text, quiz->options[j].text) > 0;
             j--) {
            struct quiz_option option = quiz->options[j];
            quiz->options[j] = quiz->options[j - 1];
            quiz->options[j - 1] = option;
        }
}

static void name_the_answer(struct quiz *quiz)
{
    buf_cut(&quiz->answer, 0);
    for (int i = 0; i < quiz->option_count; i++)
        if (quiz->options[i].right)
            buf_printf(&quiz->answer, "%s%s", quiz->answer.length ? " / " : "",
                       quiz->options[i].text);
}

/* Accepts numbers as the screen writes them: with commas, or as a percentage. */
bool quiz_read_number(const char *text, double *number)
{
    struct buf plain = {0};
    for (; *text; text++)
        if (!strchr(", %", *text))
            buf_add_bytes(&plain, text, 1);
    bool ok = number_real(buf_text(&plain), number);
    buf_free(&plain);
    return ok;
}

/* Writes the sentence that explains the run's last step. */
static void tell_step(const struct run *run, struct buf *out)
{
    struct arena arena = {0};
    struct template_vars vars = {0};
    struct scene scene = run_scene(run, &arena);
    if (run->event.kind == EVENT_CUT)
        explain_cut(run, "arguments.cut-by", out);
    else
        template_fill(&vars, explain(&scene, &vars), true, out);
    vars_free(&vars);
    arena_free(&arena);
}

static bool build_quiz(struct quiz *quiz, const char *id, struct run *before,
                       const struct run *revealed)
{
    const char *options = field(revealed, id, "options", NULL);
    quiz->asked_at = before->tally.steps;
    quiz->revealed_at = revealed->tally.steps;
    quiz->about = revealed->event.kind;
    quiz->rule = quiz->about == EVENT_CUT ? revealed->event.rule : NO_RULE;
    tell_step(revealed, &quiz->correction);
    fill_at(revealed, field(revealed, id, "because", ""), false, &quiz->because);
    fill_at(revealed, field(revealed, id, "prompt", MESSAGE_MISSING), true, &quiz->prompt);
    fill_at(revealed, field(revealed, id, "answer", ""), false, &quiz->answer);
    if (!options)
        return number_real(field(revealed, id, "within", "0"), &quiz->tolerance) &&
               quiz_read_number(buf_text(&quiz->answer), &quiz->number);
    if (!strcmp(options, "rules")) {
        offer_rules(quiz, before, revealed);
    } else {
        struct buf list = {0}, reasons = {0};
        if (!strcmp(options, "moves"))
            offer_moves(quiz, before);
        else if (fill_at(revealed, options, false, &list))
            add_options(quiz, buf_text(&list), false);
        if (fill_at(revealed, field(revealed, id, "reasons", ""), false, &reasons))
            add_reasons(quiz, buf_text(&list), buf_text(&reasons));
        add_options(quiz, buf_text(&quiz->answer), true);
        sort_options(quiz);
        buf_free(&list);
        buf_free(&reasons);
    }
    name_the_answer(quiz);
    for (int i = 0; i < quiz->option_count; i++)
        if (quiz->options[i].right)
            buf_cut(&quiz->options[i].because, 0);
        else if (!quiz->options[i].because.length && !strcmp(options, "moves"))
            SAY(&quiz->options[i].because, "arguments.move-later", "answer",
                buf_text(&quiz->answer));
    return quiz->option_count > 1;
}

bool quiz_from_engine(struct quiz *quiz, const char *id, const struct run *from)
{
    return quiz_within(quiz, id, from, LOOK_AHEAD);
}

bool quiz_within(struct quiz *quiz, const char *id, const struct run *from, int steps)
{
    const char *kinds = field(from, id, "stand", NULL);
    bool at_the_step = kinds && !strcmp(kinds, "same");
    uint64_t ask_events = kinds && !at_the_step ? events_named(kinds) : UINT64_MAX;
    uint64_t events = events_named(field(from, id, "event", ""));
    struct run *run = run_clone(from), *before = run_clone(from);
    uint64_t ask_step = from->tally.steps;
    bool found = false;
    for (int i = 0; i < steps && !found && ((at_the_step && !i) || run_step(run)); i++) {
        if (events & EVENT_BIT(run->event.kind) && fits(run, id)) {
            run_to(before, at_the_step ? run->tally.steps : ask_step);
            quiz_free(quiz);
            found = build_quiz(quiz, id, before, run);
        }
        if (ask_events & EVENT_BIT(run->event.kind))
            ask_step = run->tally.steps;
    }
    run_free(run);
    run_free(before);
    return found;
}

bool quiz_from_author(struct quiz *quiz, const struct ask *ask, const struct template_vars *vars,
                      uint64_t step)
{
    quiz_free(quiz);
    quiz->asked_at = quiz->revealed_at = step;
    bool ok = template_fill(vars, prose_text(&ask->question), true, &quiz->prompt);
    ok &= template_fill(vars, prose_text(&ask->because), true, &quiz->because);
    ok &= template_fill(vars, ask->answer, false, &quiz->answer);
    ok &= quiz_read_number(buf_text(&quiz->answer), &quiz->number);
    for (int i = 0; i < ask->choice_count; i++) {
        struct buf text = {0};
        struct quiz_option *option = &quiz->options[quiz->option_count++];
        ok &= template_fill(vars, prose_text(&ask->choices[i]), false, &text);
        snprintf(option->text, sizeof option->text, "%s", buf_text(&text));
        ok &= template_fill(vars, prose_text(&ask->reasons[i]), true, &option->because);
        option->number = i + 1;
        option->right = quiz->number == option->number;
        buf_free(&text);
    }
    if (ask->choice_count)
        name_the_answer(quiz);
    return ok;
}

void quiz_free(struct quiz *quiz)
{
    buf_free(&quiz->prompt);
    buf_free(&quiz->because);
    buf_free(&quiz->answer);
    buf_free(&quiz->correction);
    for (int i = 0; i < MAX_OPTIONS; i++)
        buf_free(&quiz->options[i].because);
    *quiz = (struct quiz){0};
}

int choice_key(const void *records, size_t size, int count, int index)
{
    const char *first = records;
    for (int i = 0; i < count; i++) {
        const char *text = first + (size_t)i * size;
        if (text[0] < '0' || text[0] > '9' || text[1])
            return index < MAX_CHOICES ? '1' + index : 0;
    }
    return first[(size_t)index * size];
}

int quiz_key(const struct quiz *quiz, int option)
{
    return choice_key(quiz->options, sizeof *quiz->options, quiz->option_count, option);
}

bool quiz_accepts(const struct quiz *quiz, const char *typed)
{
    double number;
    return quiz_read_number(typed, &number) &&
           fabs(number - quiz->number) <= quiz->tolerance + 1e-9;
}

/* The marks on the options show the answer, so a verdict names it only if it has nothing to add. */
void quiz_verdict(const struct quiz *quiz, int choice, const char *typed, struct buf *out)
{
    const struct quiz_option *option = choice == NO_CHOICE ? NULL : &quiz->options[choice];
    const struct buf *because =
        choice != NO_CHOICE && option->because.length ? &option->because : &quiz->because;
    bool answered = choice != NO_CHOICE || *typed;
    bool right = choice == NO_CHOICE ? quiz_accepts(quiz, typed) : option->right;
    for (int i = 0; i < quiz->option_count && !because->length; i++)
        if (quiz->options[i].right)
            because = &quiz->options[i].because;
    if (right)
        SAY(out, "ui.right");
    else if (answered)
        SAY(out, choice == NO_CHOICE ? "reading.verdict.typed" : "reading.verdict.chose", "choice",
            choice == NO_CHOICE ? typed : option->text);
    if (!quiz->option_count || !because->length)
        SAY(out, "ui.the-answer", "answer", buf_text(&quiz->answer));
    buf_add(out, buf_text(answered && !right && !because->length ? &quiz->correction : because));
    while (out->length && strchr(" \n", out->data[out->length - 1]))
        buf_cut(out, out->length - 1);
}
