/* cheese.c: a mouse starts at the origin, and must eat every piece of cheese by the shortest route.
 * State: the pieces eaten, and the last one. Move: go to another piece (shared/route.c).
 * Check: pieces at 1, -2 and 5 on a line take 9, where going to the nearest first takes 11. */
#include "problems/shared/route.h"

#include <math.h>

enum { MOST = 30, FARTHEST = 10000 };

static const struct rule rules[] = {ROUTE_RULES};

static void parse(struct reader *in, struct input *input)
{
    struct route *route = input_add(input);
    route->n = read_int(in, "n", 1, MOST) + 1;
    size_t n = (size_t)route->n;
    struct place *places = arena_alloc(&input->arena, n, sizeof *places);
    double *distances = arena_alloc(&input->arena, n * n, sizeof *distances);
    for (size_t i = 1; i < n; i++) {
        places[i].x = read_real(in, "x", -FARTHEST, FARTHEST);
        places[i].y = read_real(in, "y", -FARTHEST, FARTHEST);
    }
    for (size_t i = 0; i < n * n; i++) {
        double dx = places[i / n].x - places[i % n].x, dy = places[i / n].y - places[i % n].y;
        distances[i] = round(sqrt(dx * dx + dy * dy) * 0x1p30) * 0x1p-30;
    }
    route->places = places;
    route->distances = distances;
}

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    buf_printf(out, "%.2f\n", outcome->value);
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int reach = size < 10 ? 9 : 200;
    buf_printf(out, "%d\n", size);
    for (int i = 0; i < 2 * size; i++)
        buf_printf(out, "%d%c", rng_between(rng, -reach, reach), i % 2 ? '\n' : ' ');
}

const struct problem problem_cheese = {
    .id = "cheese",
    RULES(rules),
    METHODS({{DFS(&route_model)}}),
    .goal = GOAL_BEST,
    .countable = true,
    .instance_size = sizeof(struct route),
    .parse = parse,
    .prepare = route_prepare,
    .answer = answer,
    .random = random_input,
    .sizes = {1, 7, 15},
    .label = route_label,
    .vars = route_vars,
    .draw = route_draw,
    .rank = route_rank,
};
