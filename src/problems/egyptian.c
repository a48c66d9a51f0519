/* egyptian.c: write a fraction as a sum of the fewest distinct unit fractions. Ties go to the sum
 * whose last denominator is least. State: the remainder. Move: the next, larger, denominator.
 * Check: 19/45 = 1/5 + 1/6 + 1/18.
 *
 * A node can have millions of children. So when a rule cuts a whole range of denominators, only one
 * cut is shown: that of the denominator nearest to the allowed ones. */
#include "base/number.h"
#include "model/model.h"
#include "shapes/bars.h"
#include "shapes/bounds/gauge.h"
#include "shapes/sum.h"

#include <limits.h>
#include <math.h>

enum { LARGEST = 10000000, MOST_TERMS = 7 /* enough for any b under 1000 */ };
enum { MOST_B = 999, SCAN = 1 << 16 /* the most loop turns in one step */ };
enum { TOO_BIG = 1, ADVANCE_BEST, LAST_TWO, FIRST_FOUND, GREEDY };

static const struct rule rules[] = {
    [TOO_BIG] = {.id = "too-big", .family = BOUNDS, .sweeps = true},
    [ADVANCE_BEST] = {.id = "beat-best", .family = OPTIMALITY, .sweeps = true},
    [LAST_TWO] = {.id = "last-two", .family = FEASIBILITY, .extra = true, .sweeps = true},
    [FIRST_FOUND] = {.id = "first-found", .family = MISTAKE, .sweeps = true},
    [GREEDY] = {.id = "greedy", .family = MISTAKE, .sweeps = true},
};

/* A remainder's denominator can be the product of all those before it. */
__extension__ typedef __int128 wide_t __attribute__((aligned(8)));

struct egyptian {
    int a, b;
};

struct state {
    wide_t a, b; /* the remainder, in lowest terms; negative after a term that is too big */
    int last;    /* the last denominator */
    int left;    /* how many more terms this round allows */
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

/* These two give the range of the next denominator: 1/least fits in the remainder, and `left` terms
 * of 1/most are enough to reach it. The remainder must be positive. */
static int least_next(const struct state *s)
{
    return (int)MIN((s->b + s->a - 1) / s->a, LARGEST + 1);
}

static int most_next(const struct state *s)
{
    return (int)MIN(s->left * s->b / s->a, LARGEST);
}

static void rounds(const struct context *ctx, int *first, int *last)
{
    *first = 1;
    *last = MOST_TERMS;
}

static void root(const struct context *ctx, void *state)
{
    const struct egyptian *fraction = ctx->in;
    struct state *s = state;
    int common = gcd(fraction->a, fraction->b);
    s->a = fraction->a / common;
    s->b = fraction->b / common;
    s->last = 1;
    s->left = ctx->limit;
}

static void open_range(const struct context *ctx, const void *state, void *cursor)
{
    const struct state *s = state;
    *(struct cursor *)cursor = (struct cursor){s->last + 1, most_next(s), least_next(s)};
}

/* Skips ahead when two terms are left. If a/b = 1/x + 1/y in lowest terms, then x + y = az and xy =
 * bz for a whole z, and x rises as z falls. Returns an x >= `from` such that no smaller x has a
 * whole y <= `largest`. */
static int next_pair(const struct state *s, int from, int largest)
{
    wide_t spare = s->a * largest - s->b;
    if (s->a > 2 * (wide_t)largest || spare <= 0)
        return INT_MAX;
    /* A smaller x needs too large a y. */
    wide_t first = MAX(from, (s->b * largest + spare - 1) / spare);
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

/* The rule that cuts x and every larger denominator, or NO_RULE. */
static int cuts_the_rest(const struct context *ctx, const struct state *s,
                         const struct cursor *range, move_t x)
{
    if (rule_on(ctx, FIRST_FOUND) && !isinf(ctx->best))
        return FIRST_FOUND;
    if (rule_on(ctx, GREEDY) && x > MAX(range->least, s->last + 1))
        return GREEDY;
    move_t least_last = x + s->left - 1; /* each later denominator is at least 1 larger */
    return rule_on(ctx, ADVANCE_BEST) && (double)least_last >= ctx->best ? ADVANCE_BEST : NO_RULE;
}

static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct state *s = state;
    struct cursor *range = cursor;
    int x = range->from;
    if (x > range->most)
        return false;
    bool too_big = rule_on(ctx, TOO_BIG) && x < range->least;
    if (too_big) {
        x = MIN(range->least - 1, range->most);
    } else if (rule_on(ctx, LAST_TWO) && s->left == 2 && x >= range->least &&
               !cuts_the_rest(ctx, s, range, x)) {
        double largest = MIN(rule_on(ctx, ADVANCE_BEST) ? ctx->best : INFINITY, LARGEST);
        int pair = next_pair(s, x, (int)largest);
        x = CLAMP(pair - 1, x, range->most);
    }
    range->from = !too_big && cuts_the_rest(ctx, s, range, x) ? INT_MAX : x + 1;
    *move = x;
    return true;
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct cursor *range = cursor;
    if (rule_on(ctx, TOO_BIG) && move < range->least)
        return TOO_BIG;
    return cuts_the_rest(ctx, state, range, move);
}

/* Subtracts 1/x. Any common factor of the result divides gcd(b, x), so only that is tested. */
static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct state *s = parent;
    struct state *rest = child;
    int x = (int)move, common = gcd(s->b, x);
    wide_t part = s->b / common, a = s->a * (x / common) - part;
    int factor = gcd(a, common);
    *rest = (struct state){a / factor, part * (x / factor), x, s->left - 1};
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct state *s = child;
    return rule_on(ctx, LAST_TWO) && s->left == 1 && s->a > 1 ? LAST_TWO : NO_RULE;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    return s->a > 0 ? UNFINISHED : s->a ? FAILED : SOLVED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->last;
}

