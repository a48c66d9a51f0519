#include "shapes/bounds/gauge.h"

#include <math.h>

#define FIGURE(x) (fabs(x) < 1e6 ? REAL(x) : BRIEF(x))

struct gauge {
    const char *name; /* of the value, such as "length" */
    double value, rest, best;
    bool found;
    const char *rest_key; /* the message that says what kind of number `rest` is */
    style_t verdict_style;
    const char *verdict;
};

/* The length that a whole row stands for. It is rounded up coarsely, so that it seldom changes and
 * the bars are seen to grow and shrink. */
static double full_length(const struct gauge *gauge)
{
    if (gauge->found && gauge->best > 0)
        return exp2(ceil(2 * log2(1.2 * gauge->best)) / 2);
    return exp2(ceil(log2(MAX(1.2 * (gauge->value + gauge->rest), 8))));
}

static int thickness(int scale)
{
    return scale == SCALES - 1 ? 2 : 1;
}

static struct size measure(const void *data, int scale)
{
    static const int widths[SCALES] = {26, 34, 46, 58};
    return (struct size){widths[scale], 2 * thickness(scale) + 1};
}

/* Draws one piece of a bar. Its text keeps clear of the best solution's mark, at `mark`. A
 * `longer` text, which may be NULL, is used if there is room. */
static void draw_piece(struct area bar, int from, int to, int mark, style_t style, uint32_t shade,
                       const char *text, const char *longer)
{
    draw_mass(area_part(bar, from, 0, to - from, bar.height), style, shade);
    if (from <= mark && mark < to) {
        bool before = mark - from >= to - mark - 1;
        from = before ? from : mark + 1;
        to = before ? mark : to;
    }
    if (longer && text_width(longer) <= to - from)
        text = longer;
    if (text_width(text) <= to - from)
        draw_centred(area_part(bar, from, 0, to - from, 1), 0, style, text);
}

static void draw(const void *data, struct area area, int scale)
{
    const struct gauge *gauge = data;
    const char *best_name = message("gauge.best");
    int left = MAX(text_width(gauge->name), text_width(best_name)) + 1, high = thickness(scale);
    struct area now = area_part(area, left, 0, area.width - left, high);
    struct area best = area_part(area, left, high, now.width, high);
    double per_unit = now.width / full_length(gauge), total = gauge->value + gauge->rest;
    int mark = gauge->found ? (int)lround(gauge->best * per_unit) : -1;
    int end = (int)lround(CLAMP(total * per_unit, 0, now.width));
    /* Rounding must not hide on which side of the mark the bar ends. */
    if (gauge->found && total != gauge->best)
        end = total > gauge->best ? MAX(end, mark + 2) : MIN(end, MAX(mark - 1, 0));
    int middle = gauge->rest > 0 ? (int)lround(MIN(gauge->value * per_unit, end)) : end;

    draw_text(area, 0, 0, BOLD, gauge->name);
    draw_piece(now, 0, middle, mark, ON_PATH | BOLD, U'█', FIGURE(gauge->value), NULL);
    draw_piece(now, middle, end, mark, ON_OTHER | BOLD, U'░', FORMAT("+%s", FIGURE(gauge->rest)),
               SAID(gauge->rest_key, "rest", FIGURE(gauge->rest)));
    if (total * per_unit > now.width)
        draw_text(now, now.width - 1, 0, BOLD, GLYPH_FOLDED);
    if (gauge->rest <= 0 && end < text_width(FIGURE(gauge->value)))
        draw_text(now, MAX(end, mark < end + 8 ? mark + 1 : 0), 0, BOLD, FIGURE(gauge->value));

    draw_text(area, 0, high, gauge->found ? INK_GOOD | BOLD : INK_DIM, best_name);
    if (gauge->found)
        draw_piece(best, 0, mark, mark, ON_GOOD | BOLD, U'▒', FIGURE(gauge->best), NULL);
    else
        draw_fitted(best, 0, 0, best.width, INK_DIM, message("gauge.none"));
    for (int y = 0; y < 2 * high && gauge->found; y++)
        draw_char(area, left + mark, y, INK_GOOD | BOLD, U'┃');
    /* If a row is lacking, the verdict takes that of the best solution, whose value it repeats. */
    struct area row = area_row(area, CLAMP(area.height - 1, 1, 2 * high));
    if (*gauge->verdict)
        draw_fill(row, INK_PLAIN, ' ');
    draw_fitted(row, 0, 0, row.width, gauge->verdict_style, gauge->verdict);
}

