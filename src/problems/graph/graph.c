/* graph.c: the cheapest way through a small graph that is typed by name, with an h per vertex.
 * Check: S>A 1, S>B 3, A>B 1, B>T 3 with h(A) = 4 costs 5, and B is popped twice. */
#include "problems/graph/graph.h"

#include "base/messages.h"
#include "model/frontier_model.h"
#include "shapes/picture.h"

enum { LETTERS = 26 /* that name the vertices of a random graph */ };
enum { SEEN = 1, ESTIMATE, AS_TYPED, NEVER_REOPEN, LARGER, ONE_NODE, MARK_ON_PUSH };

static const struct rule rules[] = {
    [SEEN] = {.id = "seen", .family = MEMO},
    [ESTIMATE] = {.id = "estimate", .family = ORDERING},
    [AS_TYPED] = {.id = "m3-overestimate", .family = MISTAKE},
    [NEVER_REOPEN] = {.id = "m4-never-reopen", .family = MISTAKE},
    [LARGER] = {.id = "m5-larger-side", .family = MISTAKE},
    [ONE_NODE] = {.id = "m5-one-node", .family = MISTAKE},
    [MARK_ON_PUSH] = {.id = "mark-on-push", .family = MISTAKE},
};

static void audit(struct graph *graph)
{
    const struct digraph *digraph = &graph->digraph;
    for (vertex_t v = 0; v < GRAPH_VERTICES; v++)
        graph->truth[v] = v == digraph->goal ? 0 : NO_COST / 2;
    for (int pass = 0; pass < digraph->vertex_count; pass++)
        for (const struct arc *arc = digraph->arcs; arc < digraph->arcs + digraph->arc_count; arc++)
            graph->truth[arc->from] =
                MIN(graph->truth[arc->from], arc->cost + graph->truth[arc->to]);
}

static void parse(struct reader *in, struct input *input)
{
    struct graph *graph = input_add(input);
    graph_read(in, graph, &input->arena);
    if (in->failed)
        return;
    digraph_index(&graph->digraph, &input->arena);
    audit(graph);
}

/* An h above the truth would spoil the answer, which only a mistake may do. */
static cost_t h_of(const struct context *ctx, vertex_t v)
{
    const struct graph *graph = ctx->in;
    return rule_on(ctx, AS_TYPED) ? graph->typed[v] : MIN(graph->typed[v], graph->truth[v]);
}

static cost_t estimate(const struct context *ctx, const void *state)
{
    return h_of(ctx, (vertex_t)digraph_key(ctx, state));
}

static const struct frontier_model model = {
    DIGRAPH_MODEL,
    .heuristic = estimate,
    .seen_rule = SEEN,
    .heuristic_rule = ESTIMATE,
    .shut_rule = NEVER_REOPEN,
    .hasty_rule = MARK_ON_PUSH,
    .larger_rule = LARGER,
    .alternate_rule = ONE_NODE,
};

static bool costs_zero_or_one(const void *instance)
{
    return ((const struct graph *)instance)->dearest <= 1;
}

static bool costs_one(const void *instance)
{
    return costs_zero_or_one(instance) && ((const struct graph *)instance)->cheapest == 1;
}

static void random_graph(struct rng *rng, int size, struct buf *out)
{
    static const int costs[][2] = {{1, 1}, {0, 1}, {1, 9}, {1, 9}};
    const int *range = costs[rng_between(rng, 0, COUNT(costs) - 1)];
    buf_printf(out, "A %c\n", 'A' + size - 1);
    for (int to = 1; to < size; to++)
        for (int edges = rng_between(rng, 1, 2); edges--;) {
            int from = rng_between(rng, MAX(0, to - 3), to - 1),
                cost = rng_between(rng, range[0], range[1]);
            buf_printf(out, "%c %c %c %d\n", 'A' + from,
                       cost && rng_between(rng, 0, 3) == 0 ? '-' : '>', 'A' + to, cost);
        }
    for (int v = 0; v < size - 1; v++)
        buf_printf(out, "%c = %d\n", 'A' + v, rng_between(rng, 0, range[1] * (size - v) / 3));
}

static void add_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct graph *graph = scene->ctx->in;
    cost_t truth = graph->truth[*(const vertex_t *)scene->state];
    vars_set(vars, "distance", truth < NO_COST / 2 ? NUM(truth) : "∞");
}

/* The first fault of h: above the truth, or falling by more than an edge costs. */
static void note_audit(const struct context *ctx, struct picture *picture)
{
    const struct graph *graph = ctx->in;
    const struct digraph *digraph = &graph->digraph;
    for (vertex_t v = 0; v < digraph->vertex_count; v++)
        if (graph->typed[v] > graph->truth[v]) {
            picture_note(picture, INK_WARN,
                         SAID(rule_on(ctx, AS_TYPED) ? "graph.audit.over" : "graph.audit.lowered",
                              "v", digraph->names[v], "h", NUM(graph->typed[v]), "truth",
                              NUM(graph->truth[v])));
            return;
        }
    for (const struct arc *arc = digraph->arcs; arc < digraph->arcs + digraph->arc_count; arc++)
        if (h_of(ctx, arc->from) > arc->cost + h_of(ctx, arc->to)) {
            picture_note(picture, INK_WARN,
                         SAID("graph.audit.inconsistent", "u", digraph->names[arc->from], "v",
                              digraph->names[arc->to], "hu", NUM(h_of(ctx, arc->from)), "cost",
                              NUM(arc->cost), "hv", NUM(h_of(ctx, arc->to))));
            return;
        }
    picture_note(picture, INK_GOOD, message("graph.audit.consistent"));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    digraph_draw(scene, picture);
    if (frontier_progress(scene).uses_heuristic)
        note_audit(scene->ctx, picture);
}

enum {
    INFORMED = RULE(ESTIMATE) | RULE(AS_TYPED) | RULE(NEVER_REOPEN),
    TWO_WAY = RULE(LARGER) | RULE(ONE_NODE),
};

static const struct method methods[] = {
    {ASTAR(&model), .omits = TWO_WAY},
    {DIJKSTRA(&model), .omits = INFORMED | TWO_WAY},
    {ZERO_ONE(&model), .omits = INFORMED | TWO_WAY, .suits = costs_zero_or_one},
    {BFS_INEXACT(&model), .omits = INFORMED | TWO_WAY | RULE(MARK_ON_PUSH)},
    {BIDIRECTIONAL(&model), .omits = INFORMED | RULE(MARK_ON_PUSH), .suits = costs_one},
};

const struct problem problem_graph = {
    .id = "graph",
    RULES(rules),
    METHODS(methods),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct graph),
    .parse = parse,
    .random = random_graph,
    .sizes = {2, 7, LETTERS},
    .label = digraph_label,
    .vars = add_vars,
    .draw = draw,
};
