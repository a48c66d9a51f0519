/* prunings.c: the switches with their cuts and their worth; then parameters and the seed. */
#include "base/number.h"
#include "report/score_table.h"
#include "ui/dialogs.h"
#include "ui/viewer/actions.h"
#include "ui/viewer/mouse.h"

enum { ROW, NAME_AT = 6, COLUMN = 8 };

struct rows {
    int rules[MAX_RULES], rule_count;
    const struct param *params[MAX_PARAMS];
    int param_count;
    int count; /* with the seed, for an algorithm that draws on one */
};

static struct rows rows_of(const struct viewer *viewer)
{
    struct rows rows;
    rows.rule_count = viewer_rules(viewer, rows.rules);
    rows.param_count = setup_params(&viewer->lesson_run->setup, rows.params);
    rows.count =
        rows.rule_count + rows.param_count + viewer->lesson_run->setup.method->algorithm->inexact;
    return rows;
}

static int names_width(const struct setup *setup, const struct rows *rows)
{
    int width = 14;
    for (int i = 0; i < rows->rule_count; i++)
        width = MAX(width, text_width(setup_rule_message(setup, rows->rules[i], "name")));
    return width;
}

static struct wants wants(struct view *view)
{
    struct rows rows = rows_of(view->viewer);
    int names = NAME_AT + names_width(view->setup, &rows);
    return (struct wants){.least = {MIN(names, 26) + COLUMN, MIN(rows.count + 1, 5)},
                          .ideal = {names + 2 * COLUMN + 2, rows.count + 1}};
}

static void subtitle(struct view *view, struct buf *out)
{
    const struct timeline *timeline = view->viewer->lesson_run->player->timeline;
    uint64_t nodes = timeline_lead(timeline)->tally.nodes;
    bool complete = timeline_lead(timeline)->status == RUN_COMPLETE;
    if (!view->asking)
        SAY(out, "ui.whole-run", "nodes",
            FORMAT("%s%s", complete ? "" : ">", complete ? GROUPED(nodes) : BRIEF(nodes)));
}

static void draw_rule(struct view *view, struct area row, int index, int rule, int cuts_end,
                      bool worth)
{
    struct rows rows = rows_of(view->viewer);
    int names = names_width(view->setup, &rows);
    const struct setup *setup = &view->viewer->lesson_run->setup;
    enum family family = setup->problem->rules[rule].family;
    bool on = view->setup->on & RULE(rule);
    bool firing = view->scene.event.kind == EVENT_CUT && view->scene.event.rule == rule;
    style_t ink = viewer_rule_ink(view->viewer, rule), style = family == MISTAKE ? INK_WARN
                                                               : on              ? INK_PLAIN
                                                                                 : INK_DIM;
    if (firing)
        draw_fill(row, ON_CUT, ' ');
    draw_text(row, 0, 0, ink | BOLD, index < 9 ? NUM(index + 1) : "");
    draw_text(row, 2, 0, on ? ink : INK_DIM, !on ? "[ ]" : family == MISTAKE ? "[!]" : "[x]");
    uint64_t cuts = view->run->tally.cuts[rule];
    bool silent = family == ORDERING || (!cuts && (family == MISTAKE || !on));
    int x = draw_right(row, cuts_end, 0,
                       silent   ? INK_DIM
                       : firing ? INK_CUT | BOLD
                                : style,
                       silent              ? "-"
                       : view->provisional ? "…"
                                           : SHORT_COUNT(cuts));
    draw_fitted(row, NAME_AT, 0, x - NAME_AT - 1, firing ? style | BOLD : style,
                setup_rule_message(setup, rule, "name"));
    const char *kind = message(FORMAT("search.families.%s", family_ids[family]));
    int kind_at = cuts_end - COLUMN - 12;
    if (kind_at > NAME_AT + names)
        draw_text(row, kind_at, 0, INK_DIM, kind);
    struct setup flipped = *setup;
    flipped.on ^= RULE(rule);
    const struct viewer *viewer = view->viewer;
    if (!worth)
        return;
    const struct run *lead = timeline_lead(viewer->lesson_run->player->timeline);
    struct background_result result = background_ask(
        viewer->lesson_run->background, BACKGROUND_LOW_PRIORITY, &flipped,
        viewer->lesson_run->instance, 1, FOR_SECONDS(viewer->screen.app->what_if_seconds));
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
    const char *name = setup_message(setup, FORMAT("params.%s", id));
    if (index < rows->param_count)
        setup_describe_param(setup, index, &value);
    else
        buf_printf(&value, "%llu", (unsigned long long)setup->seed);
    int x = draw_text(row, 2, 0, INK_DIM, name ? name : id);
    draw_text(row, x + 1, 0, INK_PLAIN, FORMAT("‹%s›", buf_text(&value)));
    buf_free(&value);
}

static void click_row(struct screen *screen, uint64_t index);

