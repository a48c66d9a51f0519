/* plots.c: plots of cost, temperature and acceptance rate over one run of local search. */
#include "engine/local/view.h"
#include "shapes/columns.h"
#include "ui/panes/pane.h"

#include <math.h>

enum { RATE_MOVES = 20 /* the fewest moves over which a rate is measured */ };
enum { LOG_SPAN = 10000 /* if the temperature falls by a larger factor, plot its logarithm */ };

struct plot {
    const char *name, *now;
    style_t ink;
    double values[LOCAL_SAMPLES + 1]; /* from 0 to 1 */
    bool records[LOCAL_SAMPLES + 1];
};

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {24, 6}, .ideal = {28, 10}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    view_fill(view, message("local.plots.progress"), out);
}

/* A bad random start would flatten the rest of the plot, so its effect on the scale is limited. */
static void plot_cost(const struct local *local, struct plot *plot)
{
    const struct local_sample *samples = local->samples;
    double low = samples[0].cost, high = samples[local->sampled > 1].cost;
    for (int i = 1; i < local->sampled; i++) {
        low = MIN(low, samples[i].cost);
        high = MAX(high, samples[i].cost);
    }
    high = MAX(high, MIN(samples[0].cost, 2 * high - low));
    for (int i = 0; i < local->sampled; i++) {
        plot->values[i] = high > low              ? (samples[i].cost - low) / (high - low)
                          : samples[i].cost > low ? 1
                                                  : 0.5;
        plot->records[i] = i && samples[i].best < samples[i - 1].best;
    }
}

static void plot_temperature(const struct local *local, struct plot *plot)
{
    double last = local_temperature(local, local->moves);
    bool logarithmic = local->hot > LOG_SPAN * last;
    plot->name = message(logarithmic ? "local.plots.log-temperature" : "local.plots.temperature");
    for (int i = 0; i < local->sampled; i++) {
        double now = local_temperature(local, local_sample_move(local, i));
        plot->values[i] = logarithmic ? log(now / last) / log(local->hot / last) : now / local->hot;
    }
}

static void plot_acceptance(const struct local *local, struct plot *plot)
{
    for (int i = 1, from = 0; i < local->sampled; i++) {
        while (local_sample_move(local, i) - local_sample_move(local, from + 1) >= RATE_MOVES)
            from++;
        plot->values[i] = (local->samples[i].accepted - local->samples[from].accepted) /
                          (double)(local_sample_move(local, i) - local_sample_move(local, from));
    }
    plot->values[0] = plot->values[1];
}

/* The future is dotted. A column where a new best was found has the colour of solutions. */
static void draw_plot(const struct local *local, const struct plot *plot, struct area area)
{
    int x = draw_text(area, 0, 0, INK_DIM, plot->name);
    draw_text(area, x + 1, 0, plot->ink | BOLD, plot->now);
    area = area_part(area, 0, 1, area.width, area.height - 1);
    int count = local_sample_count(local) + 1;
    for (x = 0; x < area.width && area.height > 0; x++) {
        int first = x * count / area.width, end = MAX((x + 1) * count / area.width, first + 1);
        bool record = false;
        end = MIN(end, local->sampled);
        for (int i = first; i < end; i++)
            record |= plot->records[i];
        if (first < end)
            draw_column(area, x, plot->values[x ? end - 1 : 0], record ? INK_GOOD : plot->ink);
        else
            draw_char(area, x, area.height - 1, INK_GHOST, U'·');
    }
}

static void draw(const struct view *view, struct area area)
{
    const struct local *local = (const struct local *)view->run;
    struct plot cost = {.name = message("local.plots.cost"), .ink = INK_PATH};
    struct plot heat = {.ink = INK_OTHER};
    struct plot rate = {.name = message("local.plots.accepted"), .ink = INK_WARN};
    plot_cost(local, &cost);
    plot_temperature(local, &heat);
    plot_acceptance(local, &rate);
    cost.now = vars_get(&view->vars, "cost");
    heat.now = vars_get(&view->vars, "temperature");
    rate.now = local->sampled > 1 ? FORMAT("%.0f%%", 100 * rate.values[local->sampled - 1]) : "-";
    int small = MAX(2, area.height * 2 / 7), width = area.width - 2;
    int y = area.height - small * (1 + local->anneals);
    draw_plot(local, &cost, area_part(area, 1, 0, width, y));
    if (local->anneals)
        draw_plot(local, &heat, area_part(area, 1, y, width, small));
    draw_plot(local, &rate, area_part(area, 1, area.height - small, width, small));
}

const struct pane pane_plots = {
    .id = "plots", .suits = local_tries_moves, .wants = wants, .subtitle = subtitle, .draw = draw};