static double bound(const struct context *ctx, const void *state, int rule)
{
    return rule == ADVANCE_BEST ? (double)((const struct state *)state)->left : NAN;
}

static const struct model model = {
    .state_size = sizeof(struct state),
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
    .bound = bound,
};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    for (int i = 0; i < outcome->length; i++)
        buf_printf(out, "%d%c", (int)outcome->path[i], i + 1 < outcome->length ? ' ' : '\n');
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int b = rng_between(rng, MAX(size / 2, 3), CLAMP(size, 3, MOST_B));
    buf_printf(out, "%d %d\n", rng_between(rng, 2, b - 1), b);
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_printf(out, "1/%d", (int)move);
}

/* The remainder as text. It is exact up to 12 digits. */
#define REMAINDER(s) ((s)->a ? FORMAT("%.12g/%.12g", (double)(s)->a, (double)(s)->b) : "0")

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct egyptian *fraction = scene->ctx->in;
    const struct state *s = scene->state, *from = scene->from ? scene->from : s;
    move_t x = scene->from ? scene->event.move : 0;
    vars_set(vars, "fraction", FORMAT("%d/%d", fraction->a, fraction->b));
    vars_set(vars, "before", REMAINDER(from));
    vars_set(vars, "rest", REMAINDER(s));
    vars_int(vars, "x", x);
    vars_int(vars, "left", s->left);
    vars_int(vars, "at-least", x + from->left - 1);
    vars_int(vars, "least", from->a > 0 ? least_next(from) : 0);
    vars_int(vars, "most", from->a > 0 ? most_next(from) : 0);
}

/* Shows the range of the next denominator. After a cut, it shows the range that was missed. */
static void note_range(const struct scene *scene, struct picture *picture)
{
    bool cut = scene->from && scene->event.kind == EVENT_CUT;
    const struct state *s = cut ? scene->from : scene->state;
    if (s->a <= 0 || s->left <= 0) {
        picture_note(picture, INK_PLAIN, "");
        return;
    }
    int least = MAX(least_next(s), s->last + 1), most = most_next(s);
    const char *key = least > most ? "egyptian.no-range" : "egyptian.range";
    picture_note(picture, INK_PLAIN, SAID(key, "least", NUM(least), "most", NUM(most)));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct egyptian *fraction = scene->ctx->in;
    const struct state *s = scene->state;
    struct sum *sum = picture_sum(picture, 1 + MOST_TERMS);
    struct bars *bars = picture_bars(picture, 1, (double)fraction->a / fraction->b);
    bars->bare = true;
    sum_add(sum, "", NUM(fraction->a), NUM(fraction->b), BOLD);
    for (int i = 0; i < scene->length; i++) {
        bool fresh = i == scene->length - 1 && scene_just_moved(scene);
        style_t style = fresh || scene_is_solved(scene) ? style_of_move(scene) : INK_PATH;
        sum_add(sum, i ? "+" : "=", "1", NUM(scene->path[i]), style);
        bars_add(bars, 0, 1 / (double)scene->path[i], style == INK_PATH ? INK_PLAIN : style,
                 FORMAT("1/%d", (int)scene->path[i]));
    }
    for (int i = scene->length; i < scene->length + s->left && s->a; i++)
        sum_add(sum, i ? "+" : "=", "1", "?", INK_DIM);
    picture_note(picture, s->a < 0 ? INK_CUT : INK_PLAIN,
                 SAID("egyptian.rest", "rest", REMAINDER(s)));
    note_range(scene, picture);
    picture_gauge(picture, scene);
}

const struct problem problem_egyptian = {
    .id = "egyptian",
    RULES(rules),
    METHODS({{IDDFS(&model)}}),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct egyptian),
    .parse = parse,
    .answer = answer,
    .no_answer = "-1",
    .random = random_input,
    .sizes = {3, 16, MOST_B},
    .label = label,
    .vars = vars,
    .draw = draw,
};
