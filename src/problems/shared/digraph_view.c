/* digraph_view.c: draws a graph during a frontier search. A large one shows only its vertices. */
#include "problems/shared/digraph.h"

#include "shapes/chips.h"
#include "shapes/network.h"
#include "shapes/wave.h"

enum { TRAIL_SHOWN = 8 };

void digraph_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    vertex_t to;
    digraph_moves.apply(ctx, from, move, &to);
    digraph_name(ctx, &to, out);
}

static struct ripple ripple_of(const struct scene *scene, vertex_t v)
{
    struct ripple ripple = wave_at(scene, &v);
    struct frontier_progress now = frontier_progress(scene);
    if (ripple.backward && now.lists_walks && now.side == FORWARD) /* reached only to find h */
        ripple = (struct ripple){.wave = WAVE_BLANK};
    bool idle = scene->event.kind == EVENT_START || scene->event.kind == EVENT_ROUND ||
                (scene->event.kind == EVENT_DONE && !scene->outcome->state);
    if (!idle && v == *(const vertex_t *)scene->state)
        ripple.wave = WAVE_NOW;
    return ripple;
}

/* The text for a vertex's remaining cost: its h, or its distance in the backward search. */
static const char *remainder_of(const struct scene *scene, vertex_t v, struct arena *arena)
{
    struct frontier_progress now = frontier_progress(scene);
    struct standing back = frontier_standing(scene, BACKWARD, &v);
    if (now.lists_walks || now.two_way)
        return back.status == UNSEEN ? "?" : arena_text(arena, REAL(back.g));
    cost_t h = now.uses_heuristic
                   ? scene->ctx->setup->method->model.frontier->heuristic(scene->ctx, &v)
                   : 0;
    return arena_text(arena, REAL(shown_cost(scene, h)));
}

static void describe_vertex(const struct scene *scene, vertex_t v, struct vertex *vertex,
                            struct arena *arena)
{
    struct frontier_progress now = frontier_progress(scene);
    const struct digraph *graph = scene->ctx->in;
    struct ripple ripple = ripple_of(scene, v);
    const char *g = ripple.has_g && !ripple.backward ? arena_text(arena, REAL(ripple.g)) : "?";
    vertex->style = wave_style(scene, ripple);
    const char *goal = text_stand_in(U'★') ? "@" : "★"; /* in ASCII, * marks the path */
    vertex->mark = ripple.wave ? wave_glyph(scene, ripple.wave) : v == graph->goal ? goal : NULL;
    SET_TEXT(vertex->name, "%s", WRITTEN(digraph_name, scene->ctx, &v));
    SET_TEXT(vertex->values[0], "g=%s", g);
    SET_TEXT(vertex->values[!now.lists_walks], "%c=%s", now.two_way ? 'b' : 'h',
             remainder_of(scene, v, arena));
}

static void draw_small(const struct scene *scene, struct picture *picture)
{
    struct frontier_progress now = frontier_progress(scene);
    const struct digraph *graph = scene->ctx->in;
    struct network *network = picture_network(picture);
    int link_of[NETWORK_LINKS];
    cost_t total = 0;
    for (int i = 0; i < graph->arc_count; i++) {
        const struct arc *arc = &graph->arcs[i];
        struct link *link = &network->links[link_of[i] = network->link_count++];
        *link = (struct link){arc->from, arc->to, arc->paired, "", INK_DIM};
        SET_TEXT(link->label, "%s", REAL(shown_cost(scene, arc->cost)));
        total += arc->cost;
        if (arc->paired)
            link_of[++i] = network->link_count - 1;
    }
    bool solved = scene_is_solved(scene), whole = scene->outcome->state;
    const move_t *path = whole ? scene->outcome->path : scene->path;
    for (int i = whole ? scene->outcome->length : scene->length; i--;)
        network->links[link_of[path[i]]].style = (solved || whole ? INK_GOOD : INK_PATH) | BOLD;
    if (scene->from && !whole)
        network->links[link_of[scene->event.move]].style = (style_of_move(scene) & INK_MASK) | BOLD;
    network->vertex_count = graph->vertex_count;
    network->marked = true;
    network->value_count = !now.lists_walks && (now.uses_heuristic || now.two_way) ? 2 : 1;
    network->value_width = 2 + text_width(REAL(shown_cost(scene, total)));
    network->focus = *(const vertex_t *)scene->state;
    for (vertex_t v = 0; v < graph->vertex_count; v++)
        describe_vertex(scene, v, &network->vertices[v], picture->arena);
}

static void draw_large(const struct scene *scene, struct picture *picture)
{
    const struct digraph *graph = scene->ctx->in;
    struct chips *chips = picture_chips(picture, graph->vertex_count, 5);
    chips->focus = *(const vertex_t *)scene->state;
    for (vertex_t v = 0; v < graph->vertex_count; v++) {
        struct ripple ripple = ripple_of(scene, v);
        chips_set(
            chips, v, wave_style(scene, ripple),
            FORMAT("%s%s", wave_glyph(scene, ripple.wave), WRITTEN(digraph_name, scene->ctx, &v)));
    }
}

static void note_trail(const struct scene *scene, struct picture *picture)
{
    struct trail trail = frontier_trail(scene, picture->arena);
    struct buf text = {0};
    int first = MAX(0, trail.count - TRAIL_SHOWN);
    const char *arrow = frontier_progress(scene).step_side && !scene->outcome->state ? "←" : "→";
    buf_add(&text, first ? "…" : "");
    for (int i = first; i < trail.count; i++) {
        buf_add(&text, i ? arrow : "");
        digraph_name(scene->ctx, trail.states[i], &text);
    }
    picture_note(picture, scene_is_solved(scene) ? INK_GOOD : INK_PATH, buf_text(&text));
    buf_free(&text);
}

void digraph_draw(const struct scene *scene, struct picture *picture)
{
    const struct digraph *graph = scene->ctx->in;
    if (graph->vertex_count <= NETWORK_VERTICES && graph->arc_count <= NETWORK_LINKS)
        draw_small(scene, picture);
    else
        draw_large(scene, picture);
    note_trail(scene, picture);
    picture_note(picture, INK_DIM, message("frontier.legend"));
}
