#include "ui/panes/view.h"

#include "engine/explain.h"
#include "ui/panes/pane.h"

#include <stdlib.h>

int switch_number(const struct switch_list *list, int rule)
{
    for (int i = 0; i < list->count; i++)
        if (list->rules[i] == rule)
            return i + 1;
    return 0;
}

struct switch_list switch_prunings(const struct switch_list *list, const struct setup *setup)
{
    struct switch_list prunings = {0};
    for (int i = 0; i < list->count; i++)
        if (setup_prunings(setup) & RULE(list->rules[i]))
            prunings.rules[prunings.count++] = list->rules[i];
    return prunings;
}

void view_open(struct view *view, const struct run *run)
{
    view->run = run;
    view->setup = run->setup;
    view->arena = xcalloc(1, sizeof *view->arena);
    view->scene = run_scene(run, view->arena);
    view->scene.asking = view->asking;
    view->scene.asking_pop = view->asking && view->context.asked_about == EVENT_POP;
    view->vars = (struct template_vars){0};
    view->why = explain(&view->scene, &view->vars);
    if (view->provisional) {
        vars_set(&view->vars, "nodes", "…");
        vars_set(&view->vars, "solutions", "…");
    }
}

void view_close(struct view *view)
{
    vars_free(&view->vars);
    arena_free(view->arena);
    free(view->arena);
}

void view_fill(const struct view *view, const char *template, struct buf *out)
{
    template_fill(&view->vars, template ? template : "", false, out);
}

bool view_hides_costs(const struct view *view)
{
    enum event_kind about = view->context.asked_about;
    return view->asking && (about == EVENT_SOLUTION || about == EVENT_FAIL);
}

int view_rule_number(const struct view *view, int rule)
{
    return switch_number(&view->context.switches, rule);
}

style_t view_rule_ink(const struct view *view, int rule)
{
    return ink_series(MAX(view_rule_number(view, rule) - 1, 0));
}

struct background_result view_result(const struct view *view, enum background_kind kind,
                                     const struct setup *setup)
{
    const struct view_context *context = &view->context;
    struct view_requests *requests = view->requests;
    struct background_result result = background_peek(
        context->background, kind, setup, context->instance, FOR_SECONDS(context->what_if_seconds));
    if (!result.over && requests) {
        RESERVE(requests->runs, requests->run_room, requests->run_count + 1);
        requests->runs[requests->run_count++] = (struct wanted_run){kind, *setup};
        requests->essential |= view->pane && view->pane->whole_run;
    }
    return result;
}

struct saving view_saving(const struct view *view, uint64_t step)
{
    struct view_requests *requests = view->requests;
    struct saving saving = savings_peek(view->player->savings, step);
    if (saving.kind == SAVING_UNKNOWN && requests) {
        RESERVE(requests->cuts, requests->cut_room, requests->cut_count + 1);
        requests->cuts[requests->cut_count++] = step;
    }
    return saving;
}

void view_on_click(const struct view *view, struct area area, uint64_t value)
{
    struct view_requests *requests = view->requests;
    if (!requests || !view->pane->click)
        return;
    RESERVE(requests->clicks, requests->click_room, requests->click_count + 1);
    requests->clicks[requests->click_count++] = (struct click){view->pane, area, value};
}
