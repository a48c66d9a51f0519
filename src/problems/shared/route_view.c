/* route_view.c: the labels, template values and picture of a partial route. */
#include "problems/shared/route.h"

#include "shapes/bounds/gauge.h"

#include <math.h>

/* Up to this many points, edges show their lengths and the memo is shown as a table. */
enum { FEW_POINTS = 10 };
enum { FEW_TOLLS = 12 }; /* up to this many show their tolls, unless edges show lengths */

/* The memo's table has a row for each set of points visited after the start, and a column for the
 * last of them. */
static bool table_size(const struct context *ctx, int64_t counts[MEMO_AXES])
{
    int n = ((const struct route *)ctx->in)->n;
    counts[MEMO_ROW] = (int64_t)MIN(BIT(n - 1), INT64_MAX);
    counts[MEMO_COLUMN] = n;
    return n + ((const struct route *)ctx->in)->first_number <= FEW_POINTS;
}

static void locate(const struct context *ctx, const void *state, int64_t index[MEMO_AXES])
{
    const struct route_state *s = state;
    index[MEMO_ROW] = (int64_t)((bits_below(((const struct route *)ctx->in)->n) & ~s->left) >> 1);
    index[MEMO_COLUMN] = s->at;
}

static bool state_at(const struct context *ctx, const int64_t index[MEMO_AXES], void *state)
{
    uint64_t visited = (uint64_t)index[MEMO_ROW] << 1 | 1;
    *(struct route_state *)state =
        (struct route_state){.left = bits_below(((const struct route *)ctx->in)->n) & ~visited,
                             .at = (int)index[MEMO_COLUMN]};
    return visited >> index[MEMO_COLUMN] & 1;
}

static void heading(const struct context *ctx, enum memo_axis axis, int64_t index, struct buf *out)
{
    const struct route *route = ctx->in;
    if (index && axis == MEMO_COLUMN)
        route_label(ctx, NULL, index, out);
    for (int point = 1; index && axis == MEMO_ROW && point < route->n; point++)
        buf_add(out, index >> (point - 1) & 1 ? NUM(point + route->first_number) : "·");
}

static void name_key(const struct context *ctx, const uint64_t *key, struct buf *out)
{
    int first = ((const struct route *)ctx->in)->first_number;
    buf_printf(out, "%2d →", (int)key[1] + first);
    for (uint64_t left = key[0]; left; left &= left - 1)
        buf_printf(out, " %d", bits_first(left) + first);
}

const struct memo_layout route_memo_layout = {.name = name_key,
                                              .size = table_size,
                                              .locate = locate,
                                              .state_at = state_at,
                                              .heading = heading,
                                              .value_width = 5};

void route_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_add(out, NUM(move + ((const struct route *)ctx->in)->first_number));
}

void route_rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    const struct route *route = ctx->in;
    const struct route_state *s = state;
    for (move_t cursor = 0, to; route_next(ctx, s, &cursor, &to);)
        ranking_add(ranking,
                    FORMAT("%d→%d", s->at + route->first_number, (int)to + route->first_number),
                    route_distance(route, s->at, (int)to), !ranking->count);
}

void route_add_bound(const struct scene *scene, struct template_vars *vars, const char *name,
                     int rule)
{
    double rest = scene->ctx->setup->method->model.dfs->bound(scene->ctx, scene->state, rule);
    vars_real(vars, name, rest);
    vars_real(vars, FORMAT("with-%s", name), route_value(scene->ctx, scene->state) + rest);
}

void route_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct route *route = scene->ctx->in;
    const struct route_state *s = scene->state, *from = scene->from;
    vars_int(vars, "n", route->n - !route->closed);
    vars_int(vars, "at", s->at + route->first_number);
    vars_int(vars, "left", bits_count(s->left));
    vars_real(vars, "leg", from ? route_distance(route, from->at, (int)scene->event.move) : 0);
    route_add_bound(scene, vars, "nearest", NEAREST_BOUND);
    route_add_bound(scene, vars, "tree", TREE_BOUND);
}

/* Where edges show their lengths, brackets tell a point's number from a length. */
static void draw_point(const struct route *route, struct points *map, int point, style_t style,
                       const char *mark)
{
    points_add(map, route->places[point], style,
               FORMAT(map->labelled ? "%s(%d)" : "%s%d", mark, point + route->first_number));
}

static void draw_edge(const struct route *route, struct points *map, int from, int to,
                      style_t style, enum pen pen)
{
    points_join(map, route->places[from], route->places[to], style, pen);
    if (map->labelled)
        points_label_line(map, REAL(route_distance(route, from, to)));
}

