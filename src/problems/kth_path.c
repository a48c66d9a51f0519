/* kth_path.c: the length of the k-th shortest walk from S to T in a directed graph. A walk may
 * repeat vertices. State: a vertex. Move: an arc (shared/digraph.c).
 * Check: with 1 -> 2 of length 5 and 2 -> 1 of length 4, the second walk from 1 to 2 has 14. */
#include "problems/shared/digraph.h"

enum { MOST_VERTICES = 1000, MOST_ARCS = 100000, LONGEST = 100, MOST_K = 1000 };
enum { ESTIMATE = 1, CAP, STRANDED, SURPLUS };

static const struct rule rules[] = {
    [ESTIMATE] = {.id = "estimate", .family = ORDERING},
    [CAP] = {.id = "cap", .family = MEMO},
    [STRANDED] = {.id = "stranded", .family = FEASIBILITY},
    [SURPLUS] = {.id = "surplus", .family = OPTIMALITY, .extra = true},
};

struct kth_path {
    struct digraph graph;
    int k;
};

static void parse(struct reader *in, struct input *input)
{
    struct kth_path *kth = input_add(input);
    struct digraph *graph = &kth->graph;
    int n = graph->vertex_count = read_int(in, "n", 1, MOST_VERTICES);
    graph->arc_count = read_int(in, "m", 0, MOST_ARCS);
    graph->arcs = arena_alloc(&input->arena, (size_t)graph->arc_count, sizeof *graph->arcs);
    for (int i = 0; i < graph->arc_count; i++) {
        graph->arcs[i].from = read_int(in, "vertex", 1, n) - 1;
        graph->arcs[i].to = read_int(in, "vertex", 1, n) - 1;
        graph->arcs[i].cost = read_int(in, "length", 1, LONGEST);
    }
    graph->start = read_int(in, "start", 1, n) - 1;
    graph->goal = read_int(in, "goal", 1, n) - 1;
    graph->passes_goal = true;
    kth->k = read_int(in, "k", 1, MOST_K);
    digraph_index(graph, &input->arena);
}

/* If S is T, the search finds the empty walk first. It does not count, so one more is needed. */
static struct quota quota(const struct context *ctx)
{
    const struct kth_path *kth = ctx->in;
    return (struct quota){.walks = (uint64_t)kth->k + (kth->graph.start == kth->graph.goal)};
}

static const struct frontier_model model = {
    DIGRAPH_MODEL,
    .quota = quota,
    .heuristic_rule = ESTIMATE,
    .cap_rule = CAP,
    .stranded_rule = STRANDED,
    .surplus_rule = SURPLUS,
};

static void random_graph(struct rng *rng, int size, struct buf *out)
{
    bool small = size < 10;
    int arcs = size * rng_between(rng, 1, small ? 2 : MIN(size / 4, MOST_ARCS / MOST_VERTICES));
    buf_printf(out, "%d %d\n", size, arcs);
    for (int i = 0; i < arcs; i++) {
        int from = rng_between(rng, 1, size), to = rng_between(rng, 1, size);
        buf_printf(out, "%d %d %d\n", from, to, rng_between(rng, 1, small ? 5 : LONGEST));
    }
    int start = rng_between(rng, 1, size);
    buf_printf(out, "%d %d %d\n", start, size, rng_between(rng, 1, size));
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    vars_int(vars, "k", ((const struct kth_path *)scene->ctx->in)->k);
}

const struct problem problem_kth_path = {
    .id = "kth-path",
    RULES(rules),
    METHODS({{ASTAR(&model)}}),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct kth_path),
    .parse = parse,
    .random = random_graph,
    .sizes = {1, 6, MOST_VERTICES},
    .label = digraph_label,
    .vars = vars,
    .draw = digraph_draw,
};
