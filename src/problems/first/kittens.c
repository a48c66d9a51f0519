/* kittens.c: carry all the kittens in the fewest cable cars. State: each car's load. Move: the car
 * for the next kitten, which may be a new one. Check: 4, 3, 14, 11, 8 and 4 need 3 cars of 20. */
#include "model/inline_dfs.h"
#include "problems/shared/callbacks.h"
#include "shapes/bars.h"
#include "shapes/bounds/gauge.h"
#include "shapes/rods.h"

#include <stdlib.h>

enum { MOST = 18, HEAVIEST = 100000000, CARS_SHOWN = 4 };
enum { TOO_HEAVY = 1, OVER_BEST, HEAVIEST_FIRST };

static const struct rule rules[] = {
    [TOO_HEAVY] = {.id = "too-heavy", .family = FEASIBILITY},
    [OVER_BEST] = {.id = "over-best", .family = OPTIMALITY},
    [HEAVIEST_FIRST] = {.id = "heaviest-first", .family = ORDERING},
};

struct kittens {
    int n, capacity, weights[MOST];
};

struct state {
    int seated, cars, loads[MOST];
};

static void parse(struct reader *in, struct input *input)
{
    struct kittens *kittens = input_add(input);
    kittens->n = read_int(in, "n", 1, MOST);
    kittens->capacity = read_int(in, "capacity", 1, HEAVIEST);
    for (int i = 0; i < kittens->n; i++)
        kittens->weights[i] = read_int(in, "weight", 1, kittens->capacity);
}

static int heavier_first(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct kittens *kittens = instance;
    if (setup->on & RULE(HEAVIEST_FIRST))
        qsort(kittens->weights, (size_t)kittens->n, sizeof(int), heavier_first);
}

static void open_cars(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct kittens *kittens = ctx->in;
    const struct state *s = state;
    uint64_t full = 0;
    for (int car = 0; car < s->cars; car++)
        full |= (uint64_t)(s->loads[car] + kittens->weights[s->seated] > kittens->capacity) << car;
    mask->word[0].todo = (UINT64_C(2) << s->cars) - 1;
    mask->word[0].barred[0] = full;
}

static int prune(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    int cars = MAX(((const struct state *)state)->cars, (int)move + 1);
    return rule_on(ctx, OVER_BEST) && cars >= ctx->best ? OVER_BEST : NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    struct state *s = memcpy(child, parent, sizeof *s);
    s->loads[move] += ((const struct kittens *)ctx->in)->weights[s->seated++];
    s->cars += move == s->cars;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct kittens *kittens = ctx->in;
    const struct state *s = state;
    if (s->seated < kittens->n)
        return UNFINISHED;
    for (int car = 0; car < s->cars; car++)
        if (s->loads[car] > kittens->capacity)
            return FAILED;
    return SOLVED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->cars;
}

static const struct model model;
DFS_SPECIALISE(fast_loop, model)
static const struct model model = {
    .state_size = sizeof(struct state),
    .open_mask = open_cars,
    .mask = {.rules = {TOO_HEAVY}, .stateless = true},
    .prune_move = prune,
    .apply = apply,
    .classify = classify,
    .value = value,
    .bound = bound_adds_nothing,
    .fast_loop = fast_loop,
};

static void random_input(struct rng *rng, int size, struct buf *out)
{
    buf_printf(out, "%d 20\n", size);
    for (int i = 0; i < size; i++)
        buf_printf(out, "%d\n", rng_between(rng, 2, 14));
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct kittens *kittens = scene->ctx->in;
    const struct state *from = scene->from ? scene->from : scene->state;
    int weight = scene->from ? kittens->weights[from->seated] : 0;
    int load = scene->from ? from->loads[scene->event.move] : 0;
    vars_int(vars, "n", kittens->n);
    vars_int(vars, "capacity", kittens->capacity);
    vars_int(vars, "weight", weight);
    vars_int(vars, "load", load);
    vars_int(vars, "sum", load + weight);
    vars_set(vars, "car",
             SAID(load ? "kittens.old-car" : "kittens.new-car", "name",
                  WRITTEN(label_letter, scene->ctx, NULL, scene->event.move)));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct kittens *kittens = scene->ctx->in;
    const struct state *s = scene->state;
    struct bars *cars = picture_bars(picture, MAX(s->cars, 1), kittens->capacity);
    picture_caption(picture, message("kittens.cars"));
    cars->rows = MIN(kittens->n, CARS_SHOWN);
    cars->lettered = true;
    cars->focus = scene->length ? (int)scene->path[scene->length - 1] : 0;
    struct rod *rods = picture_rods(picture, kittens->n);
    picture_aside(picture, message("kittens.waiting"));
    for (int i = 0; i < kittens->n; i++) {
        int weight = kittens->weights[i];
        bool now = i == s->seated - 1 && scene_just_moved(scene), seated = i < s->seated;
        style_t style = now ? style_of_move(scene) : INK_PLAIN;
        if (seated)
            bars_add(cars, (int)scene->path[i], weight, style, BRIEF(weight));
        rods[i] = rod_of(weight, now ? style : seated ? INK_GHOST : INK_PATH, BRIEF(weight));
    }
    picture_gauge(picture, scene);
}

const struct problem problem_kittens = {
    .id = "kittens",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct kittens),
    .parse = parse,
    .prepare = prepare,
    .random = random_input,
    .sizes = {1, 8, MOST},
    .label = label_letter,
    .vars = vars,
    .draw = draw,
};
