/* path_budget.c: the most different walks from vertex 1 to vertex N whose costs fit in one budget.
 * The cheapest walks are taken first. State: a vertex. Move: an arc. Dijkstra searches the tree of
 * detours.h instead. Check: walks of 1.1 and 2.2 both fit in a budget of 3.3. */
#include "problems/path_budget/detours.h"

#include "model/inline_frontier.h"
#include "shapes/bars.h"
#include "shapes/chips.h"
#include "shapes/network.h"

#include <math.h>

enum { MOST_VERTICES = 5000, MOST_ARCS = 200000, MOST_BUDGET = 10000000 };
enum { UNIT = 1000000 }; /* costs are whole millionths, so that sums are exact */
enum { ESTIMATE = 1, STRANDED, SURPLUS, PASS_GOAL, STRICT };

static const struct rule rules[] = {
    [ESTIMATE] = {.id = "estimate", .family = ORDERING},
    [STRANDED] = {.id = "stranded", .family = FEASIBILITY},
    [SURPLUS] = {.id = "surplus", .family = OPTIMALITY, .extra = true},
    [PASS_GOAL] = {.id = "pass-goal", .family = MISTAKE},
    [STRICT] = {.id = "strict-budget", .family = MISTAKE},
};

struct path_budget {
    struct detour_map map;
    cost_t budget;
};

static cost_t read_cost(struct reader *in, const char *what)
{
    return llround(read_real(in, what, 1, MOST_BUDGET) * UNIT);
}

static void parse(struct reader *in, struct input *input)
{
    struct path_budget *task = input_add(input);
    struct digraph *graph = &task->map.graph;
    int n = graph->vertex_count = read_int(in, "n", 2, MOST_VERTICES);
    graph->arc_count = read_int(in, "m", 0, MOST_ARCS);
    task->budget = read_cost(in, "budget");
    graph->arcs = arena_alloc(&input->arena, (size_t)graph->arc_count, sizeof *graph->arcs);
    for (struct arc *arc = graph->arcs; arc < graph->arcs + graph->arc_count; arc++) {
        arc->from = read_int(in, "vertex", 1, n) - 1;
        arc->to = read_int(in, "vertex", 1, n) - 1;
        arc->cost = read_cost(in, "cost");
    }
    graph->goal = n - 1;
    graph->passing_rule = PASS_GOAL;
    digraph_index(graph, &input->arena);
}

static bool by_detours(const struct setup *setup)
{
    return setup->method->algorithm == &algorithm_dijkstra;
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    if (by_detours(setup))
        detours_build(instance, arena);
}

static struct quota quota(const struct context *ctx)
{
    const struct path_budget *task = ctx->in;
    return (struct quota){.budget = task->budget - rule_on(ctx, STRICT)};
}

static const struct frontier_model model = {
    DIGRAPH_MODEL,
    .unit = UNIT,
    .bucket_shift = 16,
    .quota = quota,
    .heuristic_rule = ESTIMATE,
    .stranded_rule = STRANDED,
    .surplus_rule = SURPLUS,
};

static void detours_name(const struct context *ctx, const void *state, struct buf *out)
{
    const struct detour_map *map = ctx->in;
    int32_t node = *(const int32_t *)state;
    if (node <= DETOUR_NONE) {
        buf_add(out, node == DETOUR_ROOT ? "·" : message("path-budget.shortest"));
        return;
    }
    const struct arc *arc = &map->graph.arcs[map->detours[node].arc];
    buf_printf(out, "%d→%d", arc->from + 1, arc->to + 1);
}

/* The tree of detours never repeats a walk, so its states need no real key. */
static uint64_t no_key(const struct context *ctx, const void *state)
{
    return 0;
}

static uint64_t one_slot(const struct context *ctx)
{
    return 1;
}

static const struct frontier_model detour_model;
FRONTIER_SPECIALISE(detour_loop, detour_model)
static const struct frontier_model detour_model = {
    .moves = &detours_moves,
    .cost = detours_cost,
    .unit = UNIT,
    .bucket_shift = 12,
    .key = no_key,
    .key_range = one_slot,
    .quota = quota,
    .name = detours_name,
    .fast_loop = detour_loop,
};

/* All vertices have the same out-degree. One arc joins 1 to N, so that some walk is affordable. */
static void random_graph(struct rng *rng, int size, struct buf *out)
{
    bool small = size < 10;
    int arcs = size * (small ? 2 : rng_between(rng, 3, CLAMP(size / 100, 3, 40)));
    int longest = small ? 4 : 100, budget = small ? rng_between(rng, 5, 14) : 2000 * size;
    buf_printf(out, "%d %d %d.%d\n", size, arcs, MIN(budget, MOST_BUDGET - 1),
               rng_between(rng, 0, 9));
    for (int i = 0; i < arcs; i++) {
        int from = i % size + 1, to = i ? rng_between(rng, 1, size) : size;
        int tenths = rng_between(rng, small ? 15 : 10, 10 * longest);
        buf_printf(out, "%d %d %d.%d\n", from, to, tenths / 10, tenths % 10);
    }
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    if (((const struct detour_map *)ctx->in)->detours)
        buf_add(out, message(move == DETOUR_ADD ? "path-budget.add" : "path-budget.swap"));
    else
        digraph_label(ctx, from, move, out);
}

static const char *change_of(const struct scene *scene)
{
    if (!by_detours(scene->ctx->setup) || !scene->from)
        return "";
    if (scene->length == 1)
        return message("path-budget.changes.first");
    return message(scene->event.move == DETOUR_ADD ? "path-budget.changes.add"
                                                   : "path-budget.changes.swap");
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    vars_set(vars, "change", change_of(scene));
    vars_real(vars, "left",
              shown_cost(scene, quota(scene->ctx).budget - frontier_progress(scene).spent));
}

