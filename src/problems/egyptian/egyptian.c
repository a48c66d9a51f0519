/* egyptian.c: the moves and rules of Egyptian fractions. Check: 19/45 = 1/5 + 1/6 + 1/18.
 *
 * A node can have millions of denominators, so a rule that bars a whole range of them is shown by
 * one cut, at the end of the range that is nearest to being allowed. */
#include "problems/egyptian/egyptian.h"

#include "base/number.h"
#include "model/model.h"

#include <limits.h>
#include <math.h>

enum { MOST_B = 999, SCAN = 1 << 16 /* the most work that one step may do */ };
enum { TOO_BIG = 1, ADVANCE_BEST, LAST_TWO, FIRST_FOUND, GREEDY };

static const struct rule rules[] = {
    [TOO_BIG] = {.id = "too-big", .family = BOUNDS, .sweeps = true},
    [ADVANCE_BEST] = {.id = "beat-best", .family = OPTIMALITY, .sweeps = true},
    [LAST_TWO] = {.id = "last-two", .family = FEASIBILITY, .extra = true, .sweeps = true},
    [FIRST_FOUND] = {.id = "first-found", .family = MISTAKE},
    [GREEDY] = {.id = "greedy", .family = MISTAKE},
};

struct cursor {
    int from, most; /* the denominators not yet offered */
    int least;
};

static void parse(struct reader *in, struct input *input)
{
    struct egyptian *fraction = input_add(input);
    fraction->a = read_int(in, "a", 1, MOST_B - 1);
    fraction->b = read_int(in, "b", fraction->a + 1, MOST_B);
}

static int gcd(wide_t big, int small)
{
    return (int)number_gcd((unsigned)small, (unsigned)((big < 0 ? -big : big) % small));
}

int egyptian_least(const struct egyptian_state *s)
{
    return (int)MIN((s->b + s->a - 1) / s->a, EGYPTIAN_LARGEST + 1);
}

int egyptian_most(const struct egyptian_state *s)
{
    return (int)MIN(s->left * s->b / s->a, EGYPTIAN_LARGEST);
}

static void rounds(const struct context *ctx, int *first, int *last)
{
    *first = 1;
    *last = EGYPTIAN_MOST_TERMS;
}

static void root(const struct context *ctx, void *state)
{
    const struct egyptian *fraction = ctx->in;
    struct egyptian_state *s = state;
    int common = gcd(fraction->a, fraction->b);
    s->a = fraction->a / common;
    s->b = fraction->b / common;
    s->last = 1;
    s->left = ctx->limit;
}

static void open_range(const struct context *ctx, const void *state, void *cursor)
{
    const struct egyptian_state *s = state;
    *(struct cursor *)cursor = (struct cursor){s->last + 1, egyptian_most(s), egyptian_least(s)};
}

/* If a/b = 1/x + 1/y in lowest terms, then x + y = az and xy = bz for a whole z, and x rises as z
 * falls. Returns an x, `from` or more, before which no x has a whole y up to `largest`. */
static int next_pair(const struct egyptian_state *s, int from, int largest)
{
    wide_t spare = s->a * largest - s->b;
    if (s->a > 2 * (wide_t)largest || spare <= 0)
        return INT_MAX;
    wide_t first = MAX(from, (s->b * largest + spare - 1) / spare); /* before it, y is too large */
    if (first > largest || s->a * first >= 2 * s->b)
        return INT_MAX;
    int64_t a = (int64_t)s->a, b = (int64_t)s->b, x = (int64_t)first;
    int64_t z = x * x / (a * x - b);
    for (int64_t stop = z - SCAN; a * z * a > 4 * b; z--) {
        int64_t square = z * (a * a * z - 4 * b), apart = (int64_t)sqrt((double)square);
        if (apart * apart == square || z == stop)
            return (int)MAX(x, (a * z - apart) / 2);
    }
    return INT_MAX;
}

static bool cannot_beat_best(const struct context *ctx, const struct egyptian_state *s, move_t x)
{
    return rule_on(ctx, ADVANCE_BEST) && (double)(x + s->left - 1) >= ctx->best;
}

/* The rule that bars x and every larger denominator. */
static int bars_the_rest(const struct context *ctx, const struct egyptian_state *s,
                         const struct cursor *range, move_t x)
{
    if (rule_on(ctx, FIRST_FOUND) && !isinf(ctx->best))
        return FIRST_FOUND;
    if (rule_on(ctx, GREEDY) && x > MAX(range->least, s->last + 1))
        return GREEDY;
    return cannot_beat_best(ctx, s, x) ? ADVANCE_BEST : NO_RULE;
}

static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct egyptian_state *s = state;
    struct cursor *range = cursor;
    int x = range->from;
    if (x > range->most)
        return false;
    bool too_big = rule_on(ctx, TOO_BIG) && x < range->least;
    if (too_big) {
        x = MIN(range->least - 1, range->most);
    } else if (rule_on(ctx, LAST_TWO) && s->left == 2 && x >= range->least &&
               !bars_the_rest(ctx, s, range, x)) {
        double largest = MIN(rule_on(ctx, ADVANCE_BEST) ? ctx->best : INFINITY, EGYPTIAN_LARGEST);
        int pair = next_pair(s, x, (int)largest);
        x = CLAMP(pair - 1, x, range->most);
    }
    range->from = !too_big && bars_the_rest(ctx, s, range, x) ? INT_MAX : x + 1;
    *move = x;
    return true;
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct cursor *range = cursor;
    if (rule_on(ctx, TOO_BIG) && move < range->least)
        return TOO_BIG;
    return bars_the_rest(ctx, state, range, move);
}

/* Whatever the difference can be reduced by divides what b and x have in common. */
static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct egyptian_state *s = parent;
    struct egyptian_state *rest = child;
    int x = (int)move, common = gcd(s->b, x);
    wide_t part = s->b / common, a = s->a * (x / common) - part;
    int factor = gcd(a, common);
    *rest = (struct egyptian_state){a / factor, part * (x / factor), x, s->left - 1};
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct egyptian_state *s = child;
    return rule_on(ctx, LAST_TWO) && s->left == 1 && s->a > 1 ? LAST_TWO : NO_RULE;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct egyptian_state *s = state;
    return s->a > 0 ? UNFINISHED : s->a ? FAILED : SOLVED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct egyptian_state *)state)->last;
}

static const struct model model = {
    .state_size = sizeof(struct egyptian_state),
    .cursor_size = sizeof(struct cursor),
    .rounds = rounds,
    .moves_follow_limit = true,
    .root = root,
    .open = open_range,
    .next = next,
    .prune_move = prune_move,
    .apply = apply,
    .prune_child = prune_child,
    .classify = classify,
    .value = value,
};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    if (!outcome->found)
        buf_add(out, "-1\n");
    for (int i = 0; outcome->found && i < outcome->length; i++)
        buf_printf(out, "%d%c", (int)outcome->path[i], i + 1 < outcome->length ? ' ' : '\n');
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int b = rng_between(rng, MAX(size / 2, 3), CLAMP(size, 3, MOST_B));
    buf_printf(out, "%d %d\n", rng_between(rng, 2, b - 1), b);
}

static const struct method methods[] = {{IDDFS(&model)}};

const struct problem problem_egyptian = {
    .id = "egyptian",
    RULES(rules),
    METHODS(methods),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct egyptian),
    .parse = parse,
    .answer = answer,
    .random = random_input,
    .sizes = {3, 16, MOST_B},
    .label = egyptian_label,
    .vars = egyptian_vars,
    .draw = egyptian_draw,
};
