/* pancakes.c: sort a stack, smallest on top, in the fewest flips of its top few pancakes.
 * State: the size ranks, from the top down. Move: how many to flip. Check: 2 4 3 5 1 takes 5. */
#include "model/inline_dfs.h"
#include "shapes/tiers.h"

#include <stdlib.h>

enum { MOST = 24, WIDEST = 1000 };
enum { F_LIMIT = 1, NO_UNDO, PLATE, RAW_RADII, ZERO_IS_GOAL };
#define MISTAKES (RULE(RAW_RADII) | RULE(ZERO_IS_GOAL))

static const struct rule rules[] = {
    [F_LIMIT] = {.id = "f-limit", .family = OPTIMALITY},
    [NO_UNDO] = {.id = "no-undo", .family = REDUNDANCY},
    [PLATE] = {.id = "count-plate", .family = BOUNDS},
    [RAW_RADII] = {.id = "raw-radii", .family = MISTAKE},
    [ZERO_IS_GOAL] = {.id = "no-gaps-is-goal", .family = MISTAKE},
};

struct pancakes {
    int n;
    uint8_t start[MOST + 1]; /* ranks from 1; the plate beneath is n + 1 */
    int radius[MOST + 1];    /* of each rank */
};

struct state {
    uint8_t rank[MOST + 1];
    uint8_t gaps; /* how many neighbours, counting the plate, are not next to each other in size */
    uint8_t last; /* the move that led here */
    uint8_t flips;
};

static void parse(struct reader *in, struct input *input)
{
    struct pancakes *stack = input_add(input);
    int radii[MOST], n = stack->n = read_int(in, "n", 1, MOST);
    for (int i = 0; i < n; i++) {
        radii[i] = read_int(in, "radius", 1, WIDEST);
        stack->start[i] = 1;
        for (int j = 0; j < i; j++) {
            if (radii[j] == radii[i])
                READER_FAIL(in, "errors.input.repeated", "value", NUM(radii[i]));
            stack->start[radii[j] > radii[i] ? j : i]++;
        }
    }
    stack->start[n] = (uint8_t)(n + 1);
    for (int i = 0; i < n; i++)
        stack->radius[stack->start[i]] = radii[i];
}

static int count_of(const struct context *ctx)
{
    return ((const struct pancakes *)ctx->in)->n;
}

static bool apart(int a, int b)
{
    return abs(a - b) != 1;
}

/* Whether h counts a gap beneath the pancake at `place`. */
static bool gap_under(const struct context *ctx, const struct state *s, int place)
{
    const int *radius = ((const struct pancakes *)ctx->in)->radius;
    int upper = s->rank[place], lower = s->rank[place + 1];
    if (place == count_of(ctx) - 1)
        return rule_on(ctx, PLATE) && !rule_on(ctx, ZERO_IS_GOAL) && apart(upper, lower);
    return rule_on(ctx, RAW_RADII) ? apart(radius[upper], radius[lower]) : apart(upper, lower);
}

/* h counts the gaps. A flip changes only one pair of neighbours, so it removes at most one gap. */
static int heuristic(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    int n = count_of(ctx), gaps = 0;
    if (!rule_on(ctx, RAW_RADII))
        return s->gaps - (s->rank[n - 1] != n) + gap_under(ctx, s, n - 1);
    for (int place = 0; place < n; place++)
        gaps += gap_under(ctx, s, place);
    return gaps;
}

static void root(const struct context *ctx, void *state)
{
    const struct pancakes *stack = ctx->in;
    struct state *s = state;
    memcpy(s->rank, stack->start, sizeof s->rank);
    for (int i = 0; i < stack->n; i++)
        s->gaps += apart(s->rank[i], s->rank[i + 1]);
}

/* Finds flips that go over the limit, so that their stacks need not be built. A flip raises f by 1
 * if it parts two neighbours in size, and by 1 if it makes a gap. */
static uint64_t over_limit(const struct context *ctx, const struct state *s, uint64_t flips)
{
    int spare = ctx->limit - s->flips - s->gaps;
    if (spare < 0 || spare > 1 || !rule_on(ctx, PLATE) || ctx->on & MISTAKES)
        return 0;
    uint64_t parts = 0, makes_gap = 0;
    for (int k = count_of(ctx); k; k--) {
        parts = (parts | !apart(s->rank[k - 1], s->rank[k])) << 1;
        makes_gap = (makes_gap | apart(s->rank[0], s->rank[k])) << 1;
    }
    uint64_t by_one = flips & (parts ^ makes_gap), by_two = flips & parts & makes_gap;
    /* The engine takes each of these to be 1 over the limit, when it chooses the next limit. So a
     * flip that is 2 over is left to it, unless one that is 1 over comes first. */
    return spare ? by_two : by_one | (by_two & -(by_one & -by_one));
}