static void draw(struct view *view, struct area area)
{
    struct rows rows = rows_of(view->viewer);
    const struct event *event = &view->scene.event;
    bool worth = area.width >= NAME_AT + MIN(names_width(view->setup, &rows), 20) + 2 * COLUMN - 3;
    area = area_part(area, 0, 0,
                     MIN(area.width, NAME_AT + names_width(view->setup, &rows) + 2 * COLUMN + 18),
                     area.height);
    int cuts_end = area.width - (worth ? COLUMN + 1 : 0),
        head = area.height > rows.count || area.height > 3;
    int focus = event->kind == EVENT_CUT ? viewer_rule_number(view->viewer, event->rule) - 1 : 0;
    focus = view->focused ? view->viewer->pane_notes[ROW] : focus;
    int room = area.height - head, first = scroll_to(focus, rows.count, room);
    if (head && rows.rule_count) {
        draw_right(area, cuts_end, 0, INK_DIM, message("ui.cuts"));
        draw_right(area, area.width, 0, INK_DIM, worth ? message("ui.if-flipped") : "");
    }
    if (head && rows.count > room)
        draw_text(area, 2, 0, INK_DIM, SAID("ui.more", "count", NUM(rows.count - room)));
    for (int i = first; i < MIN(rows.count, first + room); i++) {
        struct area row = area_row(area, head + i - first);
        if (i < rows.rule_count)
            draw_rule(view, row, i, rows.rules[i], cuts_end, worth);
        else
            draw_setting(&view->viewer->lesson_run->setup, &rows, row, i - rows.rule_count);
        mouse_zone(view, row, (struct zone){.click = click_row, .value = (uint64_t)i});
        draw_flags(row, view->focused && i == focus ? REVERSE : 0);
    }
}

static bool setting_typed(void *data, const char *text, struct error *err)
{
    struct viewer *viewer = data;
    struct rows rows = rows_of(viewer);
    struct setup setup = viewer->lesson_run->setup;
    int index = viewer->pane_notes[ROW] - rows.rule_count;
    if (index < rows.param_count
            ? !setup_set(&setup, rows.params[index]->id, text, NOWHERE, err)
            : !number_whole(text, &setup.seed) && !FAIL(err, NOWHERE, "ui.want-step"))
        return false;
    viewer_retune(viewer, &setup, viewer->lesson_run->instance);
    return true;
}

static void change_setting(struct viewer *viewer, const struct rows *rows, int index, int by)
{
    struct setup setup = viewer->lesson_run->setup;
    const struct param *param = index < rows->param_count ? rows->params[index] : NULL;
    int choices = param ? param_choices(param) : 0;
    if (choices) {
        setup.values[index] = ((int)setup.values[index] + choices + (by ? by : 1)) % choices;
    } else if (by && !param) {
        setup.seed += by > 0 ? 1 : setup.seed ? UINT64_MAX : 0;
    } else if (by && param->whole && !param->automatic) {
        setup.values[index] = CLAMP(setup.values[index] + by, param->least, param->most);
    } else {
        dialog_prompt(viewer->screen.app, (struct prompt){.title = param ? param->id : "seed",
                                                          .entered = setting_typed,
                                                          .data = viewer});
        return;
    }
    viewer_retune(viewer, &setup, viewer->lesson_run->instance);
}

static void click_row(struct screen *screen, uint64_t index)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct rows rows = rows_of(viewer);
    buf_cut(&viewer->notice, 0);
    if ((int)index < rows.rule_count) {
        viewer_toggle(viewer, RULE(rows.rules[index]));
        return;
    }
    viewer->pane_notes[ROW] = (int)index;
    change_setting(viewer, &rows, (int)index - rows.rule_count, 0);
}

static bool key(struct viewer *viewer, int key)
{
    struct rows rows = rows_of(viewer);
    int *at = &viewer->pane_notes[ROW];
    *at = CLAMP(*at, 0, rows.count - 1);
    if (key == PRESS_UP || key == PRESS_DOWN)
        return key_moves_row(key, at, rows.count);
    bool pressed = key == PRESS_ENTER || key == ' ',
         sideways = key == PRESS_LEFT || key == PRESS_RIGHT;
    if (*at < rows.rule_count && pressed)
        viewer_toggle(viewer, RULE(rows.rules[*at]));
    else if (*at >= rows.rule_count && *at < rows.count && (pressed || sideways))
        change_setting(viewer, &rows, *at - rows.rule_count,
                       pressed             ? 0
                       : key == PRESS_LEFT ? -1
                                           : 1);
    else
        return false;
    return true;
}

const struct pane pane_prunings = {
    .id = "prunings", .wants = wants, .subtitle = subtitle, .draw = draw, .key = key};

static void algorithm_row(void *data, int index, struct buf *left, struct buf *right)
{
    const struct problem *problem = ((struct viewer *)data)->lesson_run->setup.problem;
    struct setup setup = setup_new(problem, &problem->methods[index]);
    const char *name = setup_message(&setup, FORMAT("algorithms.%s", setup.method->algorithm->id));
    buf_add(left, setup.method->algorithm->id);
    buf_add(right, name ? name : "");
}

static void algorithm_chosen(void *data, int index)
{
    struct viewer *viewer = data;
    const struct setup *old = &viewer->lesson_run->setup;
    struct setup setup = setup_under(old, &old->problem->methods[index], viewer_is_lesson(viewer));
    if (!method_suits(setup.method, *viewer->lesson_run->instance))
        NOTIFY(viewer, "errors.unsuited", "algorithm", setup.method->algorithm->id);
    else if (setup.method != old->method)
        viewer_retune(viewer, &setup, viewer->lesson_run->instance);
}

void act_algorithm(struct viewer *viewer, int unused)
{
    const struct setup *setup = &viewer->lesson_run->setup;
    dialog_choose(viewer->screen.app,
                  (struct chooser){"ui.actions.algorithm", setup->problem->method_count,
                                   (int)(setup->method - setup->problem->methods), algorithm_row,
                                   algorithm_chosen, .data = viewer});
}
