/* haywire.c: put cows in a row so that the wires from each to its three friends are shortest.
 * State: the set of cows placed from the left. Move: the next cow. The wires that cross a gap
 * depend only on the set of cows to its left, so a memo has 2^n states for the n! orders.
 * Check: four cows, all friends, need 10 in any order. */
#include "model/inline_dfs.h"
#include "model/inline_local.h"
#include "model/local_model.h"
#include "model/memo_layout.h"
#include "problems/shared/callbacks.h"
#include "shapes/bounds/gauge.h"
#include "shapes/wires.h"

#include <stdlib.h>

enum { MOST_COWS = 20, FRIENDS = 3 };

struct herd {
    int n;
    uint8_t friends[MOST_COWS][FRIENDS];
    uint32_t friend_set[MOST_COWS];
    int apart[MOST_COWS][MOST_COWS]; /* two stalls' distance; looking it up is faster than abs() */
};

struct filled_stalls {
    uint32_t placed;
    int crossing; /* wires from a placed cow to an unplaced one; these cross the next gap */
    int wire;     /* the length of wire over all gaps so far, including the next one */
};

/* The state of local search. A move is two cows to swap, or a cow and a stall to insert it at. */
struct cow_row {
    uint32_t placed;
    int stall[MOST_COWS];
};

static move_t pair_move(int first, int second)
{
    return first << 8 | second;
}

static int pair_first(move_t move)
{
    return (int)(move >> 8);
}

static int pair_second(move_t move)
{
    return (int)(move & 0xFF);
}

enum { OVER_BEST = 1, MIRROR, KNOWN_VALUE, READY_FIRST, LONER_LAST };

static const struct rule rules[] = {
    /* The memo cannot store a subtree that this bound has cut, and the memo saves far more. */
    [OVER_BEST] = {.id = "over-best", .family = OPTIMALITY, .costly = true, .extra = true},
    [MIRROR] = {.id = "mirror", .family = REDUNDANCY},
    [KNOWN_VALUE] = {.id = "known-value", .family = MEMO},
    [READY_FIRST] = {.id = "ready-first", .family = REDUNDANCY, .extra = true},
    [LONER_LAST] = {.id = "loner-last", .family = REDUNDANCY, .extra = true},
};

static void parse(struct reader *in, struct input *input)
{
    struct herd *herd = input_add(input);
    herd->n = read_int(in, "n", 4, MOST_COWS);
    if (herd->n % 2)
        READER_FAIL(in, "haywire.input.odd");
    for (int i = 0; i < MOST_COWS * MOST_COWS; i++)
        herd->apart[i / MOST_COWS][i % MOST_COWS] = abs(i / MOST_COWS - i % MOST_COWS);
    const char *places[MOST_COWS][FRIENDS];
    for (int cow = 0; cow < herd->n; cow++)
        for (int k = 0; k < FRIENDS; k++) {
            int friend = read_int(in, "friend", 1, herd->n) - 1;
            if (friend == cow || herd->friend_set[cow] >> friend & 1)
                READER_FAIL(in, "haywire.input.distinct", "cow", NUM(cow + 1));
            places[cow][k] = in->token;
            herd->friends[cow][k] = (uint8_t) friend;
            herd->friend_set[cow] |= 1U << friend;
        }
    for (int cow = 0; cow < herd->n; cow++)
        for (int k = 0; k < FRIENDS && !in->failed; k++)
            if (!(herd->friend_set[herd->friends[cow][k]] >> cow & 1)) {
                in->token = places[cow][k];
                READER_FAIL(in, "haywire.input.mutual", "cow", NUM(cow + 1), "friend",
                            NUM(herd->friends[cow][k] + 1));
            }
}

/* A cow is ready if all her friends are placed and she is not, and a loner if she is placed and
 * none of her friends is. */
struct extremes {
    uint32_t ready, loners;
    uint32_t befriended; /* the cows, placed or not, who have a placed friend */
};

static struct extremes extremes_of(const struct herd *herd, uint32_t placed)
{
    uint32_t befriended = 0, waiting = 0;
    for (int cow = 0; cow < herd->n; cow++) {
        uint32_t is_placed = -(placed >> cow & 1);
        befriended |= herd->friend_set[cow] & is_placed;
        waiting |= herd->friend_set[cow] & ~is_placed;
    }
    return (struct extremes){befriended & ~waiting & ~placed, placed & ~befriended, befriended};
}

/* Moving a ready cow left past k others saves 3k of wire. It adds at most 3 for each of them, and
 * less for one who is not ready. So in a best row, if any cow is ready, the next is. Read from the
 * right, that says: if there is a loner, the last cow placed is one. */
