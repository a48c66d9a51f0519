/* order.c: the candidates that an ordering rule chooses from, with their scores. */
#include "ui/panes/pane.h"

static bool suits(const struct setup *setup)
{
    return (setup->problem->rank || setup->method->algorithm->engine->rank) &&
           walks_a_tree(setup) && setup_family(setup, ORDERING);
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {24, 4}, .ideal = {32, 8}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    view_fill(view, setup_message(view->setup, "score"), out);
}

static void draw(const struct view *view, struct area area)
{
    const struct run *run = view->run;
    const void *state =
        run->depth >= 0 ? run->engine->level(run, run->depth).state : view->scene.state;
    if (view->asking || (!state && !run->engine->rank)) {
        draw_wrapped(area, 0, INK_DIM, message(view->asking ? "ui.hidden" : "ui.nothing"));
        return;
    }
    struct ranking *ranking = arena_alloc(view->arena, 1, sizeof *ranking);
    if (run->engine->rank)
        run->engine->rank(run, ranking);
    else
        view->setup->problem->rank(&run->ctx, state, ranking);
    int labels = 0, scores = 0, chosen = 0;
    double most = 0;
    for (int i = 0; i < ranking->count; i++) {
        labels = MAX(labels, text_width(ranking->items[i].label));
        scores = MAX(scores, text_width(REAL(ranking->items[i].score)));
        most = MAX(most, ranking->items[i].score);
        chosen = ranking->items[i].chosen ? i : chosen;
    }
    int room = area.height, bars = labels + scores + 5;
    int first = pane_scroll(view, chosen, ranking->count, room);
    for (int i = first; i < MIN(ranking->count, first + room); i++) {
        const struct ranked *item = &ranking->items[i];
        struct area row = area_row(area, i - first);
        style_t style = item->chosen ? INK_NOW | BOLD : INK_PLAIN;
        draw_text(row, 0, 0, style, item->chosen ? GLYPH_HERE : "");
        draw_text(row, 2, 0, style, item->label);
        draw_right(row, bars - 1, 0, style, REAL(item->score));
        draw_bar(area_part(row, bars, 0, MIN(row.width - bars - 1, 24), 1),
                 item->chosen ? INK_NOW : INK_GHOST, most > 0 ? item->score / most : 0);
    }
    if (!ranking->count)
        draw_text(area, 2, 0, INK_DIM, message("ui.nothing"));
}

const struct pane pane_order = {
    .id = "order", .suits = suits, .wants = wants, .subtitle = subtitle, .draw = draw};
