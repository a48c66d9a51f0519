/* birds.c: hit every pig with the fewest shots. A shot is a parabola y = ax² + bx, with a < 0.
 * State: the set of pigs hit, and the number of shots. Move: a shot through two or more pigs, or at
 * a pig that is on no such shot. Check: y = -x² + 4x hits (1,3), (2,4) and (3,3). */
#include "base/order.h"
#include "model/memo_layout.h"
#include "shapes/bounds/gauge.h"
#include "shapes/points.h"

#include <math.h>

enum { MOST = 20, MOST_SHOTS = MOST * (MOST + 1) / 2, MOST_LEVELS = 1000, CENTS = 100 };
enum { LOWEST = 1, DOMINATED, NO_BETTER, FULL_FIRST, GREEDY, ANY_CURVE };

static const struct rule rules[] = {
    [LOWEST] = {.id = "lowest-pig", .family = REDUNDANCY},
    [DOMINATED] = {.id = "dominated", .family = MEMO},
    [NO_BETTER] = {.id = "shots-needed", .family = OPTIMALITY, .extra = true},
    [FULL_FIRST] = {.id = "full-shots-first", .family = ORDERING, .extra = true},
    [GREEDY] = {.id = "greedy", .family = MISTAKE},
    [ANY_CURVE] = {.id = "any-curve", .family = MISTAKE},
};

struct pig {
    int64_t x, y; /* in hundredths, so that the test for lying on a curve is exact */
};

struct shot {
    uint32_t pigs;
    bool falls; /* true if a < 0; only the mistake ANY_CURVE uses the other shots */
};

struct field {
    int n, shot_count, most_hits;
    struct pig pigs[MOST];
    struct shot shots[MOST_SHOTS];
    int order[MOST_SHOTS];
};

struct state {
    uint32_t hit;
    int shots;
};

static int64_t read_cents(struct reader *in, const char *what)
{
    double cents = read_real(in, what, 0.01, 100) * CENTS;
    if (fabs(cents - round(cents)) > 1e-6)
        READER_FAIL(in, "birds.decimals");
    return llround(cents);
}

static void parse(struct reader *in, struct input *input)
{
    for (int levels = read_int(in, "levels", 1, MOST_LEVELS); levels-- && !in->failed;) {
        struct field *field = input_add(input);
        field->n = read_int(in, "n", 1, MOST);
        read_int(in, "hint", 0, 2);
        for (int i = 0; i < field->n; i++) {
            field->pigs[i].x = read_cents(in, "x");
            field->pigs[i].y = read_cents(in, "y");
            for (int j = 0; j < i; j++)
                if (!memcmp(&field->pigs[i], &field->pigs[j], sizeof(struct pig)))
                    READER_FAIL(in, "birds.same", "pig", NUM(j + 1));
        }
    }
}

/* y = (ax² + bx) / scale, with scale > 0 unless the two pigs have the same x. */
struct curve {
    int64_t a, b, scale;
};

static struct curve curve_through(struct pig p, struct pig q)
{
    int64_t sign = p.x > q.x ? 1 : -1;
    return (struct curve){sign * (p.y * q.x - q.y * p.x),
                          sign * (q.y * p.x * p.x - p.y * q.x * q.x),
                          sign * p.x * q.x * (p.x - q.x)};
}

/* Adds the shot through pigs i < j, unless an earlier pair of pigs gave the same shot. */
static void add_shot(struct field *field, int i, int j, uint32_t *covered)
{
    struct curve curve = curve_through(field->pigs[i], field->pigs[j]);
    struct shot shot = {.falls = curve.a < 0};
    for (int k = 0; k < field->n && curve.scale; k++) {
        struct pig pig = field->pigs[k];
        shot.pigs |= (uint32_t)((curve.a * pig.x + curve.b) * pig.x == curve.scale * pig.y) << k;
    }
    if ((shot.pigs & bits_below(j)) != BIT(i))
        return;
    field->shots[field->shot_count++] = shot;
    if (shot.falls) {
        *covered |= shot.pigs;
        field->most_hits = MAX(field->most_hits, bits_count(shot.pigs));
    }
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct field *field = instance;
    uint32_t covered = 0;
    double keys[MOST_SHOTS];
    field->most_hits = 1;
    for (int i = 0; i < field->n; i++) {
        for (int j = i + 1; j < field->n; j++)
            add_shot(field, i, j, &covered);
        if (!(covered >> i & 1))
            field->shots[field->shot_count++] = (struct shot){1U << i, true};
    }
    for (int i = 0; i < field->shot_count; i++)
        keys[i] = setup->on & RULE(FULL_FIRST) ? -bits_count(field->shots[i].pigs) : 0;
    order_by(field->order, keys, field->shot_count);
}

