/* plots.c: plots of cost, temperature and acceptance rate over one run of local search. They are
 * stacked, and share the axis of moves. */
#include "engine/local/view.h"
#include "report/axes.h"
#include "shapes/columns.h"
#include "ui/panes/pane.h"

#include <math.h>

enum { RATE_MOVES = 20 /* the fewest moves over which a rate is measured */ };
enum { LOG_SPAN = 10000 /* if the temperature falls by a larger factor, plot its logarithm */ };
enum { COST, TEMPERATURE, ACCEPTANCE, CHARTS };
enum { LEAST_ROWS = 3, AXIS_ROWS = 2 };

struct chart {
    struct axis axis;
    char now[FORMAT_SIZE];
    style_t ink;
    int height; /* with its title; 0 if it is not shown */
    double values[LOCAL_SAMPLES + 1];
    bool records[LOCAL_SAMPLES + 1];
};

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {24, local_of(view->run)->anneals ? 8 : 6}, .ideal = {34, 13}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    view_fill(view, message("local.plots.progress"), out);
}

/* A bad random start would flatten the rest of the plot, so its effect on the scale is limited. */
static void chart_cost(const struct local *local, struct chart *chart)
{
    const struct local_sample *samples = local->samples;
    double low = samples[0].cost, high = samples[local->sampled > 1].cost;
    bool whole = true;
    for (int i = 0; i < local->sampled; i++) {
        low = MIN(low, samples[i].cost);
        high = i ? MAX(high, samples[i].cost) : high;
        whole &= samples[i].cost == floorf(samples[i].cost);
        chart->values[i] = samples[i].cost;
        chart->records[i] = i && samples[i].best < samples[i - 1].best;
    }
    high = MAX(high, high > low ? MIN(samples[0].cost, 2 * high - low) : samples[0].cost);
    chart->axis = (struct axis){
        .title = message("local.plots.cost"), .low = low, .high = high, .whole = whole};
    chart->ink = INK_PATH;
    format_into(chart->now, "%s", FIGURE(local_cost(local)));
}

/* The scale reaches the right starting temperature, so a start that is too cold looks it. */
static void chart_temperature(const struct local *local, struct chart *chart)
{
    double last = local_temperature(local, local->moves);
    bool logarithmic = local->hot > LOG_SPAN * last;
    chart->axis = (struct axis){.title = message("local.plots.temperature"),
                                .low = logarithmic ? last : 0,
                                .high = local->right_hot,
                                .log = logarithmic};
    for (int i = 0; i < local->sampled; i++)
        chart->values[i] = local_temperature(local, local_sample_move(local, i));
    chart->ink = INK_OTHER;
    format_into(chart->now, "%s → %s", FIGURE(local->hot), FIGURE(local->heat));
}

static void chart_acceptance(const struct local *local, struct chart *chart)
{
    const struct local_sample *samples = local->samples;
    for (int i = 1, from = 0; i < local->sampled; i++) {
        while (samples[i].decided - samples[from + 1].decided >= RATE_MOVES)
            from++;
        chart->values[i] = 100 * (samples[i].accepted - samples[from].accepted) /
                           (double)MAX(samples[i].decided - samples[from].decided, 1);
    }
    chart->values[0] = chart->values[1];
    chart->axis = (struct axis){.title = message("local.plots.accepted"), .unit = "%", .high = 100};
    chart->ink = INK_WARN;
    if (local->sampled > 1)
        format_into(chart->now, "%.0f%%", chart->values[local->sampled - 1]);
}

/* The future is dotted. A column where a new best was found has the colour of solutions. */
static void draw_columns(const struct local *local, const struct chart *chart,
                         const struct axes *plot)
{
    struct area area = plot->area;
    int count = local_sample_count(local) + 1;
    for (int x = 0; x < area.width && area.height > 0; x++) {
        int first = x * count / area.width, end = MAX((x + 1) * count / area.width, first + 1);
        bool record = false;
        end = MIN(end, local->sampled);
        for (int i = first; i < end; i++)
            record |= chart->records[i];
        if (first < end)
            draw_column(area, x, axis_share(&plot->y, chart->values[x ? end - 1 : 0]),
                        record ? INK_GOOD : chart->ink);
        else
            draw_char(area, x, area.height - 1, INK_GHOST, U'·');
        if (!x && chart->values[0] > plot->y.high * (1 + 1e-6)) /* the start is off the scale */
            draw_text(area, 0, 0, chart->ink, "▲");
    }
}

/* Dots the temperatures that the run would have had, had it not started too cold. */
static void draw_right_schedule(const struct local *local, const struct axes *plot)
{
    for (int x = 0; x < plot->area.width; x++) {
        double cold = local_temperature(local, (uint64_t)axes_x_at(plot, x));
        int y = axes_row(plot, cold * local->right_hot / local->hot);
        if (y < axes_row(plot, cold))
            draw_char(plot->area, x, y, INK_GOOD | BOLD, U'·');
    }
    draw_plot_key(plot->area, INK_GOOD | BOLD,
                  SAID("local.plots.should-be", "temperature", FIGURE(local->right_hot)));
}

/* The cost gets the rows that the others leave. A short pane drops the last charts. Returns the
 * lowest. */
static int share_rows(struct chart *charts, bool anneals, int height)
{
    int left = height - AXIS_ROWS, small = MAX(left / 3, LEAST_ROWS), last = COST;
    for (int i = anneals ? TEMPERATURE : ACCEPTANCE; i < CHARTS && left - small >= LEAST_ROWS;
         i++) {
        left -= charts[i].height = small;
        last = i;
    }
    charts[COST].height = left;
    charts[last].height += AXIS_ROWS;
    return last;
}

static void draw(const struct view *view, struct area area)
{
    const struct local *local = (const struct local *)view->run;
    struct chart charts[CHARTS] = {0};
    chart_cost(local, &charts[COST]);
    chart_temperature(local, &charts[TEMPERATURE]);
    chart_acceptance(local, &charts[ACCEPTANCE]);
    int last = share_rows(charts, local->anneals, area.height), margin = 0;
    for (int i = 0; i <= last; i++)
        margin = MAX(margin, charts[i].height ? axis_margin(charts[i].axis, charts[i].height) : 0);
    for (int i = 0, y = 0; i <= last; y += charts[i++].height) {
        if (!charts[i].height)
            continue;
        struct axis moves = {.title = i == last ? message("local.plots.moves") : NULL,
                             .high = (double)local->moves,
                             .whole = true};
        struct axes plot = draw_axes(area_part(area, 1, y, area.width - 2, charts[i].height), moves,
                                     charts[i].axis, margin);
        int x = draw_text(plot.above, 0, 0, charts[i].ink | BOLD, charts[i].now);
        if (i == COST)
            draw_plot_key(area_part(plot.above, x + 2, 0, plot.above.width - x - 2, 1), INK_GOOD,
                          FORMAT("■ %s", message("local.plots.record")));
        draw_columns(local, &charts[i], &plot);
        if (i == TEMPERATURE && local->hot < local->right_hot)
            draw_right_schedule(local, &plot);
    }
}

const struct pane pane_plots = {
    .id = "plots", .suits = local_improves, .wants = wants, .subtitle = subtitle, .draw = draw};
