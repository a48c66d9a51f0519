#include "problems/shared/digraph.h"

static vertex_t tail_of(const struct arc *arc, int side)
{
    return side == FORWARD ? arc->from : arc->to;
}

void digraph_index(struct digraph *graph, struct arena *arena)
{
    for (int side = FORWARD; side < SIDES; side++) {
        int *first = graph->first[side] =
            arena_alloc(arena, (size_t)graph->vertex_count + 1, sizeof(int));
        graph->lists[side] = arena_alloc(arena, (size_t)graph->arc_count, sizeof(int));
        for (int i = 0; i < graph->arc_count; i++)
            first[tail_of(&graph->arcs[i], side)]++;
        for (int v = 1; v <= graph->vertex_count; v++)
            first[v] += first[v - 1];
        for (int i = graph->arc_count; i--;)
            graph->lists[side][--first[tail_of(&graph->arcs[i], side)]] = i;
    }
}

static void start(const struct context *ctx, void *state)
{
    *(vertex_t *)state = ((const struct digraph *)ctx->in)->start;
}

static void goal(const struct context *ctx, void *state)
{
    *(vertex_t *)state = ((const struct digraph *)ctx->in)->goal;
}

static vertex_t vertex_of(const void *state)
{
    vertex_t v;
    memcpy(&v, state, sizeof v);
    return v;
}

static bool next_arc(const struct digraph *graph, int side, vertex_t v, void *cursor, move_t *move)
{
    const int *first = graph->first[side];
    if (!next_below(cursor, first[v + 1] - first[v], move))
        return false;
    *move = graph->lists[side][first[v] + *move];
    return true;
}

static bool next_out(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    return next_arc(ctx->in, FORWARD, vertex_of(state), cursor, move);
}

static bool next_in(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    return next_arc(ctx->in, BACKWARD, vertex_of(state), cursor, move);
}

static void cross(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct arc *arc = &((const struct digraph *)ctx->in)->arcs[move];
    *(vertex_t *)child = arc->from + arc->to - vertex_of(parent);
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct digraph *graph = ctx->in;
    if (vertex_of(state) != graph->goal)
        return UNFINISHED;
    return graph->passes_goal || rule_on(ctx, graph->passing_rule) ? SOLVED_SO_FAR : SOLVED;
}

const struct model digraph_forward = {.state_size = sizeof(vertex_t),
                                      .root = start,
                                      .next = next_out,
                                      .apply = cross,
                                      .classify = classify};
const struct model digraph_backward = {
    .state_size = sizeof(vertex_t), .root = goal, .next = next_in, .apply = cross};

cost_t digraph_cost(const struct context *ctx, const void *from, move_t move, const void *to)
{
    return ((const struct digraph *)ctx->in)->arcs[move].cost;
}

uint64_t digraph_key(const struct context *ctx, const void *state)
{
    return (uint64_t)vertex_of(state);
}

uint64_t digraph_key_range(const struct context *ctx)
{
    return (uint64_t)((const struct digraph *)ctx->in)->vertex_count;
}

void digraph_name(const struct context *ctx, const void *state, struct buf *out)
{
    const struct digraph *graph = ctx->in;
    buf_add(out, graph->names ? graph->names[vertex_of(state)] : NUM(vertex_of(state) + 1));
}
