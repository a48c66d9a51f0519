/* tour.c: local search on whole tours. A move (2-opt) reverses the cities at positions i + 1 to j,
 * which swaps two edges for two others. Greedy inserts each city where it adds the least. */
#include "problems/tsp/tsp.h"

#include "model/inline_local.h"

#include <math.h>

enum { MOVES_PER_PAIR = 250, MOST_MOVES = 32000000 };

/* The edges that a move takes out, and those that it puts in. */
struct swap {
    struct route_link out[2], in[2];
};

static int cities(const struct context *ctx)
{
    return ((const struct route *)ctx->in)->n;
}

static int after(const struct tour *tour, int place)
{
    return tour->city[place + 1 < tour->count ? place + 1 : 0];
}

static struct swap reversal(const struct tour *tour, int i, int j)
{
    int a = tour->city[i], b = after(tour, i), c = tour->city[j], d = after(tour, j);
    return (struct swap){{{a, b}, {c, d}}, {{a, c}, {b, d}}};
}

static struct swap insertion(const struct tour *tour, int i, int city)
{
    int a = tour->count ? tour->city[i] : city, b = tour->count ? after(tour, i) : city;
    return (struct swap){{{a, b}, {city, city}}, {{a, city}, {city, b}}};
}

static double cost_of(const struct route *route, struct swap swap)
{
    double sum = 0;
    for (int k = 0; k < 2; k++)
        sum += route_distance(route, swap.in[k].from, swap.in[k].to) -
               route_distance(route, swap.out[k].from, swap.out[k].to);
    return sum;
}

/* The temperatures follow the mean distance to a city's nearest neighbour, because the edges of a
 * good tour, and so the changes that matter, are about that long. */
static struct schedule schedule(const struct context *ctx)
{
    const struct route *route = ctx->in;
    double edge = 0;
    for (int from = 0; from < route->n; from++) {
        double nearest = INFINITY;
        for (int to = 0; to < route->n; to++)
            if (route_distance(route, from, to) > 0)
                nearest = MIN(nearest, route_distance(route, from, to));
        edge += (isinf(nearest) ? 1 : nearest) / route->n;
    }
    uint64_t moves = MIN(MOVES_PER_PAIR * (uint64_t)route->n * (uint64_t)route->n, MOST_MOVES);
    return (struct schedule){1.5 * edge, edge / 15, moves, MIN(MOST_MOVES / moves, 8)};
}

static void start(const struct context *ctx, struct rng *rng, void *state)
{
    struct tour *tour = state;
    for (; tour->count < cities(ctx); tour->count++) {
        int at = rng_between(rng, 0, tour->count);
        tour->city[tour->count] = tour->city[at];
        tour->city[at] = (uint16_t)tour->count;
    }
}

static double length(const struct context *ctx, const void *state)
{
    const struct tour *tour = state;
    double sum = 0;
    for (int i = 0; i < tour->count; i++)
        sum += route_distance(ctx->in, tour->city[i], after(tour, i));
    return sum;
}

/* Picks two edges that share no city, if the tour has any. */
static struct proposal propose(const struct context *ctx, const void *state, struct rng *rng,
                               double warmth)
{
    int n = cities(ctx), i = rng_between(rng, 0, n - 1);
    int j = i + rng_between(rng, 2, MAX(n - 2, 2));
    j -= j >= n ? n : 0;
    return (struct proposal){(move_t)i * MOST_CITIES + j, cost_of(ctx->in, reversal(state, i, j))};
}

/* Reversing the rest of the ring instead gives the same tour, so the shorter part is reversed. */
static void reverse(const struct context *ctx, void *state, move_t move)
{
    uint16_t *city = ((struct tour *)state)->city;
    int n = cities(ctx), i = (int)(move / MOST_CITIES), j = (int)(move % MOST_CITIES);
    int span = (j - i + n) % n;
    bool inner = 2 * span <= n;
    int left = inner ? i : j, right = inner ? j : i;
    for (int swaps = MIN(span, n - span) / 2; swaps--; right = (right ? right : n) - 1) {
        left = left + 1 < n ? left + 1 : 0;
        uint16_t held = city[left];
        city[left] = city[right];
        city[right] = held;
    }
}

