/* balance.c: weights hang through holes in a table, on strings that are tied in one knot. The knot
 * comes to rest where the sum of weight times distance is least.
 * State: the knot's position. Move: a jump, which gets shorter as the temperature falls.
 * Check: a weight as heavy as all the others together pulls the knot onto its own hole. */
#include "problems/balance/balance.h"

#include "model/local_model.h"

#include <math.h>

enum { MOST = 10000, FARTHEST = 100000, HEAVIEST = 10000 };
enum { AIM_PULL, AIM_BLIND };

/* A move is an offset. If dx is infinite, dy is instead the number of a hole to land on. */
struct jump {
    float dx, dy;
};

static void parse(struct reader *in, struct input *input)
{
    struct table *table = input_add(input);
    table->n = read_int(in, "n", 1, MOST);
    struct place *holes = arena_alloc(&input->arena, (size_t)table->n, sizeof *holes);
    double *weights = arena_alloc(&input->arena, (size_t)table->n, sizeof *weights);
    table->span = 1;
    for (int i = 0; i < table->n; i++) {
        holes[i].x = read_int(in, "x", -FARTHEST, FARTHEST);
        holes[i].y = read_int(in, "y", -FARTHEST, FARTHEST);
        weights[i] = read_int(in, "weight", 1, HEAVIEST);
        table->total_weight += weights[i];
        table->span = MAX(table->span, balance_distance(holes[0], holes[i]));
    }
    table->holes = holes;
    table->weights = weights;
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    ((struct table *)instance)->aims = setup_param(setup, "aim", AIM_PULL) == AIM_PULL;
}