static void open_flips(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct state *s = state;
    uint64_t flips = bits_below(count_of(ctx) + 1) & ~bits_below(2);
    mask->word[0].todo = flips;
    mask->word[0].barred[0] = BIT(s->last);
    mask->word[0].barred[1] = over_limit(ctx, s, flips & ~BIT(s->last));
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct state *s = parent;
    struct state *next = child;
    *next = *s;
    for (int i = 0; i < move; i++)
        next->rank[i] = s->rank[move - 1 - i];
    next->gaps = (uint8_t)(s->gaps - apart(s->rank[move - 1], s->rank[move]) +
                           apart(s->rank[0], s->rank[move]));
    next->last = (uint8_t)move;
    next->flips++;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    int n = count_of(ctx), overlooked = rule_on(ctx, ZERO_IS_GOAL) && s->rank[n - 1] != n;
    return s->gaps > overlooked ? UNFINISHED : SOLVED;
}

/* The audit of h needs this, to tell stacks apart whatever led to them. */
static void key(const struct context *ctx, const void *state, uint64_t *key)
{
    memcpy(key, ((const struct state *)state)->rank, MOST);
}

static const struct model model;
DFS_SPECIALISE(fast_loop, model)
static const struct model model = {
    .state_size = sizeof(struct state),
    .root = root,
    .open_mask = open_flips,
    .mask = {.rules = {NO_UNDO, F_LIMIT}, .overshoot = 1},
    .apply = apply,
    .heuristic = heuristic,
    .classify = classify,
    .more_key_words = MOST / sizeof(uint64_t) - 1,
    .key = key,
    .limit_rule = F_LIMIT,
    .fast_loop = fast_loop,
    .mistakes = MISTAKES,
};

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int radii[MOST], n = CLAMP(size, 1, MOST);
    for (int i = 0; i < n; i++)
        radii[i] = (i ? radii[i - 1] : 0) + rng_between(rng, 1, 3);
    rng_shuffle(rng, radii, n);
    buf_printf(out, "%d\n", n);
    for (int i = 0; i < n; i++)
        buf_printf(out, "%d%c", radii[i], i + 1 < n ? ' ' : '\n');
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    SAY(out, "pancakes.flip", "k", NUM(move));
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    vars_int(vars, "n", count_of(scene->ctx));
    vars_int(vars, "k", scene->from ? scene->event.move : 0);
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct context *ctx = scene->ctx;
    const struct pancakes *stack = ctx->in;
    const struct state *s = scene->state;
    bool estimates = rule_on(ctx, F_LIMIT);
    int n = stack->n, turned = scene->from ? (int)scene->event.move : 0;
    struct tiers *tiers = picture_tiers(picture, n, n, n > 9 ? 9 : 11);
    for (int place = 0; place < n; place++) {
        int rank = s->rank[place], size = rule_on(ctx, RAW_RADII) ? stack->radius[rank] : rank;
        bool gap = estimates && gap_under(ctx, s, place), lit = place < turned;
        style_t style = lit || scene_is_solved(scene) ? style_of_move(scene) : INK_PATH;
        const char *text =
            FORMAT("%s%2d %s", lit ? "↕" : " ", size, gap ? message("pancakes.gap") : "");
        tiers_set(tiers, n - 1 - place, rank, 1, style, text)->text_style =
            gap ? INK_WARN : INK_PLAIN;
    }
    tiers->focus = n - MAX(turned, 1);
    picture_note(picture, INK_PLAIN,
                 estimates ? SAID("pancakes.estimate", "h", NUM(heuristic(ctx, s))) : "");
}

const struct problem problem_pancakes = {
    .id = "pancakes",
    RULES(rules),
    METHODS({
        {IDASTAR(&model)},
        {IDDFS(&model),
         .omits = RULE(F_LIMIT) | RULE(PLATE) | RULE(RAW_RADII) | RULE(ZERO_IS_GOAL)},
    }),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct pancakes),
    .parse = parse,
    .answer = answer_with_limit,
    .random = random_input,
    .sizes = {1, 6, 16},
    .label = label,
    .vars = vars,
    .draw = draw,
};
