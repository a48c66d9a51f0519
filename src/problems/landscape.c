/* landscape.c: find the lowest point in a row of heights, seeing only the neighbouring heights.
 * State: a position. Move: a step left or right; the exact search just tries every position.
 * Check: from the 1 in 3 2 1 2 3 4 3 2 0 2, hill climbing stays at 1; annealing mostly finds 0. */
#include "model/local_model.h"
#include "shapes/columns.h"

#include <stdlib.h>

enum { MOST = 10000, HIGHEST = 1000000 };
enum { COLD_START = 1 };

static const struct rule rules[] = {[COLD_START] = {.id = "m9-cold-start", .family = MISTAKE}};

struct landscape {
    int n, start;
    const int *heights;
};

struct state {
    int at;
    bool chosen; /* false only at the root of the exact search */
};

static void parse(struct reader *in, struct input *input)
{
    struct landscape *land = input_add(input);
    land->n = read_int(in, "n", 2, MOST);
    land->start = read_int(in, "start", 1, land->n) - 1;
    int *heights = arena_alloc(&input->arena, (size_t)land->n, sizeof *heights);
    for (int i = 0; i < land->n; i++)
        heights[i] = read_int(in, "height", -HIGHEST, HIGHEST);
    land->heights = heights;
}

static double height(const struct context *ctx, const void *state)
{
    return ((const struct landscape *)ctx->in)->heights[((const struct state *)state)->at];
}

static void root(const struct context *ctx, void *state)
{
    ((struct state *)state)->at = ((const struct landscape *)ctx->in)->start;
}

static void go(const struct context *ctx, void *state, move_t move)
{
    *(struct state *)state = (struct state){(int)move, true};
}

static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    return next_below(cursor, ((const struct landscape *)ctx->in)->n, move);
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    go(ctx, child, move);
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->chosen ? SOLVED : UNFINISHED;
}

static const struct model scan = {.state_size = sizeof(struct state),
                                  .root = root,
                                  .next = next,
                                  .apply = apply,
                                  .classify = classify,
                                  .value = height};

/* A random walk needs about n * n steps to get from one end to the other. */
static struct schedule schedule(const struct context *ctx)
{
    const struct landscape *land = ctx->in;
    int steepest = 1;
    for (int i = 1; i < land->n; i++)
        steepest = MAX(steepest, abs(land->heights[i] - land->heights[i - 1]));
    uint64_t moves = 3 * (uint64_t)land->n * (uint64_t)land->n;
    return (struct schedule){2.5 * steepest, 0.125 * steepest, MIN(moves, 10000000), 1};
}

static void start(const struct context *ctx, struct rng *rng, void *state)
{
    const struct landscape *land = ctx->in;
    go(ctx, state, ctx->limit == 1 ? land->start : rng_between(rng, 0, land->n - 1));
}

static struct proposal propose(const struct context *ctx, const void *state, struct rng *rng,
                               double warmth)
{
    const struct landscape *land = ctx->in;
    int at = ((const struct state *)state)->at;
    bool right = at == 0 || (at < land->n - 1 && rng_between(rng, 0, 1));
    int to = right ? at + 1 : at - 1;
    return (struct proposal){to, land->heights[to] - land->heights[at]};
}

static const struct local_model walk = {.state_size = sizeof(struct state),
                                        .schedule = schedule,
                                        .start = start,
                                        .cost = height,
                                        .propose = propose,
                                        .make = go,
                                        .cold_rule = COLD_START};

/* The slope changes at random, so that there are valleys. */
static void random_input(struct rng *rng, int size, struct buf *out)
{
    buf_printf(out, "%d %d\n", size, rng_between(rng, 1, size));
    for (int i = 0, level = 10, slope = 0; i < size; i++) {
        slope = i % 4 ? slope : rng_between(rng, -2, 2);
        level += slope;
        buf_printf(out, "%d%c", level, i + 1 < size ? ' ' : '\n');
    }
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_add(out, NUM(move + 1));
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct landscape *land = scene->ctx->in;
    const struct state *from = scene->from;
    bool right = from && scene->event.move > from->at;
    vars_int(vars, "n", land->n);
    vars_int(vars, "start", land->start + 1);
    vars_int(vars, "at", ((const struct state *)scene->state)->at + 1);
    vars_set(vars, "change", message(right ? "landscape.right" : "landscape.left"));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct landscape *land = scene->ctx->in;
    const struct state *s = scene->state, *best = scene->outcome->state;
    struct terrain *terrain = picture_terrain(picture, land->heights, land->n);
    style_t style = (style_of_move(scene) & INK_MASK) | BOLD;
    terrain_flag(terrain, s->at, local_unmade(scene) ? INK_PATH | BOLD : style, GLYPH_NODE);
    if (local_unmade(scene))
        terrain_flag(terrain, (int)scene->event.move, style,
                     scene->event.kind == EVENT_REJECT ? GLYPH_CUT : "?");
    if (best)
        terrain_flag(terrain, best->at, INK_GOOD | BOLD, GLYPH_SOLUTION);
    picture_note(picture, INK_PLAIN,
                 SAID("landscape.totals", "height", NUM(land->heights[s->at]), "best",
                      best ? NUM(land->heights[best->at]) : "-"));
}

const struct problem problem_landscape = {
    .id = "landscape",
    RULES(rules),
    METHODS({
        {DFS(&scan), .omits = RULE(COLD_START)},
        {ANNEAL(&walk)},
        {CLIMB(&walk), .omits = RULE(COLD_START)},
    }),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct landscape),
    .parse = parse,
    .random = random_input,
    .sizes = {2, 8, 1000},
    .label = label,
    .vars = vars,
    .draw = draw,
};