double balance_distance(struct place a, struct place b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static struct place target_of(const struct table *table, struct place from, move_t move)
{
    struct jump jump;
    memcpy(&jump, &move, sizeof jump);
    return isinf(jump.dx) ? table->holes[(int)jump.dy]
                          : (struct place){from.x + jump.dx, from.y + jump.dy};
}

/* How far a blind (random) move may go along each axis. Near the minimum, the cost grows as the
 * square of the distance, so this keeps the change in cost in proportion to the temperature. */
static double blind_radius(const struct table *table, double warmth)
{
    return table->span / 2 * sqrt(MIN(warmth, 1));
}

static struct schedule schedule(const struct context *ctx)
{
    const struct table *table = ctx->in;
    double hot = table->total_weight * table->span / 20, finest = 1e-6 / table->span;
    return (struct schedule){hot, hot * finest * finest, 3000, 1};
}

static void start(const struct context *ctx, struct rng *rng, void *state)
{
    const struct table *table = ctx->in;
    struct place a = table->holes[rng_between(rng, 0, table->n - 1)];
    struct place b = table->holes[rng_between(rng, 0, table->n - 1)];
    *(struct place *)state = (struct place){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static double cost(const struct context *ctx, const void *state)
{
    const struct table *table = ctx->in;
    double sum = 0;
    for (int i = 0; i < table->n; i++)
        sum += table->weights[i] * balance_distance(*(const struct place *)state, table->holes[i]);
    return sum;
}

/* The change in cost. Subtracting two costs near 10^10 would lose a change of 10^-9. So each string
 * uses new - old = (new^2 - old^2) / (new + old), with the squares cancelled by algebra. */
static double change(const struct table *table, struct place from, struct place to)
{
    double sum = 0;
    for (int i = 0; i < table->n; i++) {
        struct place hole = table->holes[i];
        double squares = (to.x - from.x) * ((to.x - hole.x) + (from.x - hole.x)) +
                         (to.y - from.y) * ((to.y - hole.y) + (from.y - hole.y));
        if (squares != 0)
            sum += table->weights[i] * squares /
                   (balance_distance(to, hole) + balance_distance(from, hole));
    }
    return sum;
}

static struct jump to_nearest_hole(const struct table *table, struct place knot)
{
    int nearest = 0;
    for (int i = 1; i < table->n; i++)
        if (balance_distance(knot, table->holes[i]) < balance_distance(knot, table->holes[nearest]))
            nearest = i;
    return (struct jump){INFINITY, (float)nearest};
}

/* A fraction `part` of one step of Newton's method, towards where the pulls add up to 0. On a hole
 * the cost has no derivative, so there the step goes straight along the total pull. */
static struct jump along_pull(const struct table *table, struct place knot, double part)
{
    double px = 0, py = 0, xx = 0, xy = 0, yy = 0;
    bool on_hole = false;
    for (int i = 0; i < table->n; i++) {
        double length = balance_distance(knot, table->holes[i]), weight = table->weights[i];
        on_hole |= length == 0;
        if (length == 0)
            continue;
        double x = (table->holes[i].x - knot.x) / length, y = (table->holes[i].y - knot.y) / length;
        px += weight * x;
        py += weight * y;
        xx += weight / length * y * y;
        yy += weight / length * x * x;
        xy -= weight / length * x * y;
    }
    /* Adding `epsilon` avoids a division by 0 when the knot and all the holes are in one line. */
    double curvature = xx + yy + 1e-30, epsilon = curvature * 1e-12;
    xx += epsilon;
    yy += epsilon;
    struct place step = {px / curvature, py / curvature};
    if (!on_hole)
        step = (struct place){(yy * px - xy * py) / (xx * yy - xy * xy),
                              (xx * py - xy * px) / (xx * yy - xy * xy)};
    double size = balance_distance(step, (struct place){0, 0});
    part *= size > table->span ? table->span / size : 1;
    return (struct jump){(float)(step.x * part), (float)(step.y * part)};
}

/* Blind moves cannot follow a narrow valley or land exactly on a hole, so some moves are aimed. */
static struct proposal propose(const struct context *ctx, const void *state, struct rng *rng,
                               double warmth)
{
    const struct table *table = ctx->in;
    struct place knot = *(const struct place *)state;
    int kind = table->aims ? rng_between(rng, 0, 7) : 0;
    struct jump jump;
    if (kind < 4) {
        jump.dx = (float)((2 * rng_unit(rng) - 1) * blind_radius(table, warmth));
        jump.dy = (float)((2 * rng_unit(rng) - 1) * blind_radius(table, warmth));
    } else if (kind == 4) {
        jump = to_nearest_hole(table, knot);
    } else {
        jump = along_pull(table, knot, ldexp(1, kind == 5 ? 0 : -rng_between(rng, 1, 20)));
    }
    move_t move;
    memcpy(&move, &jump, sizeof move);
    return (struct proposal){move, change(table, knot, target_of(table, knot, move))};
}

static void make(const struct context *ctx, void *state, move_t move)
{
    *(struct place *)state = target_of(ctx->in, *(struct place *)state, move);
}

static const struct local_model model = {
    .state_size = sizeof(struct place),
    .schedule = schedule,
    .start = start,
    .cost = cost,
    .propose = propose,
    .make = make,
};

static double without_minus_zero(double x)
{
    return fabs(x) < 0.0005 ? 0 : x;
}

/* The search cannot tell apart costs that agree to 12 digits. If it came that close to the minimum,
 * and used aimed moves, the exact minimum is printed in place of its own position. */
static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    const struct table *table = instance;
    struct place knot = *(const struct place *)outcome->state;
    struct place bottom = table->aims ? balance_bottom(table, knot) : knot;
    if (change(table, bottom, knot) <= 1e-12 * outcome->value)
        knot = bottom;
    buf_printf(out, "%.3f %.3f\n", without_minus_zero(knot.x), without_minus_zero(knot.y));
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int reach = size < 20 ? 20 : 10000;
    buf_printf(out, "%d\n", size);
    for (int i = 0; i < size; i++) {
        int x = rng_between(rng, -reach, reach), y = rng_between(rng, -reach, reach);
        buf_printf(out, "%d %d %d\n", x, y, rng_between(rng, 1, size < 20 ? 9 : 1000));
    }
}

static const char *const aims[] = {[AIM_PULL] = "pull", [AIM_BLIND] = "blind", NULL};
static const struct param params[] = {{.id = "aim", .choices = aims}, {0}};

enum { MOST_STRINGS = 12 /* more strings than this would hide the table */ };

#define COORDINATES(place) FORMAT("(%.3f, %.3f)", (place).x, (place).y)

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    struct place target = target_of(ctx->in, *(const struct place *)from, move);
    buf_add(out, COORDINATES(target));
}

static double reach_of(const struct scene *scene)
{
    return blind_radius(scene->ctx->in, local_warmth(scene));
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct table *table = scene->ctx->in;
    const struct place *knot = scene->state, *from = scene->from;
    struct place to = from ? target_of(table, *from, scene->event.move) : *knot;
    vars_int(vars, "n", table->n);
    vars_set(vars, "knot", COORDINATES(*knot));
    vars_set(vars, "reach", FIGURE(reach_of(scene)));
    vars_set(vars, "change",
             SAID("balance-point.hop", "far", FIGURE(balance_distance(from ? *from : to, to))));
}

static void draw_knot(const struct scene *scene, struct points *map)
{
    const struct place *knot = scene->state, *from = scene->from, *best = scene->outcome->state;
    style_t style = (style_of_move(scene) & INK_MASK) | BOLD;
    if (best)
        points_add(map, *best, INK_GOOD | BOLD, GLYPH_SOLUTION);
    /* The knot is drawn first, so that the mark of a very short move is not hidden under it. */
    points_add(map, *knot, local_unmade(scene) ? INK_PATH | BOLD : style, GLYPH_NODE);
    if (from) {
        struct place to = target_of(scene->ctx->in, *from, scene->event.move);
        points_join(map, *from, to, style, local_unmade(scene) ? PEN_DOTTED : PEN_SOLID);
        if (local_unmade(scene))
            points_add(map, to, style, scene->event.kind == EVENT_REJECT ? GLYPH_CUT : "?");
    }
}

static void draw_close_up(const struct scene *scene, struct picture *picture)
{
    struct place middle = *(const struct place *)(scene->from ? scene->from : scene->state);
    double reach = MAX(reach_of(scene), 1e-8);
    struct place corners[] = {{middle.x - reach, middle.y - reach},
                              {middle.x + reach, middle.y - reach},
                              {middle.x + reach, middle.y + reach},
                              {middle.x - reach, middle.y + reach}};
    struct points *map = picture_points(picture, corners, COUNT(corners));
    map->thumbnail = true;
    picture_aside(picture, message("balance-point.close-up"));
    for (int i = 0; i < COUNT(corners); i++)
        points_join(map, corners[i], corners[(i + 1) % COUNT(corners)], INK_GHOST, PEN_DOTTED);
    draw_knot(scene, map);
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct table *table = scene->ctx->in;
    const struct place *knot = scene->state;
    struct points *map = picture_points(picture, table->holes, table->n);
    for (int i = 0; i < table->n; i++) {
        if (table->n <= MOST_STRINGS)
            points_join(map, *knot, table->holes[i], INK_DIM, PEN_DOTTED);
        points_add(map, table->holes[i], INK_PLAIN | ON_LIGHT, REAL(table->weights[i]));
    }
    draw_knot(scene, map);
    draw_close_up(scene, picture);
    picture_note(picture, INK_PLAIN, FORMAT(GLYPH_NODE " %s", COORDINATES(*knot)));
    picture_note(picture, INK_PLAIN, SAID("balance-point.reach", "reach", FIGURE(reach_of(scene))));
}

const struct problem problem_balance_point = {
    .id = "balance-point",
    METHODS({
        {ANNEAL(&model), .params = params},
        {CLIMB(&model), .params = params},
    }),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct table),
    .parse = parse,
    .prepare = prepare,
    .answer = answer,
    .random = random_input,
    .sizes = {1, 6, 1000},
    .label = label,
    .vars = vars,
    .draw = draw,
};
