/* tour_view.c: the template values and the picture of a step of local search. */
#include "problems/tsp/iterated.h"

enum { MOST_NAMED = 5, MOST_MARKED = 150 /* cities of the queue */ };

static bool is_iterated(const struct scene *scene)
{
    return scene->ctx->setup->method->algorithm == &algorithm_ils;
}

static bool has_trade(const struct scene *scene)
{
    return scene->from && (!is_iterated(scene) || scene->event.kind == EVENT_RELINK);
}

/* In a link of a chain, the second new edge is the one that closes the tour. */
static struct trade trade_of(const struct scene *scene)
{
    if (!has_trade(scene))
        return (struct trade){0};
    struct trade trade =
        tour_trade_of(scene->from, scene->event.move, scene->event.kind == EVENT_PLACE);
    if (is_iterated(scene) && trade.in[0].from == repairs_of(scene->state)->chain.base)
        return (struct trade){{trade.out[0], trade.out[1]}, {trade.in[1], trade.in[0]}};
    return trade;
}

static const char *change_key(const struct scene *scene)
{
    if (scene->event.kind == EVENT_PLACE)
        return ((const struct tour *)scene->from)->count < 2 ? "tsp.add" : "tsp.insert";
    if (!is_iterated(scene))
        return "tsp.trade";
    if (scene->event.kind == EVENT_UPHILL)
        return "tsp.bridge";
    if (scene->event.kind == EVENT_FAIL)
        return rule_on(scene->ctx, CHAINS) ? "tsp.no-chain" : "tsp.no-move";
    return repairs_of(scene->state)->chain.count > 1 ? "tsp.link" : "tsp.trade-at";
}

#define EDGE(link) FORMAT("%d-%d", (link).from + 1, (link).to + 1)

void tour_vars(const struct scene *scene, struct template_vars *vars)
{
    static const struct repairs none;
    const struct repairs *repairs = is_iterated(scene) ? repairs_of(scene->state) : &none;
    struct trade trade = trade_of(scene);
    int city = is_iterated(scene) ? repairs->chain.base : trade.in[0].to;
    vars_int(vars, "n", ((const struct route *)scene->ctx->in)->n);
    vars_int(vars, "city", city + 1);
    vars_int(vars, "link", repairs->made);
    vars_int(vars, "links", repairs->chain.count);
    vars_int(vars, "waiting", repairs->waiting);
    vars_set(vars, "change",
             SAID(change_key(scene), "out1", EDGE(trade.out[0]), "out2", EDGE(trade.out[1]), "in1",
                  EDGE(trade.in[0]), "in2", EDGE(trade.in[1]), "city", NUM(city + 1), "link",
                  NUM(repairs->made), "links", NUM(repairs->chain.count)));
    vars_set(vars, "move", has_trade(scene) ? EDGE(trade.in[0]) : "");
}

static void draw_edge(struct points *map, struct route_link edge, style_t style, enum pen pen)
{
    points_join(map, map->places[edge.from], map->places[edge.to], style, pen);
}

static void draw_city(struct points *map, int city, style_t style)
{
    points_add(map, map->places[city], style, NUM(city + 1));
}

/* Edges that are in the tour are solid, and the others are dotted. */
static void draw_new_edge(const struct scene *scene, struct points *map, struct route_link edge,
                          bool made)
{
    style_t style = style_of_move(scene);
    draw_edge(map, edge, (style & INK_MASK) | BOLD, made ? PEN_SOLID : PEN_DOTTED);
    draw_city(map, edge.from, style);
    draw_city(map, edge.to, style);
    map->focus = map->places[edge.from];
}

static void draw_trade(const struct scene *scene, struct points *map)
{
    struct trade trade = trade_of(scene);
    bool unmade = local_unmade(scene);
    for (int k = 0; k < 2; k++) {
        draw_edge(map, trade.out[k], unmade ? INK_OTHER : INK_DIM, unmade ? PEN_SOLID : PEN_DOTTED);
        draw_new_edge(scene, map, trade.in[k], !unmade);
    }
}

/* Draws the edges that a kick has changed, or those that undoing it has. */
static void draw_difference(const struct scene *scene, struct points *map)
{
    const struct tour *before = scene->from, *now = scene->state;
    bool undone = scene->event.kind == EVENT_REJECT;
    for (int i = 0; i < now->count; i++) {
        struct route_link out = {before->city[i], tour_after(before, i)};
        struct route_link in = {now->city[i], tour_after(now, i)};
        if (!tour_joins(now, out.from, out.to))
            draw_edge(map, out, undone ? INK_CUT : INK_DIM, PEN_DOTTED);
        if (tour_joins(before, in.from, in.to))
            continue;
        if (undone)
            draw_edge(map, in, INK_OTHER, PEN_SOLID);
        else
            draw_new_edge(scene, map, in, true);
    }
}

