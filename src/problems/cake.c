/* cake.c: the least surface of a cake of given volume, whose layers shrink upwards. π is left out.
 * State: the layers so far, from the bottom. Move: the next layer's radius and height.
 * Check: volume 100 in 2 layers gives 68. */
#include "model/model.h"
#include "shapes/bars.h"
#include "shapes/bounds/gauge.h"
#include "shapes/tiers.h"

#include <math.h>

enum { MOST_VOLUME = 100000, MOST_LAYERS = 25, HEIGHTS = MOST_VOLUME + 1 };
enum { ROOM_ABOVE = 1, TOO_BIG, LEAST_AREA, VOLUME_BOUND, WIDEST_FIRST, TOO_SMALL, NARROW_BOUND };

static const struct rule rules[] = {
    [ROOM_ABOVE] = {.id = "room-above", .family = BOUNDS, .sweeps = true},
    [TOO_BIG] = {.id = "least-volume", .family = FEASIBILITY},
    [LEAST_AREA] = {.id = "least-area", .family = OPTIMALITY},
    [VOLUME_BOUND] = {.id = "volume-bound", .family = OPTIMALITY},
    [WIDEST_FIRST] = {.id = "widest-first", .family = ORDERING},
    [TOO_SMALL] = {.id = "most-volume", .family = FEASIBILITY, .extra = true},
    [NARROW_BOUND] = {.id = "narrow-bound", .family = MISTAKE},
};

struct cake {
    int volume, layers;
};

struct layer {
    int r, h;
};

struct state {
    struct layer top; /* the last layer; at the root, 1 larger than any layer can be */
    int left;         /* layers still to place */
    int rest;         /* the volume that those layers must have in total */
    int area;
};

static void parse(struct reader *in, struct input *input)
{
    struct cake *cake = input_add(input);
    cake->volume = read_int(in, "volume", 1, MOST_VOLUME);
    cake->layers = read_int(in, "layers", 1, MOST_LAYERS);
}

static struct layer layer_of(move_t move)
{
    return (struct layer){(int)(move / HEIGHTS), (int)(move % HEIGHTS)};
}

/* The smallest k layers have r = h = 1, 2, ..., k. */
static int least_volume(int k)
{
    return k * k * (k + 1) * (k + 1) / 4;
}

static int least_area(int k)
{
    return k * (k + 1) * (2 * k + 1) / 3;
}

/* The largest possible layers are each 1 narrower and 1 lower than the one below. */
static int most_volume(const struct state *s)
{
    int volume = 0;
    for (int i = 1; i <= s->left && i < MIN(s->top.r, s->top.h); i++)
        volume += (s->top.r - i) * (s->top.r - i) * (s->top.h - i);
    return volume;
}

/* A side has area 2rh = 2r²h / r, so the sides left total at least this if no r > `radius`. */
static int least_sides(const struct state *s, int radius)
{
    return 2 * s->rest / MAX(radius, 1);
}

static void root(const struct context *ctx, void *state)
{
    const struct cake *cake = ctx->in;
    *(struct state *)state = (struct state){
        {(int)sqrt(cake->volume) + 1, cake->volume + 1}, cake->layers, cake->volume, 0};
}

static int widest(const struct state *s)
{
    return MIN(s->top.r - 1, (int)sqrt(s->rest));
}

static int tallest(const struct state *s, int r)
{
    return MIN(s->top.h - 1, s->rest / (r * r));
}

/* Offers every layer that is smaller than the top one and fits in the remaining volume. The cursor
 * counts the radii and heights tried, so it works for either order. Of the layers of one radius
 * that ROOM_ABOVE cuts, only one is offered, and its cut stands for them all. */
static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct state *s = state;
    struct layer *tried = cursor;
    bool descending = rule_on(ctx, WIDEST_FIRST);
    for (int radii = widest(s); tried->r < radii; *tried = (struct layer){tried->r + 1, 0}) {
        int r = descending ? radii - tried->r : tried->r + 1, heights = tallest(s, r);
        if (tried->h >= heights)
            continue;
        int h = descending ? heights - tried->h : tried->h + 1;
        tried->h++;
        if (rule_on(ctx, ROOM_ABOVE) && MIN(r, h) < s->left)
            tried->h = descending || r < s->left ? heights : s->left - 1;
        *move = (move_t)r * HEIGHTS + h;
        return true;
    }
    return false;
}

