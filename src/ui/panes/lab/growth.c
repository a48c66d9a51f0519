/* growth.c: nodes against the size of the input, and the largest size within a second. */
#include "report/growth_plot.h"
#include "ui/panes/pane.h"

struct state {
    struct growth *growth; /* NULL until the first slice of work */
};

static void release(void *state)
{
    growth_free(((struct state *)state)->growth);
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {60, 11}, .ideal = {100, 22}, .grows = true, .greedy = true};
}

static void draw(const struct view *view, struct area area)
{
    const struct growth *growth = ((const struct state *)view->state)->growth;
    if (view->asking)
        draw_wrapped(area, 0, INK_DIM, message("ui.hidden"));
    else if (!growth || !growth->ready)
        draw_wrapped(area, 0, INK_DIM, " …");
    else
        draw_growth(growth, area);
}

static struct work_status work(const struct view_context *context, void *data, double seconds)
{
    struct state *state = data;
    struct switch_list prunings = switch_prunings(&context->switches, context->setup);
    if (!state->growth)
        state->growth = growth_new(context->setup, prunings.rules, prunings.count,
                                   BACKGROUND_WHAT_IF, MIN(1, context->what_if_seconds));
    bool was_going = background_take_news(state->growth->background);
    bool going = growth_update(state->growth);
    return (struct work_status){.wait = going ? background_pause(0.005) : INFINITY,
                                .changed = was_going || going,
                                .arriving = going};
}

static void subtitle(const struct view *view, struct buf *out)
{
    buf_add(out, message("lab.growth-axes"));
}

static const struct pane_state state = {.size = sizeof(struct state), .release = release};
const struct pane pane_growth = {.id = "growth",
                                 .whole_run = true,
                                 .state = &state,
                                 .wants = wants,
                                 .subtitle = subtitle,
                                 .draw = draw,
                                 .work = work};
