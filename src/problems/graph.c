/* graph.c: the cheapest way through a small graph that is typed by name, with an h per vertex.
 * Check: S>A 1, S>B 3, A>B 1, B>T 3 with h(A) = 4 costs 5, and B is popped twice. */
#include "problems/digraph.h"

#include "base/words.h"
#include "boards/picture.h"
#include "search/frontier_scene.h"
#include "search/input.h"

enum { MOST_VERTICES = 26, MOST_ARCS = 400, MOST_COST = 9999, LONGEST_NAME = 4 };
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

struct graph {
    struct digraph digraph;
    cost_t typed[MOST_VERTICES];
    cost_t truth[MOST_VERTICES]; /* the real distance to the goal, to audit the typed h against */
    cost_t cheapest, dearest;    /* of the arcs */
};

/* Vertices are numbered, and drawn, in the order in which the edges first name them. */
static vertex_t read_vertex(struct reader *in, struct digraph *graph, struct arena *arena)
{
    const char *name = read_word(in, "vertex");
    for (vertex_t v = 0; v < graph->vertex_count; v++)
        if (!strcmp(graph->names[v], name))
            return v;
    if (text_width(name) > LONGEST_NAME || strlen(name) > 3 * (size_t)LONGEST_NAME)
        READER_FAIL(in, "graph.input.long-name", "most", NUM(LONGEST_NAME));
    if (graph->vertex_count == MOST_VERTICES)
        READER_FAIL(in, "graph.input.too-many", "vertices", NUM(MOST_VERTICES), "edges",
                    NUM(MOST_ARCS / 2));
    if (in->failed)
        return 0;
    graph->names[graph->vertex_count] = arena_text(arena, name);
    return graph->vertex_count++;
}

static void read_statement(struct reader *in, struct graph *graph, struct arena *arena)
{
    struct digraph *digraph = &graph->digraph;
    vertex_t from = read_vertex(in, digraph, arena);
    enum { ONE_WAY, BOTH_WAYS, ESTIMATED };
    int kind = read_char(in, "sign", ">-=");
    if (kind == ESTIMATED) {
        graph->typed[from] = read_int(in, "h", 0, MOST_VERTICES * MOST_COST);
        return;
    }
    vertex_t to = read_vertex(in, digraph, arena);
    cost_t cost = read_int(in, "cost", 0, MOST_COST);
    if (digraph->arc_count + 2 > MOST_ARCS) {
        READER_FAIL(in, "graph.input.too-many", "vertices", NUM(MOST_VERTICES), "edges",
                    NUM(MOST_ARCS / 2));
        return;
    }
    digraph->arcs[digraph->arc_count++] = (struct arc){from, to, cost, kind == BOTH_WAYS};
    if (kind == BOTH_WAYS)
        digraph->arcs[digraph->arc_count++] = (struct arc){to, from, cost, false};
    graph->cheapest = MIN(graph->cheapest, cost);
    graph->dearest = MAX(graph->dearest, cost);
}

static void audit(struct graph *graph)
{
    const struct digraph *digraph = &graph->digraph;
    for (vertex_t v = 0; v < MOST_VERTICES; v++)
        graph->truth[v] = v == digraph->goal ? 0 : NO_COST / 2;
    for (int pass = 0; pass < digraph->vertex_count; pass++)
        for (const struct arc *arc = digraph->arcs; arc < digraph->arcs + digraph->arc_count; arc++)
            graph->truth[arc->from] =
                MIN(graph->truth[arc->from], arc->cost + graph->truth[arc->to]);
}

static void parse(struct reader *in, struct input *input)
{
    struct graph *graph = input_add(input);
    struct digraph *digraph = &graph->digraph;
    struct arena *arena = &input->arena;
    digraph->arcs = arena_alloc(arena, MOST_ARCS, sizeof *digraph->arcs);
    digraph->names = arena_alloc(arena, MOST_VERTICES, sizeof *digraph->names);
    graph->cheapest = 1;
    const char *ends = in->at;
    read_word(in, "start");
    read_word(in, "goal");
    while (reader_more(in))
        read_statement(in, graph, arena);
    const char *end = in->at;
    in->at = ends;
    digraph->start = read_vertex(in, digraph, arena);
    digraph->goal = read_vertex(in, digraph, arena);
    in->at = end;
    if (in->failed)
        return;
    digraph_index(digraph, arena);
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
    .estimate = estimate,
    .seen_rule = SEEN,
    .estimate_rule = ESTIMATE,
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

static void add_facts(const struct scene *scene, struct facts *facts)
{
    const struct graph *graph = scene->ctx->in;
    cost_t truth = graph->truth[*(const vertex_t *)scene->state];
    facts_set(facts, "distance", truth < NO_COST / 2 ? NUM(truth) : "∞");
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
    picture_note(picture, INK_GOOD, words("graph.audit.consistent"));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    digraph_draw(scene, picture);
    if (frontier_of(scene->run)->estimates)
        note_audit(scene->ctx, picture);
}

enum {
    INFORMED = RULE(ESTIMATE) | RULE(AS_TYPED) | RULE(NEVER_REOPEN),
    TWO_WAY = RULE(LARGER) | RULE(ONE_NODE),
};

static const struct method methods[] = {
    {.algorithm = &algorithm_astar, .model = &model, .omits = TWO_WAY},
    {.algorithm = &algorithm_dijkstra, .model = &model, .omits = INFORMED | TWO_WAY},
    {.algorithm = &algorithm_zero_one,
     .model = &model,
     .omits = INFORMED | TWO_WAY,
     .suits = costs_zero_or_one},
    {.algorithm = &algorithm_bfs_inexact,
     .model = &model,
     .omits = INFORMED | TWO_WAY | RULE(MARK_ON_PUSH)},
    {.algorithm = &algorithm_bidirectional,
     .model = &model,
     .omits = INFORMED | RULE(MARK_ON_PUSH),
     .suits = costs_one},
};

const struct problem problem_graph = {
    .id = "graph",
    RULES(rules),
    METHODS(methods),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct graph),
    .parse = parse,
    .random = random_graph,
    .sizes = {2, 7, MOST_VERTICES},
    .label = digraph_label,
    .facts = add_facts,
    .draw = draw,
};
