/* heuristic.c: whether the heuristic is admissible and consistent, with a counterexample if not. */
#include "analysis/heuristic.h"
#include "engine/explain.h"
#include "platform/clock.h"
#include "report/axes.h"
#include "shapes/picture.h"
#include "ui/panes/pane.h"

static bool suits(const struct setup *setup)
{
    return setup->method->algorithm->engine->space && setup->method->algorithm->estimates;
}

struct state {
    struct heuristic_check *check; /* NULL until the first slice of work */
};

static void release(void *state)
{
    heuristic_check_free(((struct state *)state)->check);
}

static struct work_status work(const struct view_context *context, void *data, double seconds)
{
    struct state *state = data;
    const struct run *origin = timeline_origin(context->player->timeline);
    if (!state->check && heuristic_check_possible(origin)) {
        state->check = heuristic_check_new(origin);
        return (struct work_status){.changed = true, .arriving = true};
    }
    struct heuristic_check *check = state->check;
    if (!check || heuristic_check_finding(check).over)
        return AT_REST;
    for (double deadline = clock_seconds() + seconds;
         heuristic_check_work(check) && clock_seconds() < deadline;)
        continue;
    return (struct work_status){.changed = true, .arriving = true};
}

static int add_paragraph(struct area area, int y, style_t style, const struct template_vars *vars,
                         const char *key)
{
    struct buf text = {0};
    template_fill(vars, message(FORMAT("lab.heuristic.%s", key)), true, &text);
    y +=
        draw_wrapped(area_part(area, 0, y, area.width, area.height - y), 0, style, buf_text(&text));
    buf_free(&text);
    return y;
}

/* Returns the lines that it used. */
static int draw_finding(const struct finding *found, const struct scene *scene, struct area area)
{
    struct template_vars vars = {0};
    struct buf move = {0};
    if (found->over && found->inconsistencies && !found->overestimates)
        explain_move(scene->run, scene->state, found->move, 1, &move);
    vars_set(&vars, "move", buf_text(&move));
    vars_set(&vars, "states", GROUPED(found->states));
    vars_set(&vars, "overestimates", GROUPED(found->overestimates));
    vars_set(&vars, "inconsistencies", GROUPED(found->inconsistencies));
    vars_real(&vars, "h", found->h);
    vars_real(&vars, "distance", found->distance);
    vars_real(&vars, "cost", found->cost);
    vars_real(&vars, "next-h", found->next_h);
    int y = add_paragraph(area, 0, INK_DIM, &vars,
                          !found->over   ? "working"
                          : found->whole ? "whole"
                                         : "part");
    if (found->over) {
        y = add_paragraph(area, y,
                          found->overestimates ? INK_CUT
                          : found->measured    ? INK_GOOD
                                               : INK_DIM,
                          &vars,
                          found->overestimates ? "overestimates"
                          : found->measured    ? "admissible"
                                               : "untested");
        y = add_paragraph(area, y, found->inconsistencies ? INK_CUT : INK_GOOD, &vars,
                          found->inconsistencies ? "inconsistent" : "consistent");
    }
    if (found->over && (found->overestimates || found->inconsistencies))
        y = add_paragraph(area, y, INK_NOW, &vars, found->overestimates ? "too-high" : "drops");
    buf_free(&move);
    vars_free(&vars);
    return y;
}

/* Plots h against the distance for every state. An admissible h stays on or under the diagonal, and
 * a strong one stays close to it. */
static void draw_scatter(const struct scatter *scatter, bool whole, struct area area)
{
    struct axis h = {.title = "h", .high = MAX(scatter->most, 1), .whole = true}, distance = h;
    distance.title = message(whole ? "lab.heuristic.distance" : "lab.heuristic.found-distance");
    struct axes plot = draw_axes(area, distance, h, 0);
    axes_line(&plot, 0, 0, h.high, h.high, ON_LIGHT | BOLD, U'·');
    draw_plot_key(plot.above, ON_LIGHT | BOLD, FORMAT("··· %s", message("lab.heuristic.diagonal")));
    static const struct {
        const char *glyph, *key;
        style_t style;
    } marks[] = {[ADMISSIBLE] = {GLYPH_NODE, "lab.heuristic.state", INK_GOOD},
                 [OVERESTIMATE] = {GLYPH_CUT, "lab.heuristic.over", INK_CUT | BOLD}};
    for (unsigned kind = ADMISSIBLE, x = 0; kind <= OVERESTIMATE; kind++) {
        bool any = false;
        for (int row = 0; row < SCATTER_SIDE; row++)
            for (int column = 0; column < SCATTER_SIDE; column++)
                if (scatter->at[row][column] == kind) {
                    draw_text(plot.area, axes_column(&plot, column * scatter->unit),
                              axes_row(&plot, row * scatter->unit), marks[kind].style,
                              marks[kind].glyph);
                    any = true;
                }
        if (any)
            x = 2 +
                (unsigned)draw_text(plot.below, (int)x, 0, marks[kind].style,
                                    FORMAT("%s %s", marks[kind].glyph, message(marks[kind].key)));
    }
}

static void draw(const struct view *view, struct area area)
{
    const struct heuristic_check *check = ((const struct state *)view->state)->check;
    bool possible = heuristic_check_possible(timeline_origin(view->context.player->timeline));
    if (!check || view->asking) {
        draw_wrapped(area, 0, INK_DIM,
                     !possible      ? message("lab.heuristic.none")
                     : view->asking ? message("ui.hidden")
                                    : " …");
        return;
    }
    struct finding finding = heuristic_check_finding(check);
    struct scene scene = heuristic_check_scene(check, view->arena);
    struct picture picture = {.arena = view->arena};
    area = area_part(area, 1, 0, area.width - 2, area.height);
    int y = draw_finding(&finding, &scene, area);
    y += area.height - y > 14;
    area = area_part(area, 0, y, area.width, area.height - y);
    bool plotted = finding.over && finding.measured && area.height > 5;
    int board = plotted || !finding.over ? area.width * 2 / 5 : area.width;
    view->setup->problem->draw(&scene, &picture);
    picture_draw(&picture, area_part(area, 0, 0, board - 1, area.height));
    if (plotted)
        draw_scatter(heuristic_check_scatter(check), finding.whole,
                     area_part(area, board + 1, 0, area.width - board - 1, area.height));
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {66, 14}, .ideal = {100, 26}, .grows = true, .greedy = true};
}

static const struct pane_state state = {.size = sizeof(struct state), .release = release};
const struct pane pane_heuristic = {.id = "heuristic",
                                    .suits = suits,
                                    .whole_run = true,
                                    .state = &state,
                                    .wants = wants,
                                    .draw = draw,
                                    .work = work};
