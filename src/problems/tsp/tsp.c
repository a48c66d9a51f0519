/* tsp.c: the travelling salesman problem: the shortest closed tour through all the cities.
 * State: the cities visited, and the last one. Move: go to another city (shared/route.c).
 * Large inputs use local search (tour.c). Check: the corners of a 3 by 4 rectangle give 14. */
#include "problems/tsp/tsp.h"

#include <math.h>

enum { TOLL_ROUNDS = 300, TOLL_GRAIN = 1024, TRIAL_WORK = 500000000 };

static const struct rule rules[] = {
    ROUTE_RULES,
    [TOLL_BOUND] = {.id = "toll-bound", .family = BOUNDS, .extra = true},
    [COLD_START] = {.id = "m9-cold-start", .family = MISTAKE},
};

/* In a tour, every city has two edges. So a city's toll goes up if the cheapest tree has more
 * there, and down if it has one, in ever smaller steps. Any tolls give a valid lower bound. */
static void choose_tolls(struct route *route)
{
    const struct route_state root = {.left = bits_below(route->n) - 1};
    double tolls[ROUTE_MOST] = {0}, highest = 0;
    double step_size = route_nearest_bound(route, &root) / route->n / 4;
    for (int round = 0; round < TOLL_ROUNDS; round++) {
        struct route_links links;
        double bound = route_tree_bound(route, &root, tolls, &links);
        if (bound > highest) {
            highest = bound;
            memcpy(route->tolls, tolls, sizeof tolls);
        }
        double rise = ceil(step_size * TOLL_GRAIN) / TOLL_GRAIN; /* keeps every sum exact */
        for (int i = 0; i < links.count; i++) {
            tolls[links.items[i].from] += rise;
            tolls[links.items[i].to] += rise;
        }
        for (int city = 0; city < route->n; city++)
            tolls[city] -= 2 * rise;
        step_size *= 0.98;
    }
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    if (!setup_uses(setup, &engine_dfs))
        return;
    route_prepare(instance, setup, arena);
    choose_tolls(instance);
}

static bool is_small(const void *instance)
{
    return ((const struct route *)instance)->n <= ROUTE_MOST;
}

/* Each step builds a spanning tree or two, which takes time in proportion to n * n. */
static uint64_t trial_steps(const void *instance)
{
    uint64_t n = (uint64_t)((const struct route *)instance)->n;
    return TRIAL_WORK / (n * n);
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int reach = size < 20 ? 30 : 1000;
    buf_printf(out, "DIMENSION: %d\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n", size);
    for (int city = 1; city <= size; city++) {
        int x = rng_between(rng, 0, reach * 3 / 2);
        buf_printf(out, "%d %d %d\n", city, x, rng_between(rng, 0, reach));
    }
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    (setup_uses(scene->ctx->setup, &engine_local) ? tour_vars : route_vars)(scene, vars);
}

static void draw(const struct scene *scene, struct picture *picture)
{
    (setup_uses(scene->ctx->setup, &engine_local) ? tour_draw : route_draw)(scene, picture);
}

#define TREE_RULES (RULE(ROUTE_RULE_END) - 1)

const struct problem problem_tsp = {
    .id = "tsp",
    .kin = "cheese",
    RULES(rules),
    METHODS({
        {DFS(&route_model), .omits = RULE(COLD_START), .suits = is_small,
         .trial_steps = trial_steps},
        {ANNEAL(&tour_model), .omits = TREE_RULES},
        {CLIMB(&tour_model), .omits = ~0U},
        {RANDOM_GREEDY(&tour_model), .omits = ~0U},
    }),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct route),
    .parse = tsp_parse,
    .prepare = prepare,
    .random = random_input,
    .sizes = {3, 8, 100},
    .label = route_label,
    .vars = vars,
    .draw = draw,
    .rank = route_rank,
};
