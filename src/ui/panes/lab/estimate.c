/* estimate.c: Knuth's estimate of the tree's size. It shows the products along one random probe,
 * and the mean of all the probes. */
#include "lesson/lesson.h"
#include "platform/clock.h"
#include "report/axes.h"
#include "report/tree_size.h"
#include "ui/panes/pane.h"

enum { TABLE = 35, PROBE_HISTORY = 256 };
enum { FEW_PROBES = 16 /* the history keeps every one of this many, so each can be plotted */ };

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

/* What probe number `index` guessed on its own, for one of the first FEW_PROBES. */
static double guess_of(const struct probing *probing, int index)
{
    return (index + 1) * probing->history[index].mean -
           (index ? index * probing->history[index - 1].mean : 0);
}

static void draw_few_probes(const struct probing *probing, const struct axes *plot)
{
    for (int i = 1; i < probing->history_count; i++)
        axes_line(plot, i, probing->history[i - 1].mean, i + 1, probing->history[i].mean, INK_NOW,
                  U'·');
    for (int i = 0; i < probing->history_count; i++) {
        int x = axes_column(plot, i + 1);
        draw_text(plot->area, x, axes_row(plot, guess_of(probing, i)), INK_PATH | BOLD, GLYPH_LEFT);
        draw_text(plot->area, x, axes_row(plot, probing->history[i].mean), INK_NOW | BOLD,
                  GLYPH_NODE);
    }
}

/* `truth` is 0 if the run has not been counted to its end. */
static void draw_means(const struct probing *probing, struct area area, double truth)
{
    bool few = probing->estimate.probes <= FEW_PROBES;
    struct axis probes = {.title = message("lab.estimate.probes"),
                          .low = 1,
                          .high = MAX((double)probing->estimate.probes, 5),
                          .log = !few,
                          .whole = true};
    struct axis nodes = {.title = message("lab.nodes"), .high = truth * 1.2, .whole = true};
    for (int i = 0; i < probing->history_count; i++)
        nodes.high = MAX(nodes.high, few ? guess_of(probing, i) : probing->history[i].mean);
    struct axes plot = draw_axes(area, probes, nodes, 0);
    if (truth > 0) {
        draw_fill(area_row(plot.area, axes_row(&plot, truth)), INK_GOOD, U'─');
        draw_plot_key(plot.above, INK_GOOD | BOLD,
                      FORMAT("── %s", SAID("lab.estimate.truth", "nodes", SHORT_COUNT(truth))));
    }
    int x = draw_text(plot.below, 0, 0, INK_NOW | BOLD,
                      FORMAT("%s %s", GLYPH_NODE, message("lab.estimate.average")));
    if (few) {
        draw_text(plot.below, x + 2, 0, INK_PATH | BOLD,
                  FORMAT("%s %s", GLYPH_LEFT, message("lab.estimate.guess")));
        draw_few_probes(probing, &plot);
    }
    for (x = 0; !few && x < plot.area.width; x++)
        draw_text(plot.area, x, axes_row(&plot, mean_at(probing, axes_x_at(&plot, x))), INK_NOW,
                  GLYPH_NODE);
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
    if (area.width >= TABLE + 20 && height > 5 && !is_partly_shown(probing) && !view->asking)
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
