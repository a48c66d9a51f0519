/* sticks.c: join all the pieces into sticks of equal length, as short as possible. Each round tries
 * one length. State: the unused pieces, and the gap left in the stick being built.
 * Move: the index of a piece to add to that stick. Check: 5 2 1 5 2 1 5 2 1 gives 6. */
#include "base/order.h"
#include "model/inline_dfs.h"
#include "model/memo_layout.h"
#include "shapes/bars.h"
#include "shapes/rods.h"

enum { MOST = MASK_MOST, LONGEST = 10000, MOST_CASES = 10000 };
enum {
    DIVISOR = 1, /* the length must divide the total */
    TOO_LONG,    /* the piece does not fit in the gap */
    LONGEST_FIRST,
    IN_ORDER,    /* the order within a stick does not matter, so only one is tried */
    SKIP_EQUAL,  /* a piece of the same length has failed here */
    FIRST_FAILS, /* a piece that cannot start an empty stick fits in no later stick either */
    EXACT_FAILS, /* if an exact fit fails, so do shorter pieces, which could swap with it */
    TOO_LITTLE,  /* the pieces that may still be used cannot fill the gap */
    SAME_REST,   /* the same set of unused pieces has failed before */
    ANY_FAILS
};

static const struct rule rules[] = {
    [DIVISOR] = {.id = "divisor", .family = FEASIBILITY},
    [TOO_LONG] = {.id = "too-long", .family = FEASIBILITY},
    [LONGEST_FIRST] = {.id = "longest-first", .family = ORDERING},
    [IN_ORDER] = {.id = "in-order", .family = REDUNDANCY},
    [SKIP_EQUAL] = {.id = "skip-equal", .family = REDUNDANCY},
    [FIRST_FAILS] = {.id = "first-fails", .family = REDUNDANCY},
    [EXACT_FAILS] = {.id = "exact-fails", .family = REDUNDANCY},
    [TOO_LITTLE] = {.id = "too-little", .family = FEASIBILITY, .extra = true},
    [SAME_REST] = {.id = "same-rest", .family = MEMO, .extra = true},
    [ANY_FAILS] = {.id = "m11-any-fails", .family = MISTAKE},
};

/* The move mask's `barred` sets. If several hold a piece, the cut is counted for the first. */
enum { EARLIER, OVER_GAP, AFTER_FIRST, AFTER_EXACT, SAME_LENGTH, AFTER_ANY };

struct set {
    uint64_t word[MASK_WORDS];
};

struct sticks {
    int n, sum, longest;
    int piece[MOST];
    const struct set *over;      /* over[x]: the pieces longer than x, for x up to `longest` */
    struct set before[MOST + 1]; /* before[i]: the pieces 0 .. i-1 */
};

struct state {
    struct set unused;
    int gap;  /* negative if the stick is too long, and then it can never be finished */
    int from; /* one past the index of the last piece in this stick; 0 if it is empty */
    int length;
};

static void read_case(struct reader *in, struct sticks *sticks)
{
    sticks->n = read_int(in, "n", 1, MOST);
    for (int i = 0; i < sticks->n; i++) {
        sticks->piece[i] = read_int(in, "piece", 1, LONGEST);
        sticks->sum += sticks->piece[i];
        sticks->longest = MAX(sticks->longest, sticks->piece[i]);
    }
}

/* An input with several cases ends with a 0, as in POJ 1011. Otherwise it must have one case. */
static bool ends_in_zero(const struct reader *in)
{
    const char *last = buf_text(&in->text) + in->text.length;
    while (last > in->at && strchr(" \n", last[-1]))
        last--;
    return last - in->at > 1 && last[-1] == '0' && strchr(" \n", last[-2]);
}

