/* prunings.c: the switches, each with its cuts and the size of the search if it were flipped. The
 * parameters and the seed are listed below them. */
#include "model/setup_names.h"
#include "own/job.h"
#include "report/score_table.h"
#include "ui/panes/pane.h"

enum { NAME_AT = 6, COLUMN = 8, VERDICT = 3, WIDEST_CONDITION = 44 };

/* What flipping a switch does to a user's program, besides changing its nodes. */
enum verdict { VERDICT_NONE, VERDICT_DIFFERS, VERDICT_CRASHES, VERDICTS };
static const char *const verdict_marks[VERDICTS] = {"", "≠", "!"};
static const char *const verdict_keys[VERDICTS] = {NULL, "own.verdicts.differs",
                                                   "own.verdicts.crashes"};

struct rows {
    int rules[MAX_RULES];
    const struct param *params[MAX_PARAMS];
    int rule_count, param_count;
    int count; /* this includes a row for the seed, if the algorithm uses one */
};

/* A pane that only fills spare room lists just the rules that are on or have been introduced. */
static struct rows rows_of(const struct view *view)
{
    const struct view_context *context = &view->context;
    unsigned shown = view->added ? context->reached_rules | context->setup->on : ~0U;
    struct rows rows = {0};
    for (int i = 0; i < context->switches.count; i++)
        if (shown & RULE(context->switches.rules[i]))
            rows.rules[rows.rule_count++] = context->switches.rules[i];
    rows.param_count = setup_params(context->setup, rows.params);
    while (rows.param_count && rows.params[rows.param_count - 1]->code_only)
        rows.param_count--;
    rows.count = rows.rule_count + rows.param_count + context->setup->method->algorithm->inexact;
    return rows;
}

/* The room for a condition's line number, which comes before its text. */
static int lines_width(const struct setup *setup)
{
    const struct own_program *program = own_program_of(setup);
    int count = program ? own_outline(program)->condition_count : 0;
    return count ? text_width(SAID("own.line", "line",
                                   NUM(own_outline(program)->conditions[count - 1].line))) +
                       1
                 : 0;
}

static int names_width(const struct setup *setup, const struct rows *rows)
{
    int width = 14;
    for (int i = 0; i < rows->rule_count; i++)
        width = MAX(width, text_width(setup_rule_message(setup, rows->rules[i], "name")));
    return setup->problem->source ? lines_width(setup) + MIN(width, WIDEST_CONDITION) : width;
}

/* This asks room for every switch, so that a toggle does not move the panes. */
static struct wants wants(const struct view *view)
{
    struct view whole = *view;
    whole.added = false;
    struct rows rows = rows_of(&whole);
    int names = NAME_AT + names_width(view->setup, &rows);
    if (view->setup->problem->source) /* it has no use without its last columns and their key */
        return (struct wants){
            .least = {MIN(names, 22) + 2 * COLUMN + VERDICT, MIN(rows.count + 1, 5)},
            .ideal = {names + 2 * COLUMN + VERDICT + 2, rows.count + 2}};
    return (struct wants){.least = {MIN(names, 26) + COLUMN, MIN(rows.count + 1, 5)},
                          .ideal = {names + 2 * COLUMN + 2, rows.count + 1}};
}

/* Compares a user's program under another setup with the main run. */
static enum verdict verdict_on(const struct view *view, const struct setup *other)
{
    if (!other->problem->source || view->asking)
        return VERDICT_NONE;
    struct background_result theirs = view_result(view, BACKGROUND_LOW_PRIORITY, other),
                             own = view_result(view, BACKGROUND_LOW_PRIORITY, view->context.setup);
    if (!theirs.over || !own.over)
        return VERDICT_NONE;
    bool crashed = own.solved->status == RUN_CRASHED;
    if (theirs.solved->status == RUN_CRASHED)
        return crashed ? VERDICT_NONE : VERDICT_CRASHES;
    return result_complete(theirs) &&
                   (crashed || (result_complete(own) &&
                                !own_same_output(&theirs.solved->answer, &own.solved->answer)))
               ? VERDICT_DIFFERS
               : VERDICT_NONE;
}

static enum verdict verdict_on_flip(const struct view *view, int rule)
{
    struct setup flipped = *view->context.setup;
    flipped.on ^= RULE(rule);
    return verdict_on(view, &flipped);
}

static void subtitle(const struct view *view, struct buf *out)
{
    const struct timeline *timeline = view->context.player->timeline;
    uint64_t nodes = timeline_lead(timeline)->tally.nodes;
    enum run_status status = timeline_lead(timeline)->status;
    bool complete = status == RUN_COMPLETE || status == RUN_CRASHED;
    struct setup as_written = *view->context.setup;
    as_written.on = setup_rules(&as_written);
    if (as_written.on != view->context.setup->on &&
        verdict_on(view, &as_written) == VERDICT_DIFFERS)
        buf_printf(out, "%s · ", message("own.answer-changed"));
    if (!view->asking)
        SAY(out, "ui.whole-run", "nodes",
            FORMAT("%s%s", complete ? "" : ">", complete ? GROUPED(nodes) : BRIEF(nodes)));
}