static int new_hits(const struct context *ctx, const struct state *s, move_t move)
{
    const struct shot *shot = &((const struct field *)ctx->in)->shots[move];
    return shot->falls || rule_on(ctx, ANY_CURVE) ? bits_count(shot->pigs & ~s->hit) : 0;
}

static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct field *field = ctx->in;
    for (move_t at; next_below(cursor, field->shot_count, &at);)
        if (new_hits(ctx, state, *move = field->order[at]))
            return true;
    return false;
}

static int lowest_standing(const struct state *s)
{
    return bits_first(~(uint64_t)s->hit);
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct field *field = ctx->in;
    uint32_t wanted = rule_on(ctx, LOWEST) ? 1U << lowest_standing(state) : UINT32_MAX;
    if (!(field->shots[move].pigs & wanted))
        return LOWEST; /* some shot must hit that pig, and the order of shots does not matter */
    for (int i = 0; rule_on(ctx, GREEDY) && i < field->shot_count; i++)
        if (field->shots[i].pigs & wanted && new_hits(ctx, state, i) > new_hits(ctx, state, move))
            return GREEDY;
    return NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct state *s = parent;
    *(struct state *)child =
        (struct state){s->hit | ((const struct field *)ctx->in)->shots[move].pigs, s->shots + 1};
}

static int shots_needed(const struct field *field, const struct state *s)
{
    return (field->n - bits_count(s->hit) + field->most_hits - 1) / field->most_hits;
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct state *s = child;
    bool hopeless = rule_on(ctx, NO_BETTER) && s->shots + shots_needed(ctx->in, s) >= ctx->best;
    return hopeless ? NO_BETTER : NO_RULE;
}

static double bound(const struct context *ctx, const void *state, int rule)
{
    return rule == NO_BETTER ? (double)shots_needed(ctx->in, state) : NAN;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    return lowest_standing(state) == ((const struct field *)ctx->in)->n ? SOLVED : UNFINISHED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->shots;
}

static void key(const struct context *ctx, const void *state, uint64_t *key)
{
    *key = ((const struct state *)state)->hit;
}

static void name_key(const struct context *ctx, const uint64_t *key, struct buf *out)
{
    write_letters(*key, ((const struct field *)ctx->in)->n, out);
}

static const struct memo_layout memo_layout = {.name = name_key};

static const struct model model = {
    .state_size = sizeof(struct state),
    .next = next,
    .prune_move = prune_move,
    .apply = apply,
    .prune_child = prune_child,
    .classify = classify,
    .value = value,
    .bound = bound,
    .key = key,
    .memo_layout = &memo_layout,
    .dominance_rule = DOMINATED,
};

/* The pigs stand on a few curves y = kx(reach - x), so that many of them share a shot. */
static void random_input(struct rng *rng, int size, struct buf *out)
{
    bool taken[10][10 * CENTS] = {0};
    buf_printf(out, "1\n%d 0\n", size);
    for (int placed = 0; placed < size;) {
        int reach = 2 * rng_between(rng, 3, 5), x = rng_between(rng, 1, reach - 1);
        int y = 10 * rng_between(rng, 1, 1 + size / 3) * x * (reach - x);
        if (y < 10 * CENTS && !taken[x][y]) {
            buf_printf(out, "%d.00 %d.%02d\n", x, y / CENTS, y % CENTS);
            taken[x][y] = true;
            placed++;
        }
    }
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    for (uint32_t left = ((const struct field *)ctx->in)->shots[move].pigs; left; left &= left - 1)
        buf_printf(out, "%c", 'A' + bits_first(left));
}

