#include "problems/shared/digraph.h"

#include "model/heap.h"

#include <stdlib.h>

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

int digraph_distances(const struct digraph *graph, cost_t *distances, int *ways, vertex_t *order)
{
    struct heap heap = {0};
    int count = 0;
    for (vertex_t v = 0; v < graph->vertex_count; v++)
        distances[v] = v == graph->goal ? 0 : NO_COST;
    heap_push(&heap, (struct heap_entry){.tie = (uint32_t)graph->goal});
    while (heap.count) {
        struct heap_entry top = heap_pop(&heap);
        if (top.f > distances[top.tie])
            continue;
        order[count++] = (vertex_t)top.tie;
        for (int i = graph->first[BACKWARD][top.tie]; i < graph->first[BACKWARD][top.tie + 1];
             i++) {
            const struct arc *arc = &graph->arcs[graph->lists[BACKWARD][i]];
            if (top.f + arc->cost >= distances[arc->from])
                continue;
            distances[arc->from] = top.f + arc->cost;
            ways[arc->from] = graph->lists[BACKWARD][i];
            heap_push(&heap,
                      (struct heap_entry){.f = top.f + arc->cost, .tie = (uint32_t)arc->from});
        }
    }
    free(heap.entries);
    return count;
}

static void root(const struct context *ctx, void *state)
{
    const struct digraph *graph = ctx->in;
    *(vertex_t *)state = ctx->backward ? graph->goal : graph->start;
}

static vertex_t vertex_of(const void *state)
{
    vertex_t v;
    memcpy(&v, state, sizeof v);
    return v;
}

static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct digraph *graph = ctx->in;
    const int *first = graph->first[ctx->backward] + vertex_of(state);
    if (!next_below(cursor, first[1] - first[0], move))
        return false;
    *move = graph->lists[ctx->backward][first[0] + *move];
    return true;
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

const struct model digraph_moves = {.state_size = sizeof(vertex_t),
                                    .root = root,
                                    .next = next,
                                    .apply = cross,
                                    .classify = classify};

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