static void open_mask(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct herd *herd = ctx->in;
    uint32_t placed = ((const struct filled_stalls *)state)->placed, joins_all = UINT32_MAX;
    struct extremes found = extremes_of(herd, placed);
    for (uint32_t left = found.loners; left; left &= left - 1)
        joins_all &= herd->friend_set[bits_first(left)];
    mask->word[0].todo = bits_below(herd->n) & ~(uint64_t)placed;
    mask->word[0].barred[0] = found.ready ? ~found.ready : 0;
    mask->word[0].barred[1] = found.befriended & ~joins_all;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct herd *herd = ctx->in;
    const struct filled_stalls *s = parent;
    int crossing = s->crossing + FRIENDS - 2 * bits_count(herd->friend_set[move] & s->placed);
    *(struct filled_stalls *)child =
        (struct filled_stalls){s->placed | 1U << move, crossing, s->wire + crossing};
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct herd *herd = ctx->in;
    const struct filled_stalls *s = child;
    if (rule_on(ctx, MIRROR) && !(s->placed & 1) && 2 * bits_count(s->placed) >= herd->n)
        return MIRROR; /* a reversed row costs the same, so cow A can stay in the left half */
    return rule_on(ctx, OVER_BEST) && s->wire >= ctx->best ? OVER_BEST : NO_RULE;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    int n = ((const struct herd *)ctx->in)->n;
    return bits_count(((const struct filled_stalls *)state)->placed) == n ? SOLVED : UNFINISHED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct filled_stalls *)state)->wire;
}

static void key(const struct context *ctx, const void *state, uint64_t *key)
{
    *key = ((const struct filled_stalls *)state)->placed;
}

static void name_key(const struct context *ctx, const uint64_t *key, struct buf *out)
{
    write_letters(*key, ((const struct herd *)ctx->in)->n, out);
}

static const struct memo_layout memo_layout = {.name = name_key};

static const struct model model;
DFS_SPECIALISE(fast_search, model)
static const struct model model = {
    .state_size = sizeof(struct filled_stalls),
    .open_mask = open_mask,
    .mask = {.rules = {READY_FIRST, LONER_LAST}},
    .apply = apply,
    .prune_child = prune_child,
    .classify = classify,
    .value = value,
    .bound = bound_adds_nothing,
    .key = key,
    .memo_layout = &memo_layout,
    .memo_rule = KNOWN_VALUE,
    .fast_loop = fast_search,
};

static struct schedule schedule(const struct context *ctx)
{
    uint64_t n = (uint64_t)((const struct herd *)ctx->in)->n;
    return (struct schedule){.hot = 10, .cold = 0.2, .moves = 20 * n * n, .restarts = 10};
}

static int cows(const struct context *ctx)
{
    return ((const struct herd *)ctx->in)->n;
}

static void start(const struct context *ctx, struct rng *rng, void *state)
{
    struct cow_row *row = state;
    row->placed = (uint32_t)bits_below(cows(ctx));
    random_order(rng, row->stall, cows(ctx));
}

static double cost(const struct context *ctx, const void *state)
{
    const struct herd *herd = ctx->in;
    const struct cow_row *row = state;
    int twice = 0;
    for (int cow = 0; cow < herd->n; cow++)
        for (int k = 0; k < FRIENDS; k++)
            if (row->placed >> cow & row->placed >> herd->friends[cow][k] & 1)
                twice += abs(row->stall[cow] - row->stall[herd->friends[cow][k]]);
    return twice / 2.0;
}

/* Only the six wires of the two cows change. If a wire joins the two, the loop wrongly takes its
 * length off twice, so `delta` starts with that amount. */
static struct proposal propose(const struct context *ctx, const void *state, struct rng *rng,
                               double warmth)
{
    const struct herd *herd = ctx->in;
    const int *stall = ((const struct cow_row *)state)->stall;
    int a, b;
    rng_two(rng, herd->n, &a, &b);
    const int *from_a = herd->apart[stall[a]], *from_b = herd->apart[stall[b]];
    int delta = (int)(herd->friend_set[a] >> b & 1) * 2 * from_a[stall[b]];
    for (int k = 0; k < FRIENDS; k++) {
        int of_a = stall[herd->friends[a][k]], of_b = stall[herd->friends[b][k]];
        delta += from_b[of_a] - from_a[of_a] + from_a[of_b] - from_b[of_b];
    }
    return (struct proposal){pair_move(a, b), delta};
}