static struct proposal insert(const struct context *ctx, void *state, int city)
{
    struct tour *tour = state;
    int best = 0;
    double least = cost_of(ctx->in, insertion(tour, 0, city));
    for (int i = 1; i < tour->count; i++) {
        double delta = cost_of(ctx->in, insertion(tour, i, city));
        best = delta < least ? i : best;
        least = MIN(delta, least);
    }
    int at = MIN(best + 1, tour->count);
    memmove(tour->city + at + 1, tour->city + at,
            (size_t)(tour->count++ - at) * sizeof *tour->city);
    tour->city[at] = (uint16_t)city;
    return (struct proposal){(move_t)best * MOST_CITIES + city, least};
}

LOCAL_SPECIALISE(fast_loop, tour_model)
const struct local_model tour_model = {
    .state_size = sizeof(struct tour),
    .schedule = schedule,
    .start = start,
    .cost = length,
    .propose = propose,
    .make = reverse,
    .items = cities,
    .place = insert,
    .cold_rule = COLD_START,
    .fast_loop = fast_loop,
};

static struct swap swap_of(const struct scene *scene)
{
    int i = (int)(scene->event.move / MOST_CITIES), j = (int)(scene->event.move % MOST_CITIES);
    if (!scene->from)
        return (struct swap){0};
    return (scene->event.kind == EVENT_PLACE ? insertion : reversal)(scene->from, i, j);
}

#define EDGE(link) FORMAT("%d-%d", (link).from + 1, (link).to + 1)

void tour_vars(const struct scene *scene, struct template_vars *vars)
{
    struct swap swap = swap_of(scene);
    const char *key = scene->event.kind != EVENT_PLACE                ? "tsp.trade"
                      : ((const struct tour *)scene->from)->count < 2 ? "tsp.add"
                                                                      : "tsp.insert";
    vars_int(vars, "n", cities(scene->ctx));
    vars_set(vars, "change",
             SAID(key, "out1", EDGE(swap.out[0]), "out2", EDGE(swap.out[1]), "in1",
                  EDGE(swap.in[0]), "in2", EDGE(swap.in[1]), "city", NUM(swap.in[0].to + 1)));
    vars_set(vars, "move", EDGE(swap.in[0]));
}

static void draw_tour(const struct route *route, struct points *map, const struct tour *tour,
                      style_t style)
{
    for (int i = 0; tour && i < tour->count; i++)
        points_join(map, route->places[tour->city[i]], route->places[after(tour, i)], style,
                    PEN_SOLID);
}

void tour_draw(const struct scene *scene, struct picture *picture)
{
    const struct route *route = scene->ctx->in;
    const struct place *places = route->places;
    struct points *map = picture_points(picture, places, route->n);
    struct swap swap = swap_of(scene);
    style_t style = style_of_move(scene);
    bool unmade = local_unmade(scene), settled = !scene->from && scene_is_solved(scene);
    draw_tour(route, map, scene->state, settled ? INK_GOOD : INK_PATH);
    for (int i = 0; i < route->n; i++)
        points_add(map, places[i], INK_PLAIN | ON_LIGHT, NUM(i + 1));
    /* Edges that are in the tour are solid, and the others are dotted. */
    for (int k = 0; k < 2 && scene->from; k++) {
        struct route_link out = swap.out[k], in = swap.in[k];
        points_join(map, places[out.from], places[out.to], unmade ? INK_OTHER : INK_DIM,
                    unmade ? PEN_SOLID : PEN_DOTTED);
        points_join(map, places[in.from], places[in.to], (style & INK_MASK) | BOLD,
                    unmade ? PEN_DOTTED : PEN_SOLID);
        points_add(map, places[in.from], style, NUM(in.from + 1));
        points_add(map, places[in.to], style, NUM(in.to + 1));
    }
    draw_tour(route, route_thumbnail(route, picture), scene->outcome->state, INK_GOOD);
    route_note(scene, picture, length(scene->ctx, scene->state));
}
