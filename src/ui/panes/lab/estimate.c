/* estimate.c: Knuth's estimator at work: one probe's products, and the mean of them all. */
#include "platform/clock.h"
#include "report/score_table.h"
#include "report/tree_size.h"
#include "ui/viewer/viewer.h"

#include <string.h>

enum { TABLE = 35, AXIS = 6 };

static const char *amount(char out[static FORMAT_SIZE], double n)
{
    return n < 1e5 ? text_grouped(out, (uint64_t)llround(n)) : text_brief(out, n);
}
#define AMOUNT(n) amount((char[FORMAT_SIZE]){0}, n)

static void list_switches(const struct setup *setup, unsigned rules, struct buf *out)
{
    for (int rule = 1; rule < setup->problem->rule_end; rule++)
        if (rules & RULE(rule))
            buf_printf(out, "%s%s", out->length ? "," : "", setup->problem->rules[rule].id);
}

static const char *verdict_key(const struct tree_size *estimate, const struct run *counted,
                               double high)
{
    static const char *const obstacles[] = {[OBSTACLE_FIRST] = "lab.estimate.stops-early",
                                            [OBSTACLE_ROUNDS] = "lab.estimate.rounds",
                                            [OBSTACLE_LEARNING] = "lab.estimate.learns"};
    if (tree_size_obstacle(counted))
        return obstacles[tree_size_obstacle(counted)];
    if (estimate->probes <= 1)
        return "lab.estimate.one";
    bool missed = (double)counted->tally.nodes > 2 * high;
    return missed || tree_size_is_rough(estimate) ? "lab.estimate.rough" : "lab.estimate.mean";
}

void tree_size_verdict(const struct tree_size *estimate, const struct run *counted, double speed,
                       bool stress, struct buf *out)
{
    struct template_vars vars = {0};
    struct buf rules = {0};
    double low, high;
    tree_size_interval(estimate, &low, &high);
    list_switches(counted->setup, tree_size_learning_rules(counted->setup), &rules);
    vars_set(&vars, "algorithm", counted->setup->method->algorithm->id);
    vars_set(&vars, "rules", buf_text(&rules));
    vars_set(&vars, "probes", GROUPED(estimate->probes));
    vars_set(&vars, "mean", AMOUNT(estimate->mean));
    vars_set(&vars, "low", AMOUNT(low));
    vars_set(&vars, "high", AMOUNT(high));
    vars_set(&vars, "time", speed > 0 ? DURATION(estimate->mean / speed) : "");
    const char *key = verdict_key(estimate, counted, high);
    template_fill(&vars, message(key), stress, out);
    if (!strcmp(key, "lab.estimate.mean") && speed > 0)
        template_fill(&vars, message("lab.estimate.time"), stress, out);
    vars_free(&vars);
    buf_free(&rules);
}

static struct probing *probing_of(struct viewer *viewer)
{
    if (!viewer->lab.probing) {
        struct probing *probing = viewer->lab.probing = xcalloc(1, sizeof *probing);
        const struct run *origin = timeline_origin(viewer->lesson_run->player->timeline);
        probing->root = tree_size_obstacle(origin) ? NULL : tree_size_root(origin);
        probing->estimate.rng.state = viewer->lesson_run->setup.seed;
        probing->fallen = -1;
        probing->wanted = MAX(lesson_run_page(viewer->lesson_run)->probes, 1);
    }
    return viewer->lab.probing;
}

/* The history is thinned as it goes, since it is plotted against the logarithm of the probes. */
static void drop_probe(struct probing *probing)
{
    run_free(probing->probe.leaf);
    tree_size_probe(&probing->estimate, probing->root, &probing->probe);
    double probes = (double)probing->estimate.probes;
    int count = probing->history_count;
    count -= count == PROBE_HISTORY || (count > 1 && probing->history[count - 1].probes <
                                                         probing->history[count - 2].probes * 1.06);
    probing->history[count].probes = probes;
    probing->history[count].mean = probing->estimate.mean;
    probing->history_count = count + 1;
}

static struct work_status work(struct viewer *viewer, double seconds)
{
    struct probing *probing = probing_of(viewer);
    if (!probing->root || probing->estimate.probes >= probing->wanted)
        return AT_REST;
    double deadline = clock_seconds() + seconds;
    do
        drop_probe(probing);
    while (probing->estimate.probes < probing->wanted && clock_seconds() < deadline);
    return (struct work_status){.changed = true, .arriving = true};
}

static bool is_falling(const struct probing *probing)
{
    return probing->fallen >= 0 && probing->fallen < probing->probe.length;
}