static void parse(struct reader *in, struct input *input)
{
    bool several = ends_in_zero(in);
    do {
        if (input->count == MOST_CASES)
            READER_FAIL(in, "sticks.input.many", "most", GROUPED(MOST_CASES));
        read_case(in, input_add(input));
    } while (several && reader_more(in) && !reader_take(in, "0"));
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct sticks *sticks = instance;
    int order[MOST];
    double keys[MOST] = {0};
    for (int i = 0; i < sticks->n; i++)
        keys[i] = -sticks->piece[i];
    order_by(order, keys, sticks->n);
    struct set *over = arena_alloc(arena, (size_t)sticks->longest + 1, sizeof *over);
    for (int i = 0; i < sticks->n; i++) {
        if (setup->on & RULE(LONGEST_FIRST))
            sticks->piece[i] = (int)-keys[order[i]];
        for (int x = 0; x < sticks->piece[i]; x++)
            over[x].word[i / 64] |= BIT(i % 64);
        sticks->before[i + 1] = sticks->before[i];
        sticks->before[i + 1].word[i / 64] |= BIT(i % 64);
    }
    sticks->over = over;
}

static void rounds(const struct context *ctx, int *first, int *last)
{
    const struct sticks *sticks = ctx->in;
    *first = sticks->longest;
    *last = sticks->sum;
}

static int skip_round(const struct context *ctx, const void *root)
{
    return rule_on(ctx, DIVISOR) && ((const struct sticks *)ctx->in)->sum % ctx->limit ? DIVISOR
                                                                                       : NO_RULE;
}

static void root(const struct context *ctx, void *state)
{
    const struct sticks *sticks = ctx->in;
    *(struct state *)state = (struct state){sticks->before[sticks->n], ctx->limit, 0, ctx->limit};
}

static void open_gap(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct sticks *sticks = ctx->in;
    const struct state *s = state;
    for (int w = 0; w < MASK_WORDS; w++) {
        mask->word[w].todo = s->unused.word[w];
        mask->word[w].barred[AFTER_FIRST] = mask->word[w].barred[AFTER_EXACT] = 0;
        mask->word[w].barred[SAME_LENGTH] = mask->word[w].barred[AFTER_ANY] = 0;
        mask->word[w].barred[EARLIER] = sticks->before[s->from].word[w];
        mask->word[w].barred[OVER_GAP] = sticks->over[CLAMP(s->gap, 0, sticks->longest)].word[w];
    }
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct sticks *sticks = ctx->in;
    const struct state *s = parent;
    struct state *next = child;
    int gap = s->gap - sticks->piece[move];
    for (int w = 0; w < MASK_WORDS; w++)
        next->unused.word[w] =
            s->unused.word[w] & (sticks->before[move].word[w] | ~sticks->before[move + 1].word[w]);
    next->gap = gap ? gap : s->length;
    next->from = gap ? (int)move + 1 : 0;
    next->length = s->length;
}

/* The total length of the pieces that may still go in this stick. It stops early at `enough`. */
static int supply(const struct context *ctx, const struct state *s, int enough)
{
    const struct sticks *sticks = ctx->in;
    const struct set *earlier = &sticks->before[rule_on(ctx, IN_ORDER) ? s->from : 0];
    const struct set *over = &sticks->over[CLAMP(s->gap, 0, sticks->longest)];
    int total = 0;
    for (int w = 0; w < MASK_WORDS; w++)
        for (uint64_t left = s->unused.word[w] & ~earlier->word[w] & ~over->word[w];
             left && total < enough; left &= left - 1)
            total += sticks->piece[64 * w + bits_first(left)];
    return total;
}

static bool between_sticks(const struct context *ctx, const void *state)
{
    return !((const struct state *)state)->from;
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct state *s = child;
    return rule_on(ctx, TOO_LITTLE) && !between_sticks(ctx, s) && supply(ctx, s, s->gap) < s->gap
               ? TOO_LITTLE
               : NO_RULE;
}

/* Between sticks, all that matters is which pieces are left. */
static void key(const struct context *ctx, const void *state, uint64_t *words)
{
    memcpy(words, &((const struct state *)state)->unused, sizeof(struct set));
}

