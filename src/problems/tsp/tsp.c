/* tsp.c: the travelling salesman problem: the shortest closed tour through all the cities.
 * State: the cities visited, and the last one. Move: go to another city (exact.c). Large inputs
 * use local search (tour.c, iterated.c). Check: the corners of a 3 by 4 rectangle give 14. */
#include "problems/tsp/tsp.h"

enum { TRIAL_WORK = 500000000 };

static const struct rule rules[] = {
    ROUTE_RULES,
    [TOLL_BOUND] = {.id = "toll-bound", .family = BOUNDS, .extra = true},
    [NEW_TOLLS] = {.id = "new-tolls", .family = BOUNDS, .extra = true},
    [GOOD_TOUR_FIRST] = {.id = "good-tour-first", .family = ORDERING, .extra = true},
    [NEAREST_START] = {.id = "nearest-start", .family = ORDERING, .extra = true},
    [NEIGHBOURS] = {.id = "neighbours", .family = ORDERING, .extra = true},
    [CHAINS] = {.id = "chains", .family = ORDERING, .extra = true},
    [CHANGED_ONLY] = {.id = "changed-only", .family = ORDERING, .extra = true},
    [NEAR_KICKS] = {.id = "near-kicks", .family = ORDERING, .extra = true},
    [COLD_START] = {.id = "m9-cold-start", .family = MISTAKE},
};

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    if (setup_uses(setup, &engine_dfs))
        exact_prepare(instance, setup, arena);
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

/* Annealing is the easier to follow on the screen, but `solve` wants the shorter tour. */
static uint64_t no_trial(const void *instance)
{
    return 0;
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
    (setup_uses(scene->ctx->setup, &engine_local) ? tour_vars : exact_vars)(scene, vars);
}

static void draw(const struct scene *scene, struct picture *picture)
{
    (setup_uses(scene->ctx->setup, &engine_local) ? tour_draw : exact_draw)(scene, picture);
}

#define EXACT_RULES (RULE(EXACT_RULE_END) - 1)
#define MOVE_RULES (RULE(NEAREST_START) | RULE(NEIGHBOURS))

const struct problem problem_tsp = {
    .id = "tsp",
    .kin = "cheese",
    RULES(rules),
    METHODS({
        {DFS(&exact_model), .omits = ~EXACT_RULES, .suits = is_small, .trial_steps = trial_steps},
        {ANNEAL(&tour_model), .omits = ~(MOVE_RULES | RULE(COLD_START)), .trial_steps = no_trial},
        {ILS(&iterated_model), .omits = EXACT_RULES | RULE(COLD_START)},
        {CLIMB(&tour_model), .omits = ~MOVE_RULES},
        {RANDOM_GREEDY(&tour_model), .omits = ~0U},
    }),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct cities),
    .parse = tsp_parse,
    .prepare = prepare,
    .random = random_input,
    .sizes = {3, 8, 200},
    .label = route_label,
    .vars = vars,
    .draw = draw,
    .rank = route_rank,
};
