/* route_view.c: the labels, template values and picture of a partial route. */
#include "problems/shared/route.h"

#include <math.h>

void route_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_add(out, NUM(move + ((const struct route *)ctx->in)->first_number));
}

void route_rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    const struct route *route = ctx->in;
    const struct route_state *s = state;
    for (move_t cursor = 0, to; route_model.next(ctx, s, &cursor, &to);)
        ranking_add(ranking,
                    FORMAT("%d→%d", s->at + route->first_number, (int)to + route->first_number),
                    route_distance(route, s->at, (int)to), !ranking->count);
}

static void add_bound(struct template_vars *vars, const char *name, double length, double rest)
{
    vars_real(vars, name, rest);
    vars_real(vars, FORMAT("with-%s", name), length + rest);
}

void route_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct route *route = scene->ctx->in;
    const struct route_state *s = scene->state, *from = scene->from;
    struct route_links links;
    vars_int(vars, "n", route->n - !route->closed);
    vars_int(vars, "at", s->at + route->first_number);
    vars_int(vars, "left", bits_count(s->left));
    vars_real(vars, "leg", from ? route_distance(route, from->at, (int)scene->event.move) : 0);
    add_bound(vars, "nearest", s->length, route_nearest_bound(route, s));
    add_bound(vars, "tree", s->length, route_tree_bound(route, s, NULL, &links));
    if (route->closed)
        add_bound(vars, "tolled", s->length,
                  ceil(route_tree_bound(route, s, route->tolls, &links)));
}

/* Draws the edges that were added up by the bound that made this cut. */
static void draw_bound(const struct scene *scene, struct points *map)
{
    const struct route *route = scene->ctx->in;
    const struct route_state *s = scene->state;
    int rule = scene_cut_rule(scene);
    struct route_links links = {0};
    if (rule == TREE_BOUND || rule == TOLL_BOUND)
        route_tree_bound(route, s, rule == TOLL_BOUND ? route->tolls : NULL, &links);
    for (int to = 0; to < route->n && rule == NEAREST_BOUND && s->left; to++) {
        int from = 0;
        while (from == to || route_distance(route, to, from) > route->nearest[to])
            from++;
        if (s->left & BIT(to) || (!to && route->closed))
            links.items[links.count++] = (struct route_link){from, to};
    }
    for (int i = 0; i < links.count; i++)
        points_join(map, route->places[links.items[i].from], route->places[links.items[i].to],
                    INK_CUT | BOLD, PEN_DOTTED);
}

static void draw_path(const struct route *route, struct points *map, const move_t *path, int length,
                      style_t style)
{
    for (int i = 0; i < length; i++)
        points_join(map, route->places[i ? path[i - 1] : 0], route->places[path[i]], style,
                    PEN_SOLID);
    if (route->closed && length && length == route->n - 1)
        points_join(map, route->places[path[length - 1]], route->places[0], style, PEN_SOLID);
}

struct points *route_thumbnail(const struct route *route, struct picture *picture)
{
    struct points *map = picture_points(picture, route->places, route->n);
    map->thumbnail = true;
    picture_aside(picture, message("cheese.best"));
    for (int i = 0; i < route->n; i++)
        points_add(map, route->places[i], INK_PLAIN, NUM(i + route->first_number));
    return map;
}

void route_note(const struct scene *scene, struct picture *picture, double length)
{
    picture_note(picture, INK_PLAIN,
                 SAID("cheese.totals", "length", REAL(length), "best", BEST(scene, "-")));
}

void route_draw(const struct scene *scene, struct picture *picture)
{
    const struct route *route = scene->ctx->in;
    const struct route_state *s = scene->state, *from = scene->from;
    struct points *map = picture_points(picture, route->places, route->n);
    bool solved = scene_is_solved(scene);
    int touched = from ? (int)scene->event.move : s->at;
    draw_bound(scene, map);
    draw_path(route, map, scene->path, scene->length, solved ? INK_GOOD : INK_PATH);
    if (from && !solved)
        points_join(map, route->places[from->at], route->places[touched],
                    style_of_move(scene) & INK_MASK,
                    scene->event.kind == EVENT_BACK ? PEN_DOTTED : PEN_SOLID);
    for (int i = route->n; i--;)
        points_add(map, route->places[i], s->left & BIT(i) ? ON_LIGHT : ON_PATH | (i ? 0 : BOLD),
                   NUM(i + route->first_number));
    points_add(map, route->places[touched], style_of_move(scene) | BOLD,
               FORMAT("%s%d", scene->event.kind == EVENT_CUT ? GLYPH_CUT : "",
                      touched + route->first_number));
    draw_path(route, route_thumbnail(route, picture), scene->outcome->path, scene->outcome->length,
              INK_GOOD);
    route_note(scene, picture, s->length);
}