/* Draws the edges that were added up by the bound that made this cut. */
static void draw_bound(const struct scene *scene, struct points *map, struct route_links links)
{
    const struct route *route = scene->ctx->in;
    const struct route_state *s = scene->state;
    int rule = scene_cut_rule(scene);
    enum pen pen = map->detailed ? PEN_SOLID : PEN_DOTTED; /* many dotted lines run together */
    if (rule == TREE_BOUND)
        route_tree_bound(route, s, &links);
    for (int to = 0; to < route->n && rule == NEAREST_BOUND && s->left; to++) {
        int from = 0;
        while (from == to || route_distance(route, to, from) > route->nearest[to])
            from++;
        if (s->left & BIT(to) || (!to && route->closed))
            links.items[links.count++] = (struct route_link){from, to};
    }
    for (int i = 0; i < links.count; i++)
        draw_edge(route, map, links.items[i].from, links.items[i].to, INK_OTHER, pen);
}

/* Marks the unvisited points at which the tree forks, and writes the tolls, rounded. */
static void draw_tolls(const struct route *route, struct points *map, uint64_t left,
                       const struct route_bound_picture *bound)
{
    for (; left && bound->tolls; left &= left - 1) {
        int point = bits_first(left);
        double toll = round(bound->tolls[point]);
        bool forks = bound->forks & BIT(point);
        style_t style = forks ? INK_WARN | ON_DARK | BOLD : ON_DARK;
        if (toll != 0 && route->n <= FEW_TOLLS && !map->labelled)
            points_add(map, route->places[point], style,
                       FORMAT("%d(%+.0f)", point + route->first_number, toll));
        else if (forks)
            draw_point(route, map, point, style, "");
    }
}

static void draw_path(const struct route *route, struct points *map, const move_t *path, int length,
                      style_t style)
{
    for (int i = 0; i < length; i++)
        draw_edge(route, map, i ? (int)path[i - 1] : 0, (int)path[i], style, PEN_SOLID);
    if (route->closed && length && length == route->n - 1)
        draw_edge(route, map, (int)path[length - 1], 0, style, PEN_SOLID);
}

/* Draws the edges that could come next, if they are few enough to be told apart. */
static void draw_choices(const struct scene *scene, struct points *map)
{
    enum { FEW_CHOICES = 4 };
    const struct route_state *s = scene->state;
    if (scene->event.kind == EVENT_CUT || bits_count(s->left) > FEW_CHOICES)
        return;
    for (uint64_t left = s->left; left; left &= left - 1)
        draw_edge(scene->ctx->in, map, s->at, bits_first(left), INK_DIM, PEN_DOTTED);
}

struct points *route_thumbnail(const struct route *route, struct picture *picture)
{
    struct points *map = picture_points(picture, route->places, route->n);
    map->thumbnail = true;
    picture_aside(picture, message("cheese.best"));
    points_number_all(map, INK_PLAIN, route->first_number);
    return map;
}

void route_draw(const struct scene *scene, struct picture *picture,
                struct route_bound_picture bound)
{
    const struct route *route = scene->ctx->in;
    const struct route_state *s = scene->state, *from = scene->from;
    struct points *map = picture_points(picture, route->places, route->n);
    bool solved = scene_is_solved(scene);
    int touched = from ? (int)scene->event.move : s->at;
    map->labelled = route->n <= FEW_POINTS;
    map->detailed = route->closed && !map->labelled;
    draw_bound(scene, map, bound.links);
    draw_choices(scene, map);
    draw_path(route, map, scene->path, scene->length, solved ? INK_GOOD : INK_PATH);
    if (from && !solved)
        draw_edge(route, map, from->at, touched, style_of_move(scene) & INK_MASK,
                  scene->event.kind == EVENT_BACK ? PEN_DOTTED : PEN_SOLID);
    for (int i = route->n; i--;)
        draw_point(route, map, i, s->left & BIT(i) ? ON_DARK : ON_PATH | (i ? 0 : BOLD), "");
    draw_tolls(route, map, s->left, &bound);
    draw_point(route, map, touched, style_of_move(scene) | BOLD,
               scene->event.kind == EVENT_CUT ? GLYPH_CUT : "");
    draw_path(route, route_thumbnail(route, picture), scene->outcome->path, scene->outcome->length,
              INK_GOOD);
    picture_gauge(picture, scene);
}
