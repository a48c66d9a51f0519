/* stack.c: the open calls of a user's program, with their arguments. */
#include "shapes/picture.h"
#include "ui/panes/own/own.h"

enum { STEPS_EXAMINED = 400, MARGIN = 2, WIDEST = 48 };

static bool suits(const struct setup *setup)
{
    return own_program_of(setup) && walks_a_tree(setup);
}

static struct wants wants(const struct view *view)
{
    const struct own_recording *census = &own_census(view->run)->recording;
    int width = 14, depth = 4;
    for (size_t i = 0; i < MIN(census->step_count, STEPS_EXAMINED); i++)
        if (census->steps[i].kind == 'e') {
            width = MAX(width, text_width(WRITTEN(own_write_call, census, &census->steps[i])));
            depth = MAX(depth, census->steps[i].depth + 2);
        }
    width = MIN(width + MARGIN + 4, WIDEST);
    return (struct wants){.least = {MIN(width, 26), 4}, .ideal = {width, MIN(depth, 12)}};
}

/* The arguments lose their names if their values would not fit otherwise. */
static void write_call(const struct view *view, const struct own_step *call, int width,
                       struct buf *out)
{
    const struct own_recording *recording = own_recording(view->run);
    const char *value = call->depth > view->run->depth
                            ? WRITTEN(own_write_items, recording, view->scene.from, 'r', false)
                            : "";
    for (int names = 1; names >= 0 && (names || text_width(buf_text(out)) > width); names--) {
        buf_cut(out, 0);
        own_write_node(recording, call, names, out);
        buf_printf(out, "%s%s", *value ? " → " : "", value);
    }
}

static void draw_call(const struct view *view, struct area row, const struct own_step *call,
                      const char *glyph, style_t style)
{
    int x = MARGIN + MAX(text_width(NUM(view->run->depth + 1)), 2) + 1;
    draw_fill(row, style, ' ');
    draw_text(row, 0, 0, style, glyph);
    draw_right(row, x - 1, 0, INK_DIM, NUM(call->depth));
    draw_fitted(row, x, 0, row.width - x, style, WRITTEN(write_call, view, call, row.width - x));
}

/* A call that has just returned keeps its row for that one step. */
static void draw(const struct view *view, struct area area)
{
    const struct run *run = view->run;
    const struct own_step *step = view->scene.from;
    if (run->unrecorded) {
        draw_if_unrecorded(view, area);
        return;
    }
    enum event_kind kind = run->event.kind;
    bool returned = step && step->kind == 'b';
    int count = run->depth + 1 + returned, first = MAX(0, count - area.height);
    pane_hides(view, (struct hidden_lines){.above = first});
    for (int depth = first; depth <= run->depth; depth++) {
        bool top = depth == run->depth && !returned && step;
        draw_call(view, area_row(area, depth - first), own_call(run, depth),
                  !top                     ? ""
                  : kind == EVENT_CUT      ? GLYPH_CUT
                  : kind == EVENT_SOLUTION ? GLYPH_SOLUTION
                                           : GLYPH_HERE,
                  top ? style_of_move(&view->scene) : INK_PATH);
    }
    if (returned)
        draw_call(view, area_row(area, count - 1 - first), &own_recording(run)->steps[step->link],
                  "↩", INK_NOW);
    if (!count)
        draw_fitted(area, MARGIN, 0, area.width - MARGIN, INK_DIM,
                    message(outline_of(view->setup)->kind == SEARCH_LOOPS ? "own.no-turns"
                                                                          : "own.no-calls"));
}

const struct pane pane_own_stack = {
    .id = "stack", .suits = suits, .shows_programs = true, .wants = wants, .draw = draw};