/* Lists the lengths of the unused pieces. Among a few pieces, each used one leaves a dot in its
 * place, so that the keys line up and equal pieces can be told apart. */
static void name_key(const struct context *ctx, const uint64_t *words, struct buf *out)
{
    enum { FEW = 16 };
    const struct sticks *sticks = ctx->in;
    for (int i = 0; i < sticks->n; i++) {
        const char *length = NUM(sticks->piece[i]), *space = out->length ? " " : "";
        if (words[i / 64] >> i % 64 & 1)
            buf_printf(out, "%s%s", space, length);
        else if (sticks->n <= FEW)
            buf_printf(out, "%s%*s·", space, (int)strlen(length) - 1, "");
    }
}

static const struct memo_layout memo_layout = {.name = name_key};

/* The search stops at its first solution, so a piece that it returns from has failed. */
static void back(const struct context *ctx, void *state, void *cursor, move_t move,
                 const void *child)
{
    const struct sticks *sticks = ctx->in;
    const struct state *s = state;
    int piece = sticks->piece[move];
    for (int w = 0; w < MASK_WORDS; w++) {
        uint64_t *barred = ((struct move_mask *)cursor)->word[w].barred;
        barred[SAME_LENGTH] |= sticks->over[piece - 1].word[w] ^ sticks->over[piece].word[w];
        barred[AFTER_FIRST] = s->gap == s->length ? UINT64_MAX : 0;
        barred[AFTER_EXACT] |= s->gap == piece ? UINT64_MAX : 0;
        barred[AFTER_ANY] = UINT64_MAX;
    }
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    if (s->unused.word[0] | s->unused.word[1])
        return UNFINISHED;
    return s->gap == s->length ? SOLVED : FAILED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->length;
}

static const struct model model;
enum { CORE = RULE(TOO_LITTLE) - RULE(DIVISOR) }; /* every rule before the extras */
DFS_SPECIALISE(any_loop, model)
DFS_SPECIALISE_FOR(fast_loop, model, CORE, any_loop)
static const struct model model = {
    .state_size = sizeof(struct state),
    .rounds = rounds,
    .skip_round = skip_round,
    .root = root,
    .open_mask = open_gap,
    .mask = {.wide = true,
             .rules = {IN_ORDER, TOO_LONG, FIRST_FAILS, EXACT_FAILS, SKIP_EQUAL, ANY_FAILS}},
    .apply = apply,
    .back = back,
    .classify = classify,
    .value = value,
    .prune_child = prune_child,
    .more_key_words = MASK_WORDS - 1,
    .key = key,
    .has_key = between_sticks,
    .memo_layout = &memo_layout,
    .dominance_rule = SAME_REST,
    .fast_loop = fast_loop,
    .mistakes = RULE(ANY_FAILS),
};

/* Cuts equal sticks at random, so that the answer is seldom just the total length. */
static void random_input(struct rng *rng, int size, struct buf *out)
{
    int pieces[MOST], longest = size < 12 ? 7 : 50, length = rng_between(rng, longest, 2 * longest);
    size = MIN(size, MOST);
    for (int i = 0, gap = length; i < size; i++) {
        int wanted = i + 1 < size ? rng_between(rng, 1, longest) : longest;
        pieces[i] = MIN(wanted, gap);
        gap = gap == pieces[i] ? length : gap - pieces[i];
    }
    rng_shuffle(rng, pieces, size);
    buf_printf(out, "%d\n", size);
    for (int i = 0; i < size; i++)
        buf_printf(out, "%d%c", pieces[i], i + 1 < size ? ' ' : '\n');
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_add(out, NUM(((const struct sticks *)ctx->in)->piece[move]));
}

static bool is_unused(const struct state *s, int piece)
{
    return s->unused.word[piece / 64] >> piece % 64 & 1;
}

