#include "problems/path_budget/detours.h"

#include <stdlib.h>

struct pool {
    struct detour *nodes;
    size_t count, room;
};

cost_t detour_extra(const struct detour_map *map, int arc)
{
    const struct arc *a = &map->graph.arcs[arc];
    if (a->from == map->graph.goal || map->distances[a->to] == NO_COST)
        return NO_COST;
    return a->cost + map->distances[a->to] - map->distances[a->from];
}

static int32_t add_node(struct pool *pool, struct detour node)
{
    RESERVE(pool->nodes, pool->room, pool->count + 1);
    pool->nodes[pool->count] = node;
    return (int32_t)pool->count++;
}

static int by_extra(const void *left, const void *right)
{
    const struct detour *a = left, *b = right;
    return a->extra == b->extra ? a->arc - b->arc : a->extra < b->extra ? -1 : 1;
}

/* Builds the heap of the detours that start at `v`. A sorted list is a heap in which each node has
 * only one child, so the search pushes fewer walks that it will never pop. */
static int32_t own_heap(const struct detour_map *map, vertex_t v, struct pool *pool)
{
    const struct digraph *graph = &map->graph;
    int32_t first = (int32_t)pool->count, count = 0;
    for (int i = graph->first[FORWARD][v]; i < graph->first[FORWARD][v + 1]; i++) {
        int arc = graph->lists[FORWARD][i];
        if (arc == map->ways[v] || detour_extra(map, arc) == NO_COST)
            continue;
        add_node(pool, (struct detour){.extra = detour_extra(map, arc), .arc = arc});
        count++;
    }
    qsort(pool->nodes + first, (size_t)count, sizeof *pool->nodes, by_extra);
    for (int32_t i = count; i--;) {
        struct detour *node = &pool->nodes[first + i];
        node->next[DETOUR_LEFT] = i + 1 < count ? first + i + 1 : 0;
        node->rank = 1;
    }
    return count ? first : 0;
}

/* Merges two leftist heaps. It copies the nodes that it would change, so both stay valid. */
static int32_t merge(struct pool *pool, int32_t a, int32_t b)
{
    if (!a || !b)
        return a + b;
    if (pool->nodes[b].extra < pool->nodes[a].extra)
        return merge(pool, b, a);
    struct detour top = pool->nodes[a];
    int32_t left = top.next[DETOUR_LEFT], right = merge(pool, top.next[DETOUR_RIGHT], b);
    bool swaps = pool->nodes[left].rank < pool->nodes[right].rank;
    top.next[DETOUR_LEFT] = swaps ? right : left;
    top.next[DETOUR_RIGHT] = swaps ? left : right;
    top.rank = pool->nodes[top.next[DETOUR_RIGHT]].rank + 1;
    return add_node(pool, top);
}

void detours_build(struct detour_map *map, struct arena *arena)
{
    const struct digraph *graph = &map->graph;
    size_t n = (size_t)graph->vertex_count;
    vertex_t *order = xcalloc(n, sizeof *order);
    int32_t *heaps = xcalloc(n, sizeof *heaps);
    struct pool pool = {0};
    map->distances = arena_alloc(arena, n, sizeof *map->distances);
    map->ways = arena_alloc(arena, n, sizeof *map->ways);
    int reached = digraph_distances(graph, map->distances, map->ways, order);
    cost_t shortest = map->distances[graph->start];
    add_node(&pool, (struct detour){.next[DETOUR_ADD] = shortest == NO_COST ? 0 : DETOUR_NONE});
    add_node(&pool, (struct detour){.extra = shortest});
    for (int i = 1; i < reached; i++) {
        vertex_t v = order[i];
        heaps[v] = merge(&pool, own_heap(map, v, &pool), heaps[graph->arcs[map->ways[v]].to]);
    }
    pool.nodes[DETOUR_NONE].next[DETOUR_ADD] = heaps[graph->start];
    for (size_t i = DETOUR_NONE + 1; i < pool.count; i++)
        pool.nodes[i].next[DETOUR_ADD] = heaps[graph->arcs[pool.nodes[i].arc].to];
    map->detours = arena_alloc(arena, pool.count, sizeof *pool.nodes);
    memcpy(map->detours, pool.nodes, pool.count * sizeof *pool.nodes);
    free(pool.nodes);
    free(heaps);
    free(order);
}
