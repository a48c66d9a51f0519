/* overview.c: two panes about the whole run. One draws each subtree as wide as its share of the
 * run, and the other counts the nodes and cuts at each depth. */
#include "analysis/run_overview.h"
#include "platform/clock.h"
#include "ui/panes/pane.h"

enum { AXIS = 4 };

struct state {
    struct run_overview *shown, *next; /* a finished overview, and a newer one under way */
};

static void release(void *state)
{
    run_overview_free(((struct state *)state)->shown);
    run_overview_free(((struct state *)state)->next);
}

/* Starts a new overview each time the counted steps have grown by half, and when counting ends. */
static struct work_status work(const struct view_context *context, void *data, double seconds)
{
    struct state *state = data;
    struct timeline *timeline = context->player->timeline;
    uint64_t steps = timeline_lead(timeline)->tally.steps,
             covered = state->shown ? state->shown->last : 0;
    bool complete = timeline_complete(timeline), first = !state->shown;
    if (!state->next && steps > covered && (complete || steps > covered + covered / 2))
        state->next = run_overview_new(timeline);
    if (!state->next)
        return AT_REST;
    for (double deadline = clock_seconds() + seconds; run_overview_work(state->next, timeline);)
        if (clock_seconds() > deadline)
            return (struct work_status){.arriving = first || complete};
    run_overview_free(state->shown);
    *state = (struct state){.shown = state->next};
    return (struct work_status){.changed = true};
}

static const struct run_overview *shown_overview(const struct view *view)
{
    return ((const struct state *)view->state)->shown;
}

static const struct run_overview *run_overview_of(const struct view *view, struct area area)
{
    const struct run_overview *overview = shown_overview(view);
    if (view->asking || !overview)
        draw_wrapped(area, 0, INK_DIM, view->asking ? message("ui.hidden") : " …");
    return view->asking ? NULL : overview;
}

static int sample_at(const struct view *view, const struct run_overview *overview)
{
    int at = 0;
    while (at < overview->count - 1 &&
           overview->samples[at].step < view->context.player->now->tally.steps)
        at++;
    return at;
}

/* In a deep tree one row covers several depths. In a shallow tree a depth takes several rows. */
static int depth_at(const struct run_overview *overview, int y, int rows)
{
    return y * (overview->deepest + 1) / MIN(rows, 3 * (overview->deepest + 1));
}

static void draw_column(const struct view *view, const struct run_overview *overview,
                        struct area plot, int x, bool *shades)
{
    int index = x * overview->count / plot.width,
        next = MAX(index + 1, (x + 1) * overview->count / plot.width);
    const struct sample *sample = &overview->samples[index],
                        *before = &overview->samples[MAX(x - 1, 0) * overview->count / plot.width];
    const struct run *now = view->context.player->now;
    int y = 0, rule = sample->rule;
    bool solved = false;
    for (int i = index; i < next; i++) {
        solved |= overview->samples[i].solved;
        rule = rule ? rule : overview->samples[i].rule;
    }
    for (int depth;
         y < plot.height - 1 && (depth = depth_at(overview, y, plot.height - 1)) <= sample->depth;
         y++) {
        shades[y] ^= sample->path[depth] != before->path[depth];
        bool on_path = sample->path[depth] && run_within(now, depth, sample->path[depth]);
        draw_char(plot, x, y,
                  on_path                          ? INK_PATH
                  : rule && depth == sample->depth ? view_rule_ink(view, rule)
                                                   : INK_DIM,
                  shades[y] ? U'▒' : U'█');
    }
    int number = view_rule_number(view, rule);
    /* Where solutions are common, marking them would hide the rules. */
    if (solved &&
        timeline_lead(view->context.player->timeline)->tally.solutions <= (uint64_t)plot.width / 4)
        draw_text(plot, x, y, INK_GOOD | BOLD, GLYPH_SOLUTION);
    else if (rule)
        draw_text(plot, x, y, view_rule_ink(view, rule) | BOLD,
                  number ? FORMAT("%X", number) : GLYPH_CUT);
}

static void draw_overview(const struct view *view, struct area area)
{
    const struct run_overview *overview = run_overview_of(view, area);
    if (!overview || area.width <= AXIS || area.height < 3)
        return;
    struct area plot = area_part(area, AXIS, 1, area.width - AXIS, area.height - 2);
    bool *shades = arena_alloc(view->arena, (size_t)plot.height, sizeof *shades);
    for (int x = 0; x < plot.width; x++)
        draw_column(view, overview, plot, x, shades);
    for (int y = 0; y < plot.height - 1; y++) {
        int depth = depth_at(overview, y, plot.height - 1);
        if (depth <= overview->deepest &&
            (!y || depth != depth_at(overview, y - 1, plot.height - 1)))
            draw_right(area, AXIS - 1, y + 1, INK_DIM, NUM(depth));
    }
    int cursor = view->focused ? view->selected - 1 : -1;
    draw_text(area, AXIS + (2 * sample_at(view, overview) + 1) * plot.width / (2 * overview->count),
              0, INK_NOW | BOLD, "▼");
    draw_fitted(area, AXIS, area.height - 1, plot.width, INK_DIM,
                cursor < 0
                    ? message("lab.overview-key")
                    : SAID("lab.jump-to", "step",
                           GROUPED(overview->samples[MIN(cursor, overview->count - 1)].step)));
    if (cursor >= 0)
        draw_flags(area_part(area, AXIS + (2 * cursor + 1) * plot.width / (2 * overview->count), 0,
                             1, area.height - 1),
                   REVERSE);
}

