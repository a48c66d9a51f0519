/* sticks.c: join all the pieces into sticks of equal length, as short as possible. Each round tries
 * one length. State: the unused pieces, and the gap left in the stick being built.
 * Move: the index of a piece to add to that stick. Check: 5 2 1 5 2 1 5 2 1 gives 6. */
#include "problems/sticks/sticks.h"

#include "base/order.h"
#include "shapes/bars.h"
#include "shapes/rods.h"

#include <limits.h>

enum { LONGEST = 10000, MOST_CASES = 10000 };
#define BLAMED (INK_OTHER | ON_OTHER | UNDERLINE)

static const struct rule rules[] = {
    [DIVISOR] = {.id = "divisor", .family = FEASIBILITY},
    [TOO_LONG] = {.id = "too-long", .family = FEASIBILITY},
    [LONGEST_FIRST] = {.id = "longest-first", .family = ORDERING},
    [ONE_ORDER] = {.id = "in-order", .family = REDUNDANCY},
    [SKIP_EQUAL] = {.id = "skip-equal", .family = REDUNDANCY},
    [FIRST_FAILS] = {.id = "first-fails", .family = REDUNDANCY},
    [EXACT_FAILS] = {.id = "exact-fails", .family = REDUNDANCY},
    [TOO_LITTLE] = {.id = "too-little", .family = FEASIBILITY, .extra = true},
    [SAME_REST] = {.id = "same-rest", .family = MEMO, .extra = true},
    [CROWDED] = {.id = "crowded", .family = FEASIBILITY, .extra = true},
    [REMAINDERS] = {.id = "remainders", .family = FEASIBILITY, .extra = true},
    [TWO_FOR_ONE] = {.id = "two-for-one", .family = REDUNDANCY, .extra = true},
    [ANY_FAILS] = {.id = "m11-any-fails", .family = MISTAKE},
};