/* Marks the cities that wait in the queue, and the one that the repair is working from. */
static void draw_repairs(const struct scene *scene, struct points *map, struct buf *queue)
{
    const struct tour *tour = scene->state;
    const struct repairs *repairs = repairs_of(tour);
    enum event_kind kind = scene->event.kind;
    for (int i = 0; i < MIN(repairs->waiting, MOST_MARKED); i++) {
        int city = repairs->queue[(repairs->first + i) % tour->count];
        draw_city(map, city, INK_OTHER | ON_OTHER);
        if (i <= MOST_NAMED)
            buf_add(queue, i < MOST_NAMED ? FORMAT(" %d", city + 1) : " …");
    }
    if (kind == EVENT_RELINK)
        draw_trade(scene, map);
    if (scene->from && kind != EVENT_UPHILL)
        map->focus = map->places[repairs_of(scene->from)->chain.base];
    if (kind == EVENT_RELINK || kind == EVENT_FAIL) {
        draw_city(map, repairs->chain.base, style_of_move(scene) | UNDERLINE);
        map->focus = map->places[repairs->chain.base];
    }
    if (scene->from && (kind == EVENT_UPHILL || kind == EVENT_REJECT))
        draw_difference(scene, map);
}

/* Marks the list from which one of the trade's new edges was picked. */
static void draw_neighbours(const struct scene *scene, struct points *map, struct picture *picture)
{
    const struct cities *cities = scene->ctx->in;
    struct trade trade = trade_of(scene);
    for (int k = 0; k < 2; k++) {
        const struct neighbours *list = &cities->neighbours[trade.in[k].from];
        bool is_listed = false;
        for (int i = 0; i < list->count; i++)
            is_listed |= list->items[i].city == trade.in[k].to;
        if (!is_listed)
            continue;
        for (int i = 0; i < list->count; i++)
            points_add(map, map->places[list->items[i].city], INK_PLAIN | BOLD, "●");
        picture_note(picture, INK_PLAIN | BOLD,
                     SAID("tsp.neighbours-of", "city", NUM(trade.in[k].from + 1)));
        return;
    }
}

/* Marks the edges of a greedy start that went back for cities left behind. */
static void draw_long_edges(const struct scene *scene, struct points *map)
{
    enum { TIMES_THE_MEAN = 2 };
    const struct tour *tour = scene->state;
    double least = TIMES_THE_MEAN * tour_length(scene->ctx, tour) / tour->count;
    for (int i = 0; i < tour->count; i++) {
        struct route_link edge = {tour->city[i], tour_after(tour, i)};
        if ((double)distance(scene->ctx->in, edge.from, edge.to) > least)
            draw_edge(map, edge, INK_WARN | BOLD, PEN_SOLID);
    }
}

void tour_draw(const struct scene *scene, struct picture *picture)
{
    const struct route *route = scene->ctx->in;
    const struct tour *tour = scene->state, *best = scene->outcome->state;
    struct points *map = picture_points(picture, route->places, route->n);
    bool fills = points_fill_picture(map, picture);
    struct buf queue = {0};
    bool settled = !scene->from && scene_is_solved(scene);
    points_ring(map, tour->city, tour->count, settled ? INK_GOOD : INK_PATH);
    points_number_all(map, INK_PLAIN | ON_LIGHT, 1);
    if (!is_iterated(scene) && scene->from && rule_on(scene->ctx, NEIGHBOURS))
        draw_neighbours(scene, map, picture);
    if (is_iterated(scene))
        draw_repairs(scene, map, &queue);
    else if (scene->from)
        draw_trade(scene, map);
    else if (scene->event.kind == EVENT_ROUND && rule_on(scene->ctx, NEAREST_START))
        draw_long_edges(scene, map);
    if (!fills && !is_iterated(scene)) {
        struct points *thumbnail = route_thumbnail(route, picture);
        if (best)
            points_ring(thumbnail, best->city, best->count, INK_GOOD);
    }
    picture_note(picture, INK_PLAIN,
                 SAID(is_iterated(scene) ? "tsp.totals-saved" : "tsp.totals", "length",
                      REAL(tour_length(scene->ctx, tour)), "best", BEST(scene, "-")));
    if (is_iterated(scene))
        picture_note(picture, INK_OTHER,
                     SAID(queue.length ? "tsp.queue" : "tsp.no-queue", "cities", buf_text(&queue)));
    buf_free(&queue);
}