static void swap(const struct context *ctx, void *state, move_t move)
{
    int *stall = ((struct cow_row *)state)->stall, first = stall[pair_first(move)];
    stall[pair_first(move)] = stall[pair_second(move)];
    stall[pair_second(move)] = first;
}

static struct proposal place(const struct context *ctx, void *state, int cow)
{
    const struct cow_row before = *(struct cow_row *)state;
    struct proposal best = {0};
    double base = cost(ctx, &before);
    for (int stall = 0; stall <= bits_count(before.placed); stall++) {
        struct cow_row row = before;
        for (int other = 0; other < cows(ctx); other++)
            row.stall[other] += row.stall[other] >= stall;
        row.stall[cow] = stall;
        row.placed |= 1U << cow;
        double delta = cost(ctx, &row) - base;
        if (!stall || delta < best.delta) {
            best = (struct proposal){pair_move(cow, stall), delta};
            *(struct cow_row *)state = row;
        }
    }
    return best;
}

static const struct local_model row_model;
LOCAL_SPECIALISE(fast_loop, row_model)
static const struct local_model row_model = {
    .state_size = sizeof(struct cow_row),
    .schedule = schedule,
    .start = start,
    .cost = cost,
    .propose = propose,
    .make = swap,
    .items = cows,
    .place = place,
    .fast_loop = fast_loop,
};

/* Pairs up the 3n wire ends at random, until no cow is wired to itself or twice to another. */
static void random_input(struct rng *rng, int size, struct buf *out)
{
    int n = size / 2 * 2, ends[FRIENDS * MOST_COWS] = {0};
    uint32_t friends[MOST_COWS];
    for (int i = 0; i < FRIENDS * n; i++)
        ends[i] = i / FRIENDS;
    for (bool simple = false; !simple;) {
        memset(friends, 0, sizeof friends);
        rng_shuffle(rng, ends, FRIENDS * n);
        simple = true;
        for (int i = 0; i < FRIENDS * n; i++) {
            simple &= !(friends[ends[i]] >> ends[i ^ 1] & 1);
            friends[ends[i]] |= 1U << ends[i ^ 1];
        }
    }
    buf_printf(out, "%d\n", n);
    for (int cow = 0; cow < n; cow++)
        for (uint32_t left = friends[cow]; left; left &= left - 1)
            buf_printf(out, "%d%c", bits_first(left) + 1, left & (left - 1) ? ' ' : '\n');
}

/* Cows are named by letters, so that each name is one cell wide. */
#define COW(number) FORMAT("%c", 'A' + (int)(number))

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_add(out, COW(setup_uses(ctx->setup, &engine_local) ? pair_first(move) : move));
}

/* Returns the ready cow or the loner because of whom this step's move was cut, or -1. */
static int cow_to_blame(const struct scene *scene)
{
    int rule = scene_cut_rule(scene);
    if (!scene->from || (rule != READY_FIRST && rule != LONER_LAST))
        return -1;
    const struct filled_stalls *s = rule == READY_FIRST ? scene->from : scene->state;
    struct extremes found = extremes_of(scene->ctx->in, s->placed);
    return bits_first(rule == READY_FIRST ? found.ready : found.loners);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct herd *herd = scene->ctx->in;
    move_t move = scene->from ? scene->event.move : 0;
    vars_int(vars, "n", herd->n);
    if (setup_uses(scene->ctx->setup, &engine_local)) {
        vars_set(vars, "change",
                 SAID(scene->event.kind == EVENT_PLACE ? "haywire.squeeze" : "haywire.swap", "cow",
                      COW(pair_first(move)), "other", COW(pair_second(move)), "stall",
                      NUM(pair_second(move) + 1)));
    } else {
        vars_int(vars, "loose", ((const struct filled_stalls *)scene->state)->crossing);
        vars_int(vars, "placed", scene->length);
        int blamed = cow_to_blame(scene);
        vars_set(vars, "other", COW(MAX(blamed, 0)));
    }
}

/* The row to draw. Cows that are not placed yet stand on the right. */
static struct cow_row row_of(const struct context *ctx, const void *state, const move_t *path,
                             int length)
{
    struct cow_row row = setup_uses(ctx->setup, &engine_local) && state
                             ? *(const struct cow_row *)state
                             : (struct cow_row){0};
    for (int i = 0; i < length; i++) {
        row.stall[path[i]] = i;
        row.placed |= 1U << path[i];
    }
    for (int cow = 0, stall = bits_count(row.placed); cow < cows(ctx); cow++)
        if (!(row.placed >> cow & 1))
            row.stall[cow] = stall++;
    return row;
}

