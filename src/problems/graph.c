/* graph.c: the cheapest path through a small graph with named vertices, each of which may have a
 * heuristic value h. State: a vertex. Move: an edge (shared/digraph.c).
 * Check: S>A 1, S>B 3, A>B 1, B>T 3 with h(A) = 4 costs 5, and B is popped twice. */
#include "base/number.h"
#include "problems/shared/digraph.h"
#include "shapes/network.h"

enum { GRAPH_VERTICES = NETWORK_VERTICES }; /* so that every graph can be drawn */

struct graph {
    struct digraph digraph;
    cost_t typed_h[GRAPH_VERTICES];
    cost_t true_h[GRAPH_VERTICES]; /* the true distance to the goal, to check h against */
    cost_t min_cost, max_cost;     /* the range of the arcs' costs */
};

enum { LETTERS = 26 /* a random graph names its vertices by letters */ };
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

/* A graph is written with signs, as in "A > B 3", or as a plain list of edges. */
#define SIGNS ">-="
#define GAPS " ,;"              /* these separate the words of a line with no sign */
#define END_MARK "END OF INPUT" /* ends the files of a well-known university exercise */
enum { MOST_EDGES = NETWORK_LINKS / 2, MOST_COST = 9999, LONGEST_NAME = 24 };
enum sign { ONE_WAY, BOTH_WAYS, ESTIMATED };

struct reading {
    struct reader *in;
    struct graph *graph;
    struct arena *arena;
    bool plain_estimates; /* true if some line gave an h without a sign */
};

static void fail_too_many(struct reader *in)
{
    READER_FAIL(in, "graph.input.too-many", "vertices", NUM(GRAPH_VERTICES), "edges",
                NUM(MOST_EDGES));
}

/* Vertices are numbered in the order in which the edges first name them. */
static vertex_t vertex_named(struct reading *r, const char *name)
{
    struct digraph *graph = &r->graph->digraph;
    for (vertex_t v = 0; v < graph->vertex_count; v++)
        if (!strcmp(graph->names[v], name))
            return v;
    if (text_width(name) > LONGEST_NAME || strlen(name) > 2 * (size_t)LONGEST_NAME)
        READER_FAIL(r->in, "graph.input.long-name", "most", NUM(LONGEST_NAME));
    if (graph->vertex_count == GRAPH_VERTICES)
        fail_too_many(r->in);
    if (r->in->failed)
        return 0;
    graph->names[graph->vertex_count] = arena_text(r->arena, name);
    return graph->vertex_count++;
}

/* A line with no sign may come from a spreadsheet, so there a name also ends at a comma. */
static const char *read_name(struct reader *in, const char *what, bool plain)
{
    reader_skip(in, plain ? GAPS : "");
    const char *name = read_word(in, what);
    if (plain && !in->failed) {
        buf_cut(&in->word, strcspn(name, GAPS));
        in->at = in->token + in->word.length;
    }
    return name;
}

/* Finds repeats, because some inputs list each edge twice: once from each end. */
static bool has_edge(const struct digraph *graph, vertex_t from, vertex_t to, cost_t cost)
{
    for (const struct arc *arc = graph->arcs; arc < graph->arcs + graph->arc_count; arc++)
        if (arc->paired && arc->from == from && arc->to == to && arc->cost == cost)
            return true;
    return false;
}

static void read_statement(struct reading *r, vertex_t from, enum sign sign, bool plain)
{
    struct graph *graph = r->graph;
    struct digraph *digraph = &graph->digraph;
    if (sign == ESTIMATED) {
        graph->typed_h[from] = read_int(r->in, "h", 0, GRAPH_VERTICES * MOST_COST);
        return;
    }
    vertex_t to = vertex_named(r, read_name(r->in, "vertex", plain));
    cost_t cost = read_int(r->in, "cost", 0, MOST_COST);
    if (plain && has_edge(digraph, to, from, cost))
        return;
    if (digraph->arc_count + 2 > 2 * MOST_EDGES) {
        fail_too_many(r->in);
        return;
    }
    digraph->arcs[digraph->arc_count++] = (struct arc){from, to, cost, sign == BOTH_WAYS};
    if (sign == BOTH_WAYS)
        digraph->arcs[digraph->arc_count++] = (struct arc){to, from, cost, false};
    graph->min_cost = MIN(graph->min_cost, cost);
    graph->max_cost = MAX(graph->max_cost, cost);
}

