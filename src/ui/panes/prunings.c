/* prunings.c: the switches, each with its cuts and the size of the search if it were flipped. The
 * parameters and the seed are listed below them. */
#include "model/setup_names.h"
#include "report/score_table.h"
#include "ui/panes/pane.h"

enum { NAME_AT = 6, COLUMN = 8 };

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

static int names_width(const struct setup *setup, const struct rows *rows)
{
    int width = 14;
    for (int i = 0; i < rows->rule_count; i++)
        width = MAX(width, text_width(setup_rule_message(setup, rows->rules[i], "name")));
    return width;
}

/* This asks room for every switch, so that a toggle does not move the panes. */
static struct wants wants(const struct view *view)
{
    struct view whole = *view;
    whole.added = false;
    struct rows rows = rows_of(&whole);
    int names = NAME_AT + names_width(view->setup, &rows);
    return (struct wants){.least = {MIN(names, 26) + COLUMN, MIN(rows.count + 1, 5)},
                          .ideal = {names + 2 * COLUMN + 2, rows.count + 1}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    const struct timeline *timeline = view->context.player->timeline;
    uint64_t nodes = timeline_lead(timeline)->tally.nodes;
    bool complete = timeline_lead(timeline)->status == RUN_COMPLETE;
    if (!view->asking)
        SAY(out, "ui.whole-run", "nodes",
            FORMAT("%s%s", complete ? "" : ">", complete ? GROUPED(nodes) : BRIEF(nodes)));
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
    if (firing)
        draw_fill(row, ON_CUT, ' ');
    draw_text(row, 0, 0, ink | BOLD, number <= 9 ? NUM(number) : "");
    draw_text(row, 2, 0, on ? ink : INK_DIM, !on ? "[ ]" : family == MISTAKE ? "[!]" : "[x]");
    uint64_t cuts = view->run->tally.cuts[rule];
    bool no_count = family == ORDERING || (!cuts && (family == MISTAKE || !on));
    int x = draw_right(row, cuts_end, 0,
                       no_count ? INK_DIM
                       : firing ? INK_CUT | BOLD
                                : style,
                       no_count            ? "-"
                       : view->provisional ? "…"
                                           : SHORT_COUNT(cuts));
    draw_fitted(row, NAME_AT, 0, x - NAME_AT - 1, firing ? style | BOLD : style,
                setup_rule_message(setup, rule, "name"));
    const char *kind = setup_message(setup, FORMAT("families.%s", family_ids[family]));
    int kind_at = cuts_end - COLUMN - 12;
    if (kind_at > NAME_AT + names)
        draw_text(row, kind_at, 0, INK_DIM, kind);
    struct setup flipped = *setup;
    flipped.on ^= RULE(rule);
    if (!shows_flipped)
        return;
    const struct run *lead = timeline_lead(view->context.player->timeline);
    struct background_result result = view_result(view, BACKGROUND_LOW_PRIORITY, &flipped);
    draw_right(row, row.width, 0, INK_DIM,
               view->asking ? "?"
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
    bool shows_flipped =
        area.width >= NAME_AT + MIN(names_width(view->setup, &rows), 20) + 2 * COLUMN - 3;
    area = area_part(area, 0, 0,
                     MIN(area.width, NAME_AT + names_width(view->setup, &rows) + 2 * COLUMN + 18),
                     area.height);
    int cuts_end = area.width - (shows_flipped ? COLUMN + 1 : 0),
        head = area.height > rows.count || area.height > 3;
    int focus = 0;
    for (int i = 0; i < rows.rule_count && event->kind == EVENT_CUT; i++)
        focus = rows.rules[i] == event->rule ? i : focus;
    focus = view->focused ? view->selected : focus;
    int room = area.height - head, first = pane_scroll(view, focus, rows.count, room);
    if (head && rows.rule_count) {
        draw_right(area, cuts_end, 0, INK_DIM, message("ui.cuts"));
        draw_right(area, area.width, 0, INK_DIM, shows_flipped ? message("ui.if-flipped") : "");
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
    if (shows_flipped && rows.rule_count && room > rows.count &&
        text_width(message("ui.flipped-means")) <= area.width)
        draw_right(area, area.width, head + rows.count, INK_DIM, message("ui.flipped-means"));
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
