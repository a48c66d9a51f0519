/* stack.c: the path from the root as the call stack, with g, h and f where they apply. */
#include "engine/explain.h"
#include "ui/panes/pane.h"

enum { FIGURE = 6 };

static struct figures figures_of(const struct run *run, const void *state, int depth)
{
    return run->engine->figures && state ? run->engine->figures(run, state, depth)
                                         : (struct figures){0};
}

static struct wants wants(const struct view *view)
{
    bool estimates = figures_of(view->run, view->scene.state, 0).has_estimate;
    return (struct wants){.least = {estimates ? 28 : 18, 4}, .ideal = {estimates ? 32 : 24, 8}};
}

static void draw_figures(struct area row, struct figures figures, style_t style, const char *g,
                         const char *h, const char *f)
{
    int right = MIN(row.width, 40) - (figures.has_estimate ? 5 : 1);
    if (figures.has_estimate) {
        draw_right(row, right - 8, 0, style, g);
        draw_right(row, right - 4, 0, style, h);
        draw_right(row, right, 0, style | BOLD, f);
    } else if (figures.has_value) {
        draw_right(row, right, 0, style, g);
    }
}

static void draw_frame_row(const struct view *view, struct area row, int depth)
{
    const struct run *run = view->run;
    bool cut = depth > run->depth, top = depth == tree_focus_depth(run);
    struct level level = cut ? (struct level){.move = run->event.move, .state = view->scene.state}
                             : run->engine->level(run, depth);
    struct figures figures = figures_of(run, level.state, depth);
    style_t style = cut ? INK_CUT : top ? INK_NOW | BOLD : INK_PATH;
    struct buf label = {0};
    explain_move(run, run->engine->level(run, depth - 1).state, level.move, depth, &label);
    draw_text(row, 0, 0, style, cut ? GLYPH_CUT : top ? GLYPH_HERE : "");
    draw_right(row, 4, 0, INK_DIM, BRIEF(depth));
    int room = row.width - 5 - (figures.has_estimate ? 15 : figures.has_value ? FIGURE + 2 : 0);
    bool named = depth || (label.length && run->setup->problem->recording);
    draw_fitted(row, 5, 0, room, style, named ? buf_text(&label) : message("ui.root"));
    double f = figures.value + figures.estimate;
    draw_figures(row, figures, style, REAL(figures.value), NUM(figures.estimate), REAL(f));
    if (figures.has_estimate && f > run->ctx.limit)
        draw_text(row, MIN(row.width, 40) - 4, 0, style, FORMAT(">%d", run->ctx.limit));
    buf_free(&label);
}

static void draw(const struct view *view, struct area area)
{
    struct figures figures = figures_of(view->run, view->scene.state, 0);
    const char *g = setup_message(view->setup, "g");
    draw_text(area, 5, 0, INK_DIM, message("ui.move"));
    draw_figures(area, figures, INK_DIM, g && !figures.has_estimate ? g : "g", "h", "f");
    int count = tree_focus_depth(view->run) + 1, first = MAX(0, count - (area.height - 1));
    pane_hides(view, (struct hidden_lines){.above = first});
    for (int depth = first; depth < count; depth++)
        draw_frame_row(view, area_row(area, 1 + depth - first), depth);
}

const struct pane pane_stack = {
    .id = "stack", .shows_traces = true, .suits = walks_a_tree, .wants = wants, .draw = draw};