static bool has_sign(const char *at)
{
    at += strcspn(at, " \n");
    at += strspn(at, " \n");
    return *at && strchr(SIGNS, *at);
}

static int words_on_line(const char *at)
{
    int count = 0;
    for (size_t length; at += strspn(at, GAPS), (length = strcspn(at, GAPS "\n#")); count++)
        at += length;
    return count;
}

static bool is_plain_edge(const char *at)
{
    if (words_on_line(at) != 3)
        return false;
    for (int word = 0; word < 2; word++) {
        at += strcspn(at, GAPS);
        at += strspn(at, GAPS);
    }
    return strspn(at, "0123456789");
}

/* "A B 3" is an undirected edge, and "A 4" gives h. "1 4" is an error: it may lack its cost. */
static void read_plain_line(struct reading *r)
{
    struct reader *in = r->in;
    int count = words_on_line(in->at);
    const char *name = read_name(in, "vertex", true), *next = in->at + strspn(in->at, GAPS);
    bool estimate = count == 2 && strspn(next, "0123456789") && !number_whole(name, &(uint64_t){0});
    int known = r->graph->digraph.vertex_count;
    vertex_t from = vertex_named(r, name);
    /* "A>B 3" and "A-B 3" lack their spaces, and are errors. A name may still have a hyphen. */
    const char *sign = from == known ? strpbrk(name, SIGNS) : NULL;
    if ((count != 3 && !estimate) || (sign && (estimate || *sign != '-' || !sign[1])))
        READER_FAIL(in, "graph.input.line");
    r->plain_estimates |= estimate;
    read_statement(r, from, estimate ? ESTIMATED : BOTH_WAYS, true);
}

/* Moves past comments and end marks. More input may follow a mark, even on the same line. */
static bool next_statement(struct reader *in)
{
    for (reader_skip(in, "");; reader_skip(in, ""))
        if (!strncmp(in->at, END_MARK, strlen(END_MARK)))
            in->at += strlen(END_MARK);
        else if (*in->at == '#' && !has_sign(in->at))
            reader_skip_line(in);
        else
            return reader_more(in);
}

/* Reads the start or the goal. If no other line names it, this warns that it may be misspelt. */
static vertex_t read_end(struct reading *r, bool plain, int named)
{
    const struct digraph *graph = &r->graph->digraph;
    vertex_t end = vertex_named(r, read_name(r->in, "vertex", plain));
    if (end < named || !named || r->in->failed)
        return end;
    struct names names = {.given = graph->names[end]};
    for (vertex_t v = 0; v < named; v++)
        names_offer(&names, graph->names[v]);
    bool near = names_near(&names) && strlen(names.given) > 2;
    READER_REMARK(r->in, near ? "graph.input.misspelt" : "graph.input.unjoined", "name",
                  names.given, "nearest", names.nearest);
    return end;
}

/* Does not fill in `true_h`, and does not call digraph_index(). */
static void read_graph(struct reader *in, struct graph *graph, struct arena *arena)
{
    struct reading r = {.in = in, .graph = graph, .arena = arena};
    struct digraph *digraph = &graph->digraph;
    digraph->arcs = arena_alloc(arena, 2 * (size_t)MOST_EDGES, sizeof *digraph->arcs);
    digraph->names = arena_alloc(arena, GRAPH_VERTICES, sizeof *digraph->names);
    graph->min_cost = 1;
    next_statement(in);
    const char *ends = in->token = in->at;
    bool plain = words_on_line(ends) == 2;
    if (has_sign(ends) || is_plain_edge(ends))
        READER_FAIL(in, "graph.input.no-ends");
    read_name(in, "start", plain);
    read_name(in, "goal", plain);
    for (reader_skip(in, plain ? GAPS : ""); next_statement(in); reader_skip(in, GAPS))
        if (has_sign(in->at)) {
            vertex_t from = vertex_named(&r, read_word(in, "vertex"));
            read_statement(&r, from, (enum sign)read_char(in, "sign", SIGNS), false);
        } else {
            read_plain_line(&r);
        }
    const char *end = in->at;
    int named = digraph->vertex_count;
    in->at = in->token = ends;
    if (r.plain_estimates && !digraph->arc_count)
        READER_FAIL(in, "graph.input.only-estimates");
    digraph->start = read_end(&r, plain, named);
    digraph->goal = read_end(&r, plain, named);
    in->at = end;
}