static int verdict_width(void)
{
    return MAX(text_width(message(verdict_keys[VERDICT_DIFFERS])),
               text_width(message(verdict_keys[VERDICT_CRASHES])));
}

/* Explains the marks that the rules have. Returns false if they have none. */
static bool draw_verdict_key(const struct view *view, const struct rows *rows, struct area row)
{
    bool used[VERDICTS] = {0};
    int x = row.width + 2;
    for (int i = 0; i < rows->rule_count; i++)
        used[verdict_on_flip(view, rows->rules[i])] = true;
    for (enum verdict verdict = VERDICT_CRASHES; verdict; verdict--)
        if (used[verdict])
            x = draw_right(row, x - 2, 0, INK_WARN,
                           FORMAT("%s %s", verdict_marks[verdict], message(verdict_keys[verdict])));
    return x <= row.width;
}

static void draw_rule(const struct view *view, struct area row, int rule, int cuts_end,
                      bool shows_flipped)
{
    struct rows rows = rows_of(view);
    int names = names_width(view->setup, &rows), number = view_rule_number(view, rule);
    const struct setup *setup = view->context.setup;
    enum family family = setup->problem->rules[rule].family;
    bool on = view->setup->on & RULE(rule);
    bool firing = view->scene.event.kind == EVENT_CUT && view->scene.event.rule == rule;
    style_t ink = view_rule_ink(view, rule), style = family == MISTAKE ? INK_WARN
                                                     : on              ? INK_PLAIN
                                                                       : INK_DIM;
    const struct own_program *program = own_program_of(setup);
    const struct own_condition *condition =
        program ? &own_outline(program)->conditions[rule - 1] : NULL;
    bool is_goal = condition && condition->is_goal;
    if (firing)
        draw_fill(row, ON_CUT, ' ');
    if (condition)
        draw_text(row, NAME_AT, 0, INK_DIM, SAID("own.line", "line", NUM(condition->line)));
    draw_text(row, 0, 0, ink | BOLD, number <= 9 ? NUM(number) : "");
    draw_text(row, 2, 0, on ? ink : INK_DIM, !on ? "[ ]" : family == MISTAKE ? "[!]" : "[x]");
    const uint64_t *counts = view->run->tally.cuts;
    uint64_t cuts =
        program ? own_firings(own_outline(program), counts + 1, rule - 1) : counts[rule];
    bool no_count = family == ORDERING || (!cuts && (family == MISTAKE || !on));
    int x = draw_right(row, cuts_end, 0,
                       is_goal    ? INK_GOOD
                       : no_count ? INK_DIM
                       : firing   ? INK_CUT | BOLD
                                  : style,
                       is_goal             ? message("own.goal")
                       : no_count          ? "-"
                       : view->provisional ? "…"
                                           : SHORT_COUNT(cuts));
    int name_at = NAME_AT + lines_width(setup);
    draw_fitted(row, name_at, 0, x - name_at - 1, firing ? style | BOLD : style,
                setup_rule_message(setup, rule, "name"));
    const char *kind = setup_message(setup, FORMAT("families.%s", family_ids[family]));
    int kind_at = cuts_end - COLUMN - 12;
    if (kind_at > NAME_AT + names && !program)
        draw_text(row, kind_at, 0, INK_DIM, kind);
    struct setup flipped = *setup;
    flipped.on ^= RULE(rule);
    if (!shows_flipped)
        return;
    const struct run *lead = timeline_lead(view->context.player->timeline);
    struct background_result result = view_result(view, BACKGROUND_LOW_PRIORITY, &flipped);
    enum verdict verdict = verdict_on_flip(view, rule);
    int end = cuts_end + COLUMN + 1;
    x = draw_text(row, end + 1, 0, INK_WARN | BOLD, verdict_marks[verdict]);
    if (verdict && x + 1 + verdict_width() <= row.width)
        draw_text(row, x + 1, 0, INK_WARN, message(verdict_keys[verdict]));
    draw_right(row, end, 0, INK_DIM,
               view->asking ? "?"
               : verdict == VERDICT_CRASHES
                   ? "-"
                   : RESULT_NODES(result, lead->status == RUN_COMPLETE ? lead->tally.nodes
                                                                       : UNKNOWN_NODES));
}

