/* cheese.c: a mouse starts at the origin, and must eat every piece of cheese by the shortest route.
 * State: the pieces eaten, and the last one. Move: go to another piece (shared/route.c).
 * Check: pieces at 1, -2 and 5 on a line take 9, where going to the nearest first takes 11. */
#include "problems/shared/route.h"

#include "shapes/picture.h"

#include <math.h>

enum { MOST = 30, FARTHEST = 10000 };
enum { REVERSE_SHORTER = ROUTE_RULE_END };

static const struct rule rules[] = {
    ROUTE_RULES,
    [REVERSE_SHORTER] = {.id = "reverse-shorter", .family = OPTIMALITY, .extra = true},
};

struct trail {
    struct route_state route;
    uint8_t eaten, points[MOST + 1]; /* the start, and then each piece eaten */
};

/* A shorter way to the same state: go from `before` to the present point, walk the route backwards
 * as far as `turn`, and go on from there. */
struct reversal {
    int before, turn;
    double saving; /* 0 if there is no such way */
};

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

static struct reversal find_reversal(const struct route *route, const struct trail *s, int to)
{
    int at = s->route.at;
    for (int i = s->eaten - 1; i > 0; i--) {
        int before = s->points[i - 1], turn = s->points[i];
        double saving = route_distance(route, before, turn) + route_distance(route, at, to) -
                        route_distance(route, at, before) - route_distance(route, to, turn);
        if (saving > 0)
            return (struct reversal){before, turn, saving};
    }
    return (struct reversal){0};
}

/* Every part of a shortest route is itself shortest, so this keeps them all. It waits for a first
 * solution, since it would otherwise delay that, and with it every bound. */
static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    bool cut = rule_on(ctx, REVERSE_SHORTER) && isfinite(ctx->best) &&
               find_reversal(ctx->in, state, (int)move).saving > 0;
    return cut ? REVERSE_SHORTER : NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    struct trail *s = memcpy(child, parent, sizeof *s);
    route_apply(ctx, parent, move, &s->route);
    s->points[++s->eaten] = (uint8_t)move;
}

static const struct model model = {
    ROUTE_MODEL,          .state_size = sizeof(struct trail),
    .root = route_root,   .prune_move = prune_move,
    .apply = apply,       .prune_child = route_prune_child,
    .bound = route_bound,
};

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

static struct reversal reversal_of(const struct scene *scene)
{
    return scene_cut_rule(scene) == REVERSE_SHORTER
               ? find_reversal(scene->ctx->in, scene->from, (int)scene->event.move)
               : (struct reversal){0};
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct route_state *from = scene->from ? scene->from : scene->state;
    struct reversal reversal = reversal_of(scene);
    route_vars(scene, vars);
    vars_int(vars, "previous", from->at);
    vars_int(vars, "turn", reversal.turn);
    vars_real(vars, "saving", reversal.saving);
}

/* At a cut by REVERSE_SHORTER, the two edges of the shorter way are dotted. */
static void draw(const struct scene *scene, struct picture *picture)
{
    const struct route_state *from = scene->from;
    struct reversal reversal = reversal_of(scene);
    struct route_bound_picture other = {0};
    if (from && reversal.saving > 0)
        other.links = (struct route_links){
            2, {{reversal.before, from->at}, {reversal.turn, (int)scene->event.move}}};
    route_draw(scene, picture, other);
    double length = route_value(scene->ctx, scene->state);
    if (other.links.count)
        picture_note(picture, INK_CUT | BOLD,
                     SAID("cheese.reversed", "length", REAL(length), "shorter",
                          REAL(length - reversal.saving)));
}

const struct problem problem_cheese = {
    .id = "cheese",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_BEST,
    .countable = true,
    .instance_size = sizeof(struct route),
    .parse = parse,
    .prepare = route_prepare,
    .answer = answer,
    .random = random_input,
    .sizes = {1, 7, 15},
    .label = route_label,
    .vars = vars,
    .draw = draw,
    .rank = route_rank,
};