static void rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    for (move_t cursor = 0, move; next(ctx, state, &cursor, &move);)
        if (!prune_move(ctx, state, &cursor, move))
            ranking_add(ranking, WRITTEN(label, ctx, state, move),
                        bits_count(((const struct field *)ctx->in)->shots[move].pigs),
                        !ranking->count);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct field *field = scene->ctx->in;
    const struct state *s = scene->state, *from = scene->from ? scene->from : s;
    vars_int(vars, "n", field->n);
    vars_set(vars, "lowest", FORMAT("%c", 'A' + lowest_standing(from)));
    vars_int(vars, "gain", bits_count(s->hit & ~from->hit));
    vars_int(vars, "standing", field->n - bits_count(s->hit));
    vars_int(vars, "fullest", field->most_hits);
    vars_int(vars, "at-least", s->shots + shots_needed(field, s));
}

/* A shot at a single pig is drawn with its peak at that pig. `unit` is 0.01 in the map's units. */
static void draw_shot(struct points *map, const struct field *field, move_t move, struct place unit,
                      style_t style, enum pen pen)
{
    enum { PIECES = 32 };
    uint32_t pigs = field->shots[move].pigs, others = pigs & (pigs - 1);
    struct pig p = field->pigs[bits_first(pigs)];
    struct curve curve =
        curve_through(p, others ? field->pigs[bits_first(others)] : (struct pig){2 * p.x, 0});
    struct place last = {0, 0};
    for (int i = 1; i <= PIECES && last.y >= 0; i++) {
        double x = map->high.x / unit.x * i / PIECES;
        double y = ((double)curve.a * x + (double)curve.b) * x / (double)curve.scale;
        points_join(map, last, (struct place){x * unit.x, y * unit.y}, style, pen);
        last = (struct place){x * unit.x, y * unit.y};
    }
}

static void draw(const struct scene *scene, struct picture *picture)
{
    enum { FEW = 4 }; /* more solid curves than this would hide the pigs */
    static const struct place corners[] = {{0, 0}, {2, 1.1}};
    const struct field *field = scene->ctx->in;
    const struct state *s = scene->state, *from = scene->from ? scene->from : s;
    bool cut = scene->event.kind == EVENT_CUT, back = scene->event.kind == EVENT_BACK;
    struct points *map = picture_points(picture, corners, COUNT(corners));
    struct place unit = {INFINITY, INFINITY};
    for (int i = 0; i < field->n; i++)
        unit = (struct place){MIN(unit.x, 1.8 / (double)field->pigs[i].x),
                              MIN(unit.y, 1 / (double)field->pigs[i].y)};
    for (int i = 0; i < scene->length; i++)
        draw_shot(map, field, scene->path[i], unit, scene_is_solved(scene) ? INK_GOOD : INK_PATH,
                  scene_is_solved(scene) && scene->length <= FEW ? PEN_SOLID : PEN_DOTTED);
    if (scene->from && !back)
        draw_shot(map, field, scene->event.move, unit, style_of_move(scene) & INK_MASK, PEN_SOLID);
    points_add(map, corners[0], INK_DIM | BOLD, GLYPH_HERE);

    uint32_t hit = cut ? from->hit : s->hit;
    uint32_t aimed = scene->from && !back ? field->shots[scene->event.move].pigs & ~from->hit : 0;
    int required = cut && scene->event.rule == LOWEST ? lowest_standing(from) : -1;
    char names[MOST + 1] = {0};
    for (int i = 0; i < field->n; i++) {
        struct place at = {(double)field->pigs[i].x * unit.x, (double)field->pigs[i].y * unit.y};
        style_t style = i == required    ? INK_OTHER | REVERSE | BOLD
                        : aimed >> i & 1 ? style_of_move(scene)
                        : hit >> i & 1   ? INK_PATH | BOLD
                                         : REVERSE | BOLD;
        points_add(map, at, style, FORMAT("%c", ((hit & ~aimed) >> i & 1 ? 'a' : 'A') + i));
        names[field->n - 1 - i] = (char)('A' + i);
    }
    picture_gauge(picture, scene);
    picture_note(picture, INK_DIM, SAID("birds.pigs", "names", names));
    picture_note(picture, INK_PLAIN, SAID("birds.hit", "bits", BINARY(hit, field->n)));
}

const struct problem problem_birds = {
    .id = "birds",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct field),
    .parse = parse,
    .prepare = prepare,
    .random = random_input,
    .sizes = {1, 6, 18},
    .label = label,
    .vars = vars,
    .draw = draw,
    .rank = rank,
};