static void read_case(struct reader *in, struct sticks *sticks)
{
    sticks->n = read_int(in, "n", 1, MOST_PIECES);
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

static void add_piece(const struct sticks *sticks, struct piece_set *set, int piece)
{
    int place = place_of(sticks, piece);
    set->word[place / 64] |= BIT(place % 64);
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct sticks *sticks = instance;
    int n = sticks->n, order[MOST_PIECES];
    double keys[MOST_PIECES] = {0};
    for (int i = 0; i < n; i++)
        keys[i] = -sticks->piece[i];
    order_by(order, keys, n);
    struct by_length *sets = arena_alloc(arena, (size_t)sticks->longest + 2, sizeof *sets);
    sticks->first_move = n - MOST_PIECES;
    sticks->sorted = setup->on & RULE(LONGEST_FIRST);
    for (int i = 0; i < n; i++) {
        if (sticks->sorted)
            sticks->piece[i] = (int)-keys[order[i]];
        sticks->shortest_first[n - 1 - i] = sticks->sorted ? i : order[i];
        sticks->remainders[i] = remainders_of(sticks->piece[i]);
        sticks->before[i + 1] = sticks->before[i];
        add_piece(sticks, &sticks->before[i + 1], i);
        add_piece(sticks, &sets[sticks->piece[i]].equal, i);
        if (i && sticks->piece[i] == sticks->piece[i - 1])
            add_piece(sticks, &sticks->repeats, i);
    }
    for (int x = sticks->longest; x > 0; x--)
        for (int w = 0; w < MASK_WORDS; w++)
            sets[x - 1].over.word[w] = sets[x].over.word[w] | sets[x].equal.word[w];
    sticks->by_length = sets;
}

/* Cuts equal sticks at random, so that the answer is seldom just the total length. */
static void random_input(struct rng *rng, int size, struct buf *out)
{
    int pieces[MOST_PIECES], longest = size < 12 ? 7 : 50,
                             length = rng_between(rng, longest, 2 * longest);
    size = MIN(size, MOST_PIECES);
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

static void rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    const struct sticks *sticks = ctx->in;
    const struct sticks_state *s = state;
    for (int i = rule_on(ctx, ONE_ORDER) ? s->from : 0; i < sticks->n; i++)
        if (has_piece(sticks, &s->unused, i) &&
            (sticks->piece[i] <= s->gap || !rule_on(ctx, TOO_LONG)))
            ranking_add(ranking, SAID("sticks.piece", "piece", NUM(sticks->piece[i])),
                        sticks->piece[i], !ranking->count);
}

static void crowd_vars(const struct sticks *sticks, const struct sticks_state *s,
                       struct template_vars *vars)
{
    struct crowd crowd = sticks_crowd(sticks, s);
    vars_int(vars, "unfinished", s->sticks);
    vars_int(vars, "fullest", crowd.sticks);
    vars_int(vars, "crowd", crowd.pieces);
    vars_int(vars, "least", crowd.least);
}

static void remainder_vars(const struct sticks_state *s, struct template_vars *vars)
{
    int i = remainders_lacking(s), wanted = s->needed.of[i] + (s->sticks - 1) * s->whole.of[i];
    vars_set(vars, "amounts",
             SAID(i < DIVISORS ? "sticks.over" : "sticks.under", "divisor", NUM(divisor_at(i))));
    vars_int(vars, "wanted", wanted);
    vars_int(vars, "have", wanted + s->spare.of[i]);
}

/* At a cut by TWO_FOR_ONE, returns the piece in the stick that the cut one pairs with; else -1. */
static int partner_of(const struct scene *scene)
{
    return scene_cut_rule(scene) == TWO_FOR_ONE
               ? sticks_partner(scene->ctx, scene->from, (int)scene->event.move)
               : -1;
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct sticks *sticks = scene->ctx->in;
    const struct sticks_state *s = scene->state, *from = scene->from ? scene->from : s;
    int piece = scene->from ? sticks->piece[scene->event.move] : 0;
    vars_int(vars, "n", sticks->n);
    vars_int(vars, "sum", sticks->sum);
    vars_int(vars, "length", s->length);
    vars_int(vars, "sticks", sticks->sum / s->length);
    vars_int(vars, "remainder", sticks->sum % s->length);
    vars_int(vars, "piece", piece);
    vars_int(vars, "gap", from->gap);
    vars_int(vars, "lacking", s->gap);
    vars_int(vars, "supply", sticks_supply(scene->ctx, s, INT_MAX));
    vars_int(vars, "filled", from->length - from->gap);
    vars_int(vars, "total", from->length - from->gap + piece);
    vars_int(vars, "previous", from->from ? sticks->piece[from->from - 1] : 0);
    int rule = scene_cut_rule(scene);
    if (rule == CROWDED)
        crowd_vars(sticks, s, vars);
    if (rule == REMAINDERS)
        remainder_vars(s, vars);
    if (rule == TWO_FOR_ONE) {
        vars_int(vars, "partner", sticks->piece[partner_of(scene)]);
        vars_int(vars, "both", sticks->piece[partner_of(scene)] + piece);
    }
}

/* The piece that explains this step's cut: the last one placed, or one that failed here; or -1. */
static int blamed_piece(const struct scene *scene)
{
    const struct sticks *sticks = scene->ctx->in;
    const struct sticks_state *from = scene->from;
    int rule = from ? scene_cut_rule(scene) : NO_RULE;
    if (rule == ONE_ORDER)
        return from->from - 1;
    for (int i = 0; rule == TWO_FOR_ONE && i < sticks->n; i++)
        if (has_piece(sticks, &from->unused, i) &&
            sticks->piece[i] == sticks->piece[partner_of(scene)] + sticks->piece[scene->event.move])
            return i;
    if (rule != SKIP_EQUAL && rule != FIRST_FAILS && rule != EXACT_FAILS)
        return -1;
    int failed = rule == EXACT_FAILS ? from->gap : sticks->piece[scene->event.move];
    for (int i = rule_on(scene->ctx, ONE_ORDER) ? from->from : 0; i < scene->event.move; i++)
        if (has_piece(sticks, &from->unused, i) &&
            (rule == FIRST_FAILS || sticks->piece[i] == failed))
            return i;
    return -1;
}

/* Marks the pieces that this step's cut has counted: the shortest, or those with a remainder. */
static void mark_counted(const struct scene *scene, struct rod *rods)
{
    const struct sticks *sticks = scene->ctx->in;
    const struct sticks_state *s = scene->state;
    int rule = scene_cut_rule(scene), left = rule == CROWDED ? sticks_crowd(sticks, s).pieces : 0;
    for (int k = 0; k < sticks->n; k++) {
        int i = sticks->shortest_first[k];
        if (has_piece(sticks, &s->unused, i) &&
            (rule == REMAINDERS ? sticks->remainders[i].of[remainders_lacking(s)] : left-- > 0))
            rods[i].style = BLAMED;
    }
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct sticks *sticks = scene->ctx->in;
    const struct sticks_state *s = scene->state;
    struct bars *bars = picture_bars(picture, (sticks->sum + s->length - 1) / s->length, s->length);
    int most = sticks->sum / sticks->longest; /* room for the most sticks that there can be */
    while (sticks->sum % most)
        most--;
    bars->rows = CLAMP(most, 2, sticks->n > 20 ? 8 : 5);
    picture_caption(picture, SAID("sticks.length", "length", NUM(s->length)));
    int bar = 0, filled = 0, partner = partner_of(scene);
    for (int i = 0; i < scene->length; i++) {
        int piece = sticks->piece[scene->path[i]];
        bool fresh = i == scene->length - 1 && scene_just_moved(scene);
        style_t style = scene->path[i] == partner ? INK_OTHER : INK_PLAIN;
        bars_add(bars, bar, piece, fresh ? style_of_move(scene) : style, NUM(piece));
        bars->focus = bar;
        filled = filled + piece == s->length ? 0 : filled + piece;
        bar += !filled;
    }
    struct rod *rods = picture_rods(picture, sticks->n);
    picture_caption(picture, message("sticks.left"));
    for (int i = 0; i < sticks->n; i++)
        rods[i] = rod_of(sticks->piece[i], has_piece(sticks, &s->unused, i) ? INK_PATH : INK_GHOST,
                         NUM(sticks->piece[i]));
    int other = blamed_piece(scene);
    if (other >= 0)
        rods[other].style = BLAMED;
    mark_counted(scene, rods);
    if (scene->from) {
        rods[scene->event.move].style = style_of_move(scene);
        rods[scene->event.move].gone = false;
    }
}

const struct problem problem_sticks = {
    .id = "sticks",
    RULES(rules),
    METHODS({{DFS(&sticks_model)}}),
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
