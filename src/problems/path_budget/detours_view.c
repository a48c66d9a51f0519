/* detours_view.c: a graph with the extra cost of each arc, and a walk as its list of detours. */
#include "problems/path_budget/detours.h"

#include "base/messages.h"
#include "model/frontier_model.h"
#include "shapes/chips.h"
#include "shapes/network.h"

#include <stdio.h>

enum { LISTED = 8 };

void detours_name(const struct context *ctx, const void *state, struct buf *out)
{
    const struct detoured *map = ctx->in;
    int32_t node = *(const int32_t *)state;
    if (node <= DETOUR_NONE) {
        buf_add(out, node == DETOUR_ROOT ? "·" : message("path-budget.shortest"));
        return;
    }
    const struct arc *arc = &map->graph.arcs[map->detours[node].arc];
    buf_printf(out, "%d→%d", arc->from + 1, arc->to + 1);
}

/* The arcs of the scene's detours, in the order walked; returns how many. */
static int list_detours(const struct scene *scene, int *arcs)
{
    const struct detour *detours = ((const struct detoured *)scene->ctx->in)->detours;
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
    const struct detoured *map = scene->ctx->in;
    const struct digraph *graph = &map->graph;
    struct network *network = picture_network(picture);
    network->vertex_count = graph->vertex_count;
    network->link_count = graph->arc_count;
    network->value_count = 1;
    for (vertex_t v = 0; v < graph->vertex_count; v++) {
        struct vertex *vertex = &network->vertices[v];
        double h = shown_cost(scene, map->distances[v]);
        snprintf(vertex->name, sizeof vertex->name, "%d", v + 1);
        snprintf(vertex->values[0], sizeof vertex->values[0], "h=%s",
                 map->distances[v] == NO_COST ? "∞" : REAL(h));
        network->value_width = MAX(network->value_width, text_width(vertex->values[0]));
    }
    for (int i = 0; i < graph->arc_count; i++) {
        struct link *link = &network->links[i];
        *link = (struct link){graph->arcs[i].from, graph->arcs[i].to, false, "", INK_DIM};
        snprintf(link->label, sizeof link->label, "%s", extra_text(scene, i, picture->arena));
    }
    for (vertex_t v = graph->start, taken = 0; scene->length && v != graph->goal;) {
        bool detour = taken < count && graph->arcs[arcs[taken]].from == v;
        int arc = detour ? arcs[taken++] : map->ways[v];
        network->links[arc].style = (detour ? style_of_move(scene) & INK_MASK : INK_PATH) | BOLD;
        v = graph->arcs[arc].to;
    }
}

void detours_draw(const struct scene *scene, struct picture *picture)
{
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