/* `selected` is one more than the sample under the cursor, or 0 while it follows the run. */
static struct command overview_key(const struct view *view, void *state, int key)
{
    const struct run_overview *overview = shown_overview(view);
    if (!overview || ((key < PRESS_LEFT || key > PRESS_DOWN) && key != PRESS_ENTER))
        return UNUSED_KEY;
    int last = overview->count - 1;
    int at = MIN(view->selected ? view->selected - 1 : sample_at(view, overview), last);
    int stride = MAX(1, overview->count / (key == PRESS_UP || key == PRESS_DOWN ? 8 : 64));
    if (key == PRESS_ENTER)
        return COMMAND(GO_IN_MAIN, .step = overview->samples[at].step);
    at += key == PRESS_LEFT || key == PRESS_UP ? -stride : stride;
    return COMMAND(SELECT, .index = 1 + CLAMP(at, 0, last));
}

static struct stratum stratum_of(const struct run_overview *overview, int from, int count,
                                 double *cuts)
{
    struct stratum sum = {0};
    *cuts = 0;
    for (int depth = from; depth < MIN(from + count, OVERVIEW_DEPTHS); depth++) {
        sum.nodes += overview->strata[depth].nodes;
        for (int rule = 1; rule < MAX_RULES; rule++) {
            sum.cuts[rule] += overview->strata[depth].cuts[rule];
            *cuts += overview->strata[depth].cuts[rule];
        }
    }
    return sum;
}

static void draw_depths(const struct view *view, struct area area)
{
    enum { NODES = 13, CUTS = 21 };
    const struct run_overview *overview = run_overview_of(view, area);
    if (!overview || area.height < 2)
        return;
    int each = overview->deepest / (area.height - 1) + 1, width = area.width - CUTS - 2;
    const char *about = overview->exact ? "" : "≈";
    double most = 1, cuts;
    for (int depth = 0; depth <= overview->deepest; depth += each) {
        double nodes = stratum_of(overview, depth, each, &cuts).nodes;
        most = MAX(most, nodes + cuts);
    }
    draw_text(area, 0, 0, INK_DIM, message("lab.depth"));
    draw_right(area, NODES, 0, INK_DIM, message("ui.nodes"));
    draw_right(area, CUTS, 0, INK_DIM, message("ui.cuts"));
    for (int depth = 0; depth <= overview->deepest; depth += each) {
        struct area row = area_row(area, 1 + depth / each);
        struct stratum stratum = stratum_of(overview, depth, each, &cuts);
        bool here = view->run->depth >= depth && view->run->depth < depth + each;
        draw_right(row, 4, 0, here ? INK_NOW | BOLD : INK_DIM,
                   FORMAT("%s%d", here ? GLYPH_HERE : "", depth));
        draw_right(row, NODES, 0, INK_PATH, FORMAT("%s%s", about, BRIEF(stratum.nodes)));
        draw_right(row, CUTS, 0, INK_PLAIN, FORMAT("%s%s", about, BRIEF(cuts)));
        double reached = stratum.nodes;
        int x = draw_bar(area_part(row, CUTS + 1, 0, width, 1), INK_PATH, reached / most);
        for (int rule = 1; rule < MAX_RULES; rule++) {
            int end = (int)lround((reached += stratum.cuts[rule]) / most * width);
            uint32_t digit = (uint32_t)*FORMAT("%X", view_rule_number(view, rule));
            draw_fill(area_part(row, CUTS + 1 + x, 0, end - x, 1),
                      view_rule_ink(view, rule) | ON_DARK, digit);
            x = MAX(x, end);
        }
    }
}

static void subtitle(const struct view *view, struct buf *out)
{
    const struct run_overview *overview = shown_overview(view);
    const struct run *lead = timeline_lead(view->context.player->timeline);
    if (overview && !view->asking)
        SAY(out,
            lead->status == RUN_COMPLETE && overview->last == lead->tally.steps ? "lab.all-steps"
                                                                                : "lab.first-steps",
            "steps", SHORT_COUNT(overview->last));
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {36, 7}, .ideal = {70, 18}, .grows = true};
}

/* The silhouette does this job better, but it needs a tree that can be walked without its rules. */
static bool lacks_silhouette(const struct setup *setup)
{
    return !pane_suits(&pane_silhouette, setup);
}

static const struct pane_state state = {.size = sizeof(struct state), .release = release};
const struct pane pane_overview = {.id = "overview",
                                   .suits = lacks_silhouette,
                                   .shows_traces = true,
                                   .whole_run = true,
                                   .state = &state,
                                   .wants = wants,
                                   .subtitle = subtitle,
                                   .draw = draw_overview,
                                   .key = overview_key,
                                   .work = work};
const struct pane pane_depths = {.id = "depths",
                                 .shows_traces = true,
                                 .whole_run = true,
                                 .state = &state,
                                 .wants = wants,
                                 .subtitle = subtitle,
                                 .draw = draw_depths,
                                 .work = work};