static uint32_t touched_by(const struct scene *scene)
{
    move_t move = scene->event.move;
    if (!scene->from)
        return 0;
    if (!setup_uses(scene->ctx->setup, &engine_local))
        return 1U << move;
    return 1U << pair_first(move) |
           (scene->event.kind == EVENT_PLACE ? 0 : 1U << pair_second(move));
}

static void write_row(const struct cow_row *row, int n, struct buf *out)
{
    char letters[MOST_COWS + 1] = "";
    for (int cow = 0; cow < n; cow++)
        letters[row->stall[cow]] = (char)('A' + cow);
    buf_add(out, letters);
}

/* Compares the whole row on show with the one in which the blamed cow takes the newest stall. */
static void draw_exchange(const struct context *ctx, struct cow_row row, int blamed, int newest,
                          struct picture *picture)
{
    row.placed = (uint32_t)bits_below(cows(ctx));
    struct cow_row better = row;
    int from = row.stall[blamed];
    for (int cow = 0; cow < cows(ctx); cow++) {
        better.stall[cow] -= row.stall[cow] > from;
        better.stall[cow] += better.stall[cow] >= newest;
    }
    better.stall[blamed] = newest;
    for (int i = 0; i < 2; i++) {
        const struct cow_row *shown = i ? &better : &row;
        picture_note(picture, i ? INK_WARN | BOLD : INK_CUT | BOLD,
                     SAID(i ? "haywire.better-row" : "haywire.cut-row", "row",
                          WRITTEN(write_row, shown, cows(ctx)), "wire", REAL(cost(ctx, shown)),
                          "cow", COW(blamed)));
    }
}

static void draw_best(const struct scene *scene, struct picture *picture)
{
    const struct outcome *best = scene->outcome;
    struct cow_row row = row_of(scene->ctx, best->state, best->path, best->length);
    picture_note(picture, INK_GOOD,
                 SAID("haywire.best", "best", BEST(scene, "-"), "row",
                      WRITTEN(write_row, &row, best->found ? cows(scene->ctx) : 0)));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct herd *herd = scene->ctx->in;
    struct cow_row row = row_of(scene->ctx, scene->state, scene->path, scene->length);
    struct wires *wires = picture_wires(picture, herd->n);
    uint32_t touched = touched_by(scene);
    int blamed = cow_to_blame(scene);
    style_t moved = style_of_move(scene), plain = scene_is_solved(scene) ? INK_GOOD : INK_PATH;
    for (int cow = 0; cow < herd->n; cow++) {
        style_t still = row.placed >> cow & 1 ? ON_PATH : INK_DIM;
        still = cow == blamed ? INK_WARN | REVERSE | BOLD : still;
        wires_post(wires, row.stall[cow], touched >> cow & 1 ? moved | UNDERLINE : still, COW(cow));
    }
    for (int bright = 0; bright < 2; bright++)
        for (int i = 0; i < FRIENDS * herd->n; i++) {
            int cow = i / FRIENDS, friend = herd->friends[cow][i % FRIENDS];
            uint32_t ends = 1U << cow | 1U << friend;
            int placed = bits_count(ends & row.placed);
            if (cow < friend && placed > setup_uses(scene->ctx->setup, &engine_local) &&
                bright == !!(ends & touched))
                wires_join(wires, row.stall[cow], row.stall[friend],
                           bright                              ? (moved & INK_MASK) | BOLD
                           : cow == blamed || friend == blamed ? INK_WARN | BOLD
                           : placed == 2                       ? plain
                                                               : INK_DIM);
        }
    if (setup_uses(scene->ctx->setup, &engine_local))
        picture_note(picture, INK_PLAIN,
                     SAID("haywire.wire", "wire", REAL(cost(scene->ctx, scene->state))));
    else if (blamed >= 0)
        draw_exchange(scene->ctx, row, blamed, scene->length - 1, picture);
    else
        picture_gauge(picture, scene);
    draw_best(scene, picture);
}

const struct problem problem_haywire = {
    .id = "haywire",
    RULES(rules),
    METHODS({
        {DFS(&model)},
        {ANNEAL(&row_model), .omits = ~0U},
        {CLIMB(&row_model), .omits = ~0U},
        {RANDOM_GREEDY(&row_model), .omits = ~0U},
        {RANDOM_DFS(&model)},
    }),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct herd),
    .parse = parse,
    .random = random_input,
    .sizes = {4, 8, 12},
    .label = label,
    .vars = vars,
    .draw = draw,
};