static void rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    const struct sticks *sticks = ctx->in;
    const struct state *s = state;
    for (int i = rule_on(ctx, IN_ORDER) ? s->from : 0; i < sticks->n; i++)
        if (is_unused(s, i) && (sticks->piece[i] <= s->gap || !rule_on(ctx, TOO_LONG)))
            ranking_add(ranking, SAID("sticks.piece", "piece", NUM(sticks->piece[i])),
                        sticks->piece[i], !ranking->count);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct sticks *sticks = scene->ctx->in;
    const struct state *s = scene->state, *from = scene->from ? scene->from : s;
    int piece = scene->from ? sticks->piece[scene->event.move] : 0;
    vars_int(vars, "n", sticks->n);
    vars_int(vars, "sum", sticks->sum);
    vars_int(vars, "length", s->length);
    vars_int(vars, "sticks", sticks->sum / s->length);
    vars_int(vars, "remainder", sticks->sum % s->length);
    vars_int(vars, "piece", piece);
    vars_int(vars, "gap", from->gap);
    vars_int(vars, "lacking", s->gap);
    vars_int(vars, "supply", supply(scene->ctx, s, INT_MAX));
    vars_int(vars, "filled", from->length - from->gap);
    vars_int(vars, "total", from->length - from->gap + piece);
    vars_int(vars, "previous", from->from ? sticks->piece[from->from - 1] : 0);
}

/* The piece that explains this step's cut: the last one placed, or one that failed here; or -1. */
static int blamed_piece(const struct scene *scene)
{
    const struct sticks *sticks = scene->ctx->in;
    const struct state *from = scene->from;
    int rule = from ? scene_cut_rule(scene) : NO_RULE;
    if (rule == IN_ORDER)
        return from->from - 1;
    if (rule != SKIP_EQUAL && rule != FIRST_FAILS && rule != EXACT_FAILS)
        return -1;
    int failed = rule == EXACT_FAILS ? from->gap : sticks->piece[scene->event.move];
    for (int i = rule_on(scene->ctx, IN_ORDER) ? from->from : 0; i < scene->event.move; i++)
        if (is_unused(from, i) && (rule == FIRST_FAILS || sticks->piece[i] == failed))
            return i;
    return -1;
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct sticks *sticks = scene->ctx->in;
    const struct state *s = scene->state;
    struct bars *bars = picture_bars(picture, (sticks->sum + s->length - 1) / s->length, s->length);
    int most = sticks->sum / sticks->longest; /* room for the most sticks that there can be */
    while (sticks->sum % most)
        most--;
    bars->rows = CLAMP(most, 2, sticks->n > 20 ? 8 : 5);
    picture_caption(picture, SAID("sticks.length", "length", NUM(s->length)));
    int bar = 0, filled = 0;
    for (int i = 0; i < scene->length; i++) {
        int piece = sticks->piece[scene->path[i]];
        bool fresh = i == scene->length - 1 && scene_just_moved(scene);
        bars_add(bars, bar, piece, fresh ? style_of_move(scene) : INK_PLAIN, NUM(piece));
        bars->focus = bar;
        filled = filled + piece == s->length ? 0 : filled + piece;
        bar += !filled;
    }
    struct rod *rods = picture_rods(picture, sticks->n);
    picture_caption(picture, message("sticks.left"));
    for (int i = 0; i < sticks->n; i++)
        rods[i] =
            rod_of(sticks->piece[i], is_unused(s, i) ? INK_PATH : INK_GHOST, NUM(sticks->piece[i]));
    int other = blamed_piece(scene);
    if (other >= 0)
        rods[other].style = INK_OTHER | ON_OTHER | UNDERLINE;
    if (scene->from) {
        rods[scene->event.move].style = style_of_move(scene);
        rods[scene->event.move].gone = false;
    }
}

const struct problem problem_sticks = {
    .id = "sticks",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct sticks),
    .parse = parse,
    .prepare = prepare,
    .random = random_input,
    .sizes = {1, 7, 65},
    .label = label,
    .vars = vars,
    .draw = draw,
    .rank = rank,
};