static void draw_setting(const struct setup *setup, const struct rows *rows, struct area row,
                         int index)
{
    struct buf value = {0};
    const char *id = index < rows->param_count ? rows->params[index]->id : "seed";
    if (index < rows->param_count)
        setup_describe_param(setup, index, &value);
    else
        buf_printf(&value, "%llu", (unsigned long long)setup->seed);
    int x = draw_text(row, 2, 0, INK_DIM, setup_param_name(setup, id));
    draw_text(row, x + 1, 0, INK_PLAIN, FORMAT("‹%s›", setup_value_name(id, buf_text(&value))));
    buf_free(&value);
}

static void draw(const struct view *view, struct area area)
{
    struct rows rows = rows_of(view);
    const struct event *event = &view->scene.event;
    bool is_program = view->setup->problem->source;
    int names = names_width(view->setup, &rows), plain = NAME_AT + names + 2 * COLUMN;
    bool shows_flipped = area.width >= NAME_AT + MIN(names, is_program ? 14 : 20) + 2 * COLUMN - 3;
    bool in_words = is_program && area.width >= plain + VERDICT + 1 + verdict_width();
    int verdicts = !is_program || !shows_flipped ? 0
                   : in_words                    ? VERDICT + 1 + verdict_width()
                                                 : VERDICT;
    area = area_part(area, 0, 0, MIN(area.width, plain + (is_program ? 2 + verdicts : 18)),
                     area.height);
    if (is_program && !rows.count)
        draw_wrapped(area, 0, INK_DIM, message("own.no-conditions"));
    int cuts_end = area.width - verdicts - (shows_flipped ? COLUMN + 1 : 0),
        head = area.height > rows.count || area.height > 3;
    int focus = 0;
    for (int i = 0; i < rows.rule_count && event->kind == EVENT_CUT; i++)
        focus = rows.rules[i] == event->rule ? i : focus;
    focus = view->focused ? view->selected : focus;
    int room = area.height - head, first = pane_scroll(view, focus, rows.count, room);
    if (head && rows.rule_count) {
        draw_right(area, cuts_end, 0, INK_DIM, message("ui.cuts"));
        draw_right(area, area.width - verdicts, 0, INK_DIM,
                   shows_flipped ? message("ui.if-flipped") : "");
    }
    for (int i = first; i < MIN(rows.count, first + room); i++) {
        struct area row = area_row(area, head + i - first);
        if (i < rows.rule_count)
            draw_rule(view, row, rows.rules[i], cuts_end, shows_flipped);
        else
            draw_setting(view->context.setup, &rows, row, i - rows.rule_count);
        view_on_click(view, row, (uint64_t)i);
        draw_flags(row, view->focused && i == focus ? REVERSE : 0);
    }
    int y = head + rows.count;
    y += verdicts && !in_words && draw_verdict_key(view, &rows, area_row(area, y));
    if (shows_flipped && rows.rule_count && text_width(message("ui.flipped-means")) <= area.width)
        draw_right(area, area.width, y, INK_DIM, message("ui.flipped-means"));
}

/* Flips the switch on this row, or changes its setting. `by` is 0 for Enter or a click. */
static struct command change_row(const struct view *view, int row, int by)
{
    struct rows rows = rows_of(view);
    struct setup setup = *view->context.setup;
    int index = row - rows.rule_count;
    const struct param *param = index >= 0 && index < rows.param_count ? rows.params[index] : NULL;
    int choices = param ? param_choices(param) : 0;
    if (index < 0)
        setup.on ^= RULE(rows.rules[row]);
    else if (choices)
        setup.values[index] = ((int)setup.values[index] + choices + (by ? by : 1)) % choices;
    else if (by && !param)
        setup.seed += by > 0 ? 1 : setup.seed ? UINT64_MAX : 0;
    else if (by && param->whole && !param->automatic)
        setup.values[index] = CLAMP(setup.values[index] + by, param->least, param->most);
    else
        return COMMAND(ASK_SETTING, .index = index);
    return COMMAND(RETUNE, .setup = setup);
}

static struct command click(const struct view *view, uint64_t row)
{
    return row < (uint64_t)rows_of(view).count ? change_row(view, (int)row, 0) : UNUSED_KEY;
}

static struct command key(const struct view *view, void *state, int key)
{
    struct rows rows = rows_of(view);
    int row = MIN(view->selected, rows.count - 1);
    if (!rows.count)
        return UNUSED_KEY;
    if ((key == PRESS_UP || key == PRESS_DOWN) && key_moves_row(key, &row, rows.count))
        return COMMAND(SELECT, .index = row);
    if (key == PRESS_ENTER || key == ' ')
        return change_row(view, row, 0);
    if (row >= rows.rule_count && (key == PRESS_LEFT || key == PRESS_RIGHT))
        return change_row(view, row, key == PRESS_LEFT ? -1 : 1);
    return UNUSED_KEY;
}

const struct pane pane_prunings = {.id = "prunings",
                                   .shows_programs = true,
                                   .wants = wants,
                                   .subtitle = subtitle,
                                   .draw = draw,
                                   .key = key,
                                   .click = click};
