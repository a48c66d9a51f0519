/* estimate.c: Knuth's estimate of the tree's size. It shows the products along one random probe,
 * and the mean of all the probes. */
#include "lesson/lesson.h"
#include "platform/clock.h"
#include "report/tree_size.h"
#include "ui/panes/pane.h"

enum { TABLE = 35, AXIS = 6, PROBE_HISTORY = 256 };

struct probing {
    uint64_t wanted;  /* how many probes to make; 0 until probing has started */
    struct run *root; /* NULL if this search cannot be probed */
    struct tree_size estimate;
    struct probe probe; /* the latest probe */
    int levels_shown;   /* how many of its levels are shown; all of them if negative */
    struct {
        double probes, mean;
    } history[PROBE_HISTORY];
    int history_count;
};

static void start(struct probing *probing, const struct view_context *context)
{
    const struct run *origin = timeline_origin(context->player->timeline);
    probing->root = tree_size_obstacle(origin) ? NULL : tree_size_root(origin);
    probing->estimate.rng.state = context->setup->seed;
    probing->levels_shown = -1;
    probing->wanted = MAX(context->probes, 1);
}

static void release(void *state)
{
    run_free(((struct probing *)state)->root);
    run_free(((struct probing *)state)->probe.leaf);
}

uint64_t pane_estimate_probes(const void *state)
{
    return MIN(((const struct probing *)state)->wanted, MAX_PROBES);
}

/* Makes one probe. The plot's x axis is logarithmic, so the history keeps points 6% apart. */
static void make_probe(struct probing *probing)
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

static struct work_status work(const struct view_context *context, void *state, double seconds)
{
    struct probing *probing = state;
    if (!probing->wanted) {
        start(probing, context);
        return (struct work_status){.changed = true, .arriving = true};
    }
    if (!probing->root || probing->estimate.probes >= probing->wanted)
        return AT_REST;
    double deadline = clock_seconds() + seconds;
    do
        make_probe(probing);
    while (probing->estimate.probes < probing->wanted && clock_seconds() < deadline);
    return (struct work_status){.changed = true, .arriving = true};
}

static bool is_partly_shown(const struct probing *probing)
{
    return probing->levels_shown >= 0 && probing->levels_shown < probing->probe.length;
}

static void draw_probe(const struct probing *probing, struct area area)
{
    static const int ends[] = {5, 11, 19, 27, 35};
    static const char *const heads[] = {"lab.depth", "lab.estimate.ways", "lab.estimate.taken",
                                        "lab.estimate.product", "lab.estimate.sum"};
    const struct probe *probe = &probing->probe;
    int shown = is_partly_shown(probing) ? probing->levels_shown : probe->length,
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
        draw_right(row, ends[3], 0, style, SHORT_COUNT(product));
        draw_right(row, ends[4], 0, style, SHORT_COUNT(sum));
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
                   SAID("lab.estimate.truth", "nodes", SHORT_COUNT(truth)));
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

static void draw(const struct view *view, struct area area)
{
    const struct probing *probing = view->state;
    const struct timeline *timeline = view->context.player->timeline;
    const struct run *lead = timeline_lead(timeline);
    if (!probing->estimate.probes && !tree_size_obstacle(lead)) {
        draw_wrapped(area, 0, INK_DIM,
                     probing->root || !probing->wanted ? " …" : message("ui.nothing"));
        return;
    }
    struct buf verdict = {0};
    if (probing->root && (is_partly_shown(probing) || view->asking))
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
    if (area.width >= TABLE + 20 && height > 3 && !is_partly_shown(probing) && !view->asking)
        draw_means(probing, area_part(area, TABLE + 2, 0, area.width - TABLE - 3, height),
                   known ? (double)lead->tally.nodes : 0);
    buf_free(&verdict);
}

static struct command key(const struct view *view, void *state, int key)
{
    struct probing *probing = state;
    if (!probing->wanted)
        start(probing, &view->context);
    if (!probing->root || (key != PRESS_RIGHT && key != PRESS_ENTER && key != ' '))
        return UNUSED_KEY;
    if (key == PRESS_RIGHT && is_partly_shown(probing)) {
        probing->levels_shown++;
        return USED_KEY;
    }
    probing->levels_shown = key == PRESS_RIGHT ? 0 : -1;
    probing->wanted =
        key == ' ' ? MIN(10 * probing->wanted, MAX_PROBES) : probing->estimate.probes + 1;
    make_probe(probing);
    return USED_KEY;
}

static void subtitle(const struct view *view, struct buf *out)
{
    const struct probing *probing = view->state;
    if (probing->root)
        SAY(out, "lab.estimate.probe", "probe", GROUPED(probing->estimate.probes));
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {TABLE, 9}, .ideal = {90, 16}, .grows = true};
}

static const struct pane_state state = {.size = sizeof(struct probing), .release = release};
const struct pane pane_estimate = {.id = "estimate",
                                   .suits = tree_size_possible,
                                   .whole_run = true,
                                   .state = &state,
                                   .wants = wants,
                                   .subtitle = subtitle,
                                   .draw = draw,
                                   .key = key,
                                   .work = work};