/* Lists the arcs of the scene's detours, in the order walked. Returns how many there are. */
static int list_detours(const struct scene *scene, int *arcs)
{
    const struct detour *detours = ((const struct detour_map *)scene->ctx->in)->detours;
    int count = 0;
    for (int32_t i = 0, node = DETOUR_ROOT; i < scene->length; i++) {
        node = detours[node].next[scene->path[i]];
        if (node == DETOUR_NONE)
            continue;
        count += scene->path[i] == DETOUR_ADD;
        arcs[count - 1] = detours[node].arc;
    }
    return count;
}

static const char *extra_text(const struct scene *scene, int arc, struct arena *arena)
{
    cost_t extra = detour_extra(scene->ctx->in, arc);
    if (extra == NO_COST)
        return GLYPH_CUT;
    return arena_text(arena, FORMAT("+%s", REAL(shown_cost(scene, extra))));
}

static void draw_small(const struct scene *scene, const int *arcs, int count,
                       struct picture *picture)
{
    const struct detour_map *map = scene->ctx->in;
    const struct digraph *graph = &map->graph;
    struct network *network = picture_network(picture);
    network->vertex_count = graph->vertex_count;
    network->link_count = graph->arc_count;
    network->value_count = 1;
    for (vertex_t v = 0; v < graph->vertex_count; v++) {
        struct vertex *vertex = &network->vertices[v];
        double h = shown_cost(scene, map->distances[v]);
        SET_TEXT(vertex->name, "%d", v + 1);
        SET_TEXT(vertex->values[0], "h=%s", map->distances[v] == NO_COST ? "∞" : REAL(h));
        network->value_width = MAX(network->value_width, text_width(vertex->values[0]));
    }
    for (int i = 0; i < graph->arc_count; i++) {
        struct link *link = &network->links[i];
        *link = (struct link){graph->arcs[i].from, graph->arcs[i].to, false, "", INK_DIM};
        SET_TEXT(link->label, "%s", extra_text(scene, i, picture->arena));
    }
    for (vertex_t v = graph->start, taken = 0; scene->length && v != graph->goal;) {
        bool detour = taken < count && graph->arcs[arcs[taken]].from == v;
        int arc = detour ? arcs[taken++] : map->ways[v];
        network->links[arc].style = (detour ? style_of_move(scene) & INK_MASK : INK_PATH) | BOLD;
        v = graph->arcs[arc].to;
    }
}

/* Draws the graph with the extra cost of each arc, and the walk as its list of detours. */
static void detours_draw(const struct scene *scene, struct picture *picture)
{
    enum { LISTED = 8 };
    const struct digraph *graph = scene->ctx->in;
    int *arcs = arena_alloc(picture->arena, (size_t)scene->length + 1, sizeof *arcs);
    int count = list_detours(scene, arcs);
    bool small = graph->vertex_count <= NETWORK_VERTICES && graph->arc_count <= NETWORK_LINKS;
    if (small)
        draw_small(scene, arcs, count, picture);
    int room = small ? LISTED / 2 : LISTED, first = MAX(0, count - room);
    struct chips *chips =
        picture_chips(picture, room, 2 * text_width(NUM(graph->vertex_count)) + 8);
    chips->focus = MAX(count - 1, 0) - first;
    picture_caption(picture, SAID("path-budget.detours", "count", NUM(count)));
    for (int i = first; i < count; i++)
        chips_set(chips, i - first, i + 1 < count ? INK_PATH | ON_PATH : style_of_move(scene),
                  FORMAT("%d→%d %s", graph->arcs[arcs[i]].from + 1, graph->arcs[arcs[i]].to + 1,
                         extra_text(scene, arcs[i], picture->arena)));
}

/* A bar under the graph shows the budget: what earlier walks cost, and what this one costs. */
static void draw(const struct scene *scene, struct picture *picture)
{
    struct frontier_progress now = frontier_progress(scene);
    const struct path_budget *task = scene->ctx->in;
    bool counted = scene->event.kind == EVENT_SOLUTION;
    double earlier = shown_cost(scene, now.spent - (counted ? now.g : 0));
    double walk_cost = shown_cost(scene, now.g);
    (by_detours(scene->ctx->setup) ? detours_draw : digraph_draw)(scene, picture);
    struct bars *budget_bar = picture_bars(picture, 1, shown_cost(scene, task->budget));
    picture_caption(picture, SAID("path-budget.purse", "count", GROUPED(scene->outcome->count)));
    if (earlier > 0)
        bars_add(budget_bar, 0, earlier, INK_PATH | ON_PATH, REAL(earlier));
    if (counted || scene->event.kind == EVENT_FAIL)
        bars_add(budget_bar, 0, walk_cost, style_of_move(scene), REAL(walk_cost));
}

static const struct param detour_params[] = {
    {.id = "queue", .choices = frontier_queues, .usual = QUEUE_BUCKETS, .core = "heap"}, {0}};
/* Breaking ties by the newest node makes A* finish one walk before it starts another. */
static const struct param params[] = {
    {.id = "ties", .choices = frontier_ties, .usual = TIES_NEWEST}, {0}};

const struct problem problem_path_budget = {
    .id = "path-budget",
    RULES(rules),
    METHODS({
        {DIJKSTRA(&detour_model),
         .omits = RULE(ESTIMATE) | RULE(STRANDED) | RULE(SURPLUS) | RULE(PASS_GOAL),
         .params = detour_params},
        {ASTAR(&model), .params = params},
    }),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct path_budget),
    .parse = parse,
    .prepare = prepare,
    .no_answer = "0",
    .random = random_graph,
    .sizes = {2, 5, MOST_VERTICES},
    .label = label,
    .vars = vars,
    .draw = draw,
};