/* Seen from above, the tops of all layers add up to the bottom layer's, so only that is counted. */
static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct state *s = parent;
    struct layer l = layer_of(move);
    *(struct state *)child = (struct state){l, s->left - 1, s->rest - l.r * l.r * l.h,
                                            (s->area ? s->area : l.r * l.r) + 2 * l.r * l.h};
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct state *s = child;
    if (rule_on(ctx, ROOM_ABOVE) && MIN(s->top.r, s->top.h) <= s->left)
        return ROOM_ABOVE; /* each layer above must be at least 1 narrower and 1 lower */
    if (rule_on(ctx, TOO_BIG) && least_volume(s->left) > s->rest)
        return TOO_BIG;
    if (rule_on(ctx, LEAST_AREA) && s->area + least_area(s->left) >= ctx->best)
        return LEAST_AREA;
    if (rule_on(ctx, VOLUME_BOUND) && s->area + least_sides(s, s->top.r) >= ctx->best)
        return VOLUME_BOUND;
    if (rule_on(ctx, NARROW_BOUND) && s->area + least_sides(s, s->left) >= ctx->best)
        return NARROW_BOUND;
    return rule_on(ctx, TOO_SMALL) && most_volume(s) < s->rest ? TOO_SMALL : NO_RULE;
}

static double bound(const struct context *ctx, const void *state, int rule)
{
    const struct state *s = state;
    if (rule == VOLUME_BOUND || rule == NARROW_BOUND)
        return least_sides(s, rule == VOLUME_BOUND ? s->top.r : s->left);
    return rule == LEAST_AREA ? (double)least_area(s->left) : NAN;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    return s->left ? UNFINISHED : s->rest ? FAILED : SOLVED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->area;
}

static const struct model model = {
    .state_size = sizeof(struct state),
    .cursor_size = sizeof(struct layer),
    .root = root,
    .next = next,
    .apply = apply,
    .prune_child = prune_child,
    .classify = classify,
    .value = value,
    .bound = bound,
};

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int volume = rng_between(rng, (size * size + 1) / 2, size * size), most = 1;
    while (least_volume(most + 1) <= volume)
        most++;
    buf_printf(out, "%d\n%d\n", volume, rng_between(rng, MIN(most, 2), most));
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_printf(out, "r%dh%d", layer_of(move).r, layer_of(move).h);
}

static void rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    const struct state *s = state;
    struct layer cursor = {0, 0};
    for (move_t move; s->left && next(ctx, s, &cursor, &move); cursor.h = HEIGHTS) {
        int r = layer_of(move).r;
        ranking_add(ranking, FORMAT("r = %d, h ≤ %d", r, tallest(s, r)), r, !ranking->count);
    }
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct cake *cake = scene->ctx->in;
    const struct state *s = scene->state;
    struct layer moved = scene->from ? layer_of(scene->event.move) : s->top;
    int used = cake->volume - s->rest;
    vars_int(vars, "volume", cake->volume);
    vars_int(vars, "layers", cake->layers);
    vars_int(vars, "radius", moved.r);
    vars_int(vars, "height", moved.h);
    vars_int(vars, "left", s->left);
    vars_int(vars, "used", used);
    vars_int(vars, "rest", s->rest);
    vars_int(vars, "area", s->area);
    vars_int(vars, "least-volume", least_volume(s->left));
    vars_int(vars, "with-least-volume", used + least_volume(s->left));
    vars_int(vars, "most-volume", scene->length ? most_volume(s) : cake->volume);
    vars_int(vars, "least-area", least_area(s->left));
    vars_int(vars, "with-least-area", s->area + least_area(s->left));
    vars_int(vars, "with-sides", s->area + least_sides(s, s->top.r));
    vars_int(vars, "narrowest", MAX(s->left, 1));
    vars_int(vars, "with-narrow", s->area + least_sides(s, s->left));
}

/* The layers still to come are drawn at their smallest, as TOO_BIG and LEAST_AREA assume. */
static void draw(const struct scene *scene, struct picture *picture)
{
    const struct cake *cake = scene->ctx->in;
    const struct state *s = scene->state;
    int scale = MIN((int)sqrt(cake->volume), (int)cbrt(cake->volume) + 2);
    struct tiers *tiers = picture_tiers(picture, cake->layers, scale, 8);
    tiers->iced = true;
    tiers->candle = scene_is_solved(scene);
    tiers->focus = scene->length;
    struct bars *bars = picture_bars(picture, 1, cake->volume);
    picture_caption(picture, message("cake.filled"));
    for (int i = 0; i < scene->length; i++) {
        struct layer l = layer_of(scene->path[i]);
        bool fresh = i == scene->length - 1 && scene_just_moved(scene);
        style_t style = fresh || tiers->candle ? style_of_move(scene) : INK_PLAIN;
        tiers_set(tiers, i, l.r, l.h, style, FORMAT("r%d h%d", l.r, l.h));
        bars_add(bars, 0, l.r * l.r * l.h, style, NUM(l.r * l.r * l.h));
    }
    for (int k = s->left; k; k--)
        tiers_set(tiers, cake->layers - k, k, k, INK_GHOST, "?");
    picture_gauge(picture, scene);
}

const struct problem problem_cake = {
    .id = "cake",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct cake),
    .parse = parse,
    .no_answer = "0",
    .random = random_input,
    .sizes = {1, 16, 141},
    .label = label,
    .vars = vars,
    .draw = draw,
    .rank = rank,
};