static void draw_probe(const struct probing *probing, struct area area)
{
    static const int ends[] = {5, 11, 19, 27, 35};
    static const char *const heads[] = {"lab.depth", "lab.estimate.ways", "lab.estimate.taken",
                                        "lab.estimate.product", "lab.estimate.sum"};
    const struct probe *probe = &probing->probe;
    int shown = is_falling(probing) ? probing->fallen : probe->length,
        first = MAX(0, shown + 2 - area.height);
    double product = 1, sum = 1;
    for (int i = 0; i < COUNT(ends); i++)
        draw_right(area, ends[i], 0, INK_DIM, message(heads[i]));
    for (int depth = 0; depth <= shown; depth++) {
        const struct probe_level *level = depth ? &probe->levels[depth - 1] : NULL;
        product *= level ? (double)level->children : 1;
        sum += level ? product : 0;
        struct area row = area_row(area, depth < first ? -1 : 1 + depth - first);
        style_t style = depth == shown ? INK_NOW | BOLD : INK_PLAIN;
        draw_right(row, ends[0], 0, INK_DIM, NUM(depth));
        draw_right(row, ends[1], 0, style, level ? FORMAT("×%s", BRIEF(level->children)) : "");
        draw_right(area_part(row, ends[1] + 1, 0, ends[2] - ends[1] - 1, 1), ends[2] - ends[1] - 1,
                   0, INK_PATH, level ? level->chosen : message("ui.root"));
        draw_right(row, ends[3], 0, style, AMOUNT(product));
        draw_right(row, ends[4], 0, style, AMOUNT(sum));
    }
}

static double mean_at(const struct probing *probing, double probes)
{
    int at = 0;
    while (at + 1 < probing->history_count && probing->history[at + 1].probes <= probes + 0.5)
        at++;
    return probing->history[at].mean;
}

/* `truth` is 0 if the run has not been counted to its end. */
static void draw_means(const struct probing *probing, struct area area, double truth)
{
    struct area plot = area_part(area, AXIS, 0, area.width - AXIS, area.height - 1);
    double probes = (double)probing->estimate.probes, span = log(MAX(probes, 10)),
           top = truth * 1.5;
    for (int i = 0; i < probing->history_count; i++)
        top = MAX(top, probing->history[i].mean);
    int rows = plot.height - 1, true_row = (int)lround(rows * (1 - truth / top));
    draw_down(area, AXIS - 1, 0, rows, INK_DIM);
    draw_right(area, AXIS - 1, 0, INK_DIM, BRIEF(top));
    draw_right(area, AXIS - 1, rows, INK_DIM, "0");
    if (truth > 0) {
        draw_fill(area_row(plot, true_row), INK_GOOD, U'─');
        draw_right(plot, plot.width, true_row + 2, INK_GOOD,
                   SAID("lab.estimate.truth", "nodes", AMOUNT(truth)));
    }
    for (int x = 0; x < plot.width; x++) {
        double n = exp(span * x / MAX(plot.width - 1, 1));
        if (n < probes + 0.5)
            draw_text(plot, x, (int)lround(rows * (1 - mean_at(probing, n) / top)), INK_NOW,
                      GLYPH_NODE);
    }
    draw_text(area, AXIS, rows + 1, INK_DIM, "1");
    draw_right(area, area.width, rows + 1, INK_DIM,
               SAID("lab.estimate.probes", "probes", BRIEF(MAX(probes, 10))));
}

static void draw(struct view *view, struct area area)
{
    const struct probing *probing = probing_of(view->viewer);
    const struct timeline *timeline = view->viewer->lesson_run->player->timeline;
    const struct run *lead = timeline_lead(timeline);
    if (!probing->estimate.probes && !tree_size_obstacle(lead)) {
        draw_wrapped(area, 0, INK_DIM, probing->root ? " …" : message("ui.nothing"));
        return;
    }
    struct buf verdict = {0};
    if (probing->root && (is_falling(probing) || view->asking))
        buf_add(&verdict, message("lab.estimate.falling"));
    else
        tree_size_verdict(&probing->estimate, lead,
                          (double)lead->tally.nodes / MAX(timeline_seconds(timeline), 1e-6), true,
                          &verdict);
    int lines = !probing->root     ? area.height
                : area.width < 100 ? 3
                                   : 2,
        height = area.height - lines;
    draw_wrapped(area_part(area, 1, height, area.width - 1, lines), 0, INK_PLAIN,
                 buf_text(&verdict));
    draw_probe(probing, area_part(area, 0, 0, TABLE, height));
    bool known = lead->status == RUN_COMPLETE;
    if (area.width >= TABLE + 20 && height > 3 && !is_falling(probing) && !view->asking)
        draw_means(probing, area_part(area, TABLE + 2, 0, area.width - TABLE - 3, height),
                   known ? (double)lead->tally.nodes : 0);
    buf_free(&verdict);
}

static bool key(struct viewer *viewer, int key)
{
    struct probing *probing = probing_of(viewer);
    if (!probing->root || (key != PRESS_RIGHT && key != PRESS_ENTER && key != ' '))
        return false;
    if (key == PRESS_RIGHT && is_falling(probing)) {
        probing->fallen++;
        return true;
    }
    probing->fallen = key == PRESS_RIGHT ? 0 : -1;
    probing->wanted =
        key == ' ' ? MIN(10 * probing->wanted, MAX_PROBES) : probing->estimate.probes + 1;
    drop_probe(probing);
    return true;
}

static void subtitle(struct view *view, struct buf *out)
{
    if (probing_of(view->viewer)->root)
        SAY(out, "lab.estimate.probe", "probe", GROUPED(probing_of(view->viewer)->estimate.probes));
}

static struct wants wants(struct view *view)
{
    return (struct wants){.least = {TABLE, 9}, .ideal = {90, 16}, .grows = true};
}

const struct pane pane_estimate = {.id = "estimate",
                                   .suits = tree_size_possible,
                                   .wants = wants,
                                   .subtitle = subtitle,
                                   .draw = draw,
                                   .key = key,
                                   .work = work};