static void parse(struct reader *in, struct input *input)
{
    struct graph *graph = input_add(input);
    read_graph(in, graph, &input->arena);
    if (in->failed)
        return;
    digraph_index(&graph->digraph, &input->arena);
    digraph_distances(&graph->digraph, graph->true_h, (int[GRAPH_VERTICES]){0},
                      (vertex_t[GRAPH_VERTICES]){0});
}

/* An h above the true distance could give a wrong answer, so only AS_TYPED keeps it. */
static cost_t h_of(const struct context *ctx, vertex_t v)
{
    const struct graph *graph = ctx->in;
    return rule_on(ctx, AS_TYPED) ? graph->typed_h[v] : MIN(graph->typed_h[v], graph->true_h[v]);
}

static cost_t heuristic(const struct context *ctx, const void *state)
{
    return h_of(ctx, (vertex_t)digraph_key(ctx, state));
}

static const struct frontier_model model = {
    DIGRAPH_MODEL,
    .heuristic = heuristic,
    .seen_rule = SEEN,
    .heuristic_rule = ESTIMATE,
    .never_reopen_rule = NEVER_REOPEN,
    .mark_on_push_rule = MARK_ON_PUSH,
    .larger_rule = LARGER,
    .alternate_rule = ONE_NODE,
};

static bool costs_zero_or_one(const void *instance)
{
    return ((const struct graph *)instance)->max_cost <= 1;
}

static bool costs_one(const void *instance)
{
    return costs_zero_or_one(instance) && ((const struct graph *)instance)->min_cost == 1;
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

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct graph *graph = scene->ctx->in;
    cost_t true_h = graph->true_h[*(const vertex_t *)scene->state];
    vars_set(vars, "distance", true_h < NO_COST ? NUM(true_h) : "∞");
}

/* Reports the first place where h is not admissible, or else where it is not consistent. */
static void note_h_check(const struct context *ctx, struct picture *picture)
{
    const struct graph *graph = ctx->in;
    const struct digraph *digraph = &graph->digraph;
    for (vertex_t v = 0; v < digraph->vertex_count; v++)
        if (graph->typed_h[v] > graph->true_h[v]) {
            picture_note(picture, INK_WARN,
                         SAID(rule_on(ctx, AS_TYPED) ? "graph.audit.over" : "graph.audit.lowered",
                              "v", digraph->names[v], "h", NUM(graph->typed_h[v]), "truth",
                              NUM(graph->true_h[v])));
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
        note_h_check(scene->ctx, picture);
}

enum {
    INFORMED = RULE(ESTIMATE) | RULE(AS_TYPED) | RULE(NEVER_REOPEN),
    TWO_WAY = RULE(LARGER) | RULE(ONE_NODE),
};

const struct problem problem_graph = {
    .id = "graph",
    RULES(rules),
    METHODS({
        {ASTAR(&model), .omits = TWO_WAY},
        {DIJKSTRA(&model), .omits = INFORMED | TWO_WAY},
        {ZERO_ONE(&model), .omits = INFORMED | TWO_WAY, .suits = costs_zero_or_one},
        {BFS_INEXACT(&model), .omits = INFORMED | TWO_WAY | RULE(MARK_ON_PUSH)},
        {BIDIRECTIONAL(&model), .omits = INFORMED | RULE(MARK_ON_PUSH), .suits = costs_one},
    }),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct graph),
    .parse = parse,
    .random = random_graph,
    .sizes = {2, 7, LETTERS},
    .label = digraph_label,
    .vars = vars,
    .draw = draw,
};