static bool beats(const struct scene *scene, double a, double b)
{
    return scene->ctx->setup->problem->maximises ? a > b : a < b;
}

int gauge_rule(const struct scene *scene, const void *state)
{
    const struct context *ctx = scene->ctx;
    const struct model *model = ctx->setup->method->model.dfs;
    int tightest = NO_RULE;
    double least_hopeful = 0;
    for (int rule = 1; rule < ctx->setup->problem->rule_end && model->bound; rule++) {
        double rest = rule_on(ctx, rule) ? model->bound(ctx, state, rule) : NAN;
        if (isnan(rest))
            continue;
        if (rule == scene_cut_rule(scene))
            return rule;
        if (!tightest || beats(scene, least_hopeful, rest)) {
            tightest = rule;
            least_hopeful = rest;
        }
    }
    return tightest;
}

static const char *sign_between(double a, double b)
{
    return a < b ? "<" : a > b ? ">" : "=";
}

/* Writes a comparison with the best, as in "10+11 < 24: cut". The sum is spelt out if it fits. */
static void judge(struct gauge *gauge, struct arena *arena, const char *key, double best)
{
    enum { LONGEST_SUM = 15 };
    double total = gauge->value + gauge->rest;
    /* A tie leaves out the total, which would be written twice: 8+16 = 24 = 24. */
    const char *terms = FORMAT("%s+%s", REAL(gauge->value), REAL(gauge->rest));
    const char *sum = total == best ? terms : FORMAT("%s = %s", terms, REAL(total));
    bool spelt = gauge->rest > 0 && text_width(sum) + text_width(REAL(best)) <= LONGEST_SUM;
    gauge->verdict = arena_text(arena, SAID(key, "total", spelt ? sum : REAL(total), "sign",
                                            sign_between(total, best), "best", REAL(best)));
}

void picture_gauge(struct picture *picture, const struct scene *scene)
{
    const struct context *ctx = scene->ctx;
    const struct model *model = ctx->setup->method->model.dfs;
    enum event_kind kind = scene->event.kind;
    struct gauge *gauge =
        picture_add(picture, (struct shape){.measure = measure, .draw = draw}, sizeof *gauge);
    *gauge = (struct gauge){.name = setup_message(ctx->setup, "g"),
                            .value = model->value(ctx, scene->state),
                            .best = scene->outcome->value,
                            .found = scene->outcome->found && ctx->setup->goal == GOAL_BEST,
                            .rest_key =
                                ctx->setup->problem->maximises ? "gauge.at-most" : "gauge.at-least",
                            .verdict_style = BOLD,
                            .verdict = ""};
    /* A bound is shown only at the step that tests it. */
    int rule = gauge_rule(scene, scene->state);
    bool cut = rule && rule == scene_cut_rule(scene);
    bool tested = rule && (cut || kind == EVENT_ENTER || kind == EVENT_ROUND);
    gauge->rest = tested ? model->bound(ctx, scene->state, rule) : 0;
    if (cut) {
        gauge->verdict_style = style_of_move(scene);
        judge(gauge, picture->arena, "gauge.cut", gauge->best);
    } else if (model->memo_rule && scene_cut_rule(scene) == model->memo_rule &&
               isfinite(scene->event.value)) {
        gauge->rest = scene->event.value;
        gauge->rest_key = "gauge.known";
    } else if (tested && gauge->found && beats(scene, gauge->value + gauge->rest, gauge->best)) {
        judge(gauge, picture->arena, "gauge.hope", gauge->best);
    } else if (kind == EVENT_BETTER && isfinite(scene->event.value)) {
        gauge->verdict_style = INK_GOOD | BOLD;
        judge(gauge, picture->arena, "gauge.better", scene->event.value);
    } else if (kind == EVENT_SOLUTION && gauge->found) {
        judge(gauge, picture->arena, "gauge.no-better", gauge->best);
    }
}
