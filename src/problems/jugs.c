/* jugs.c: measure an amount of water with two unmarked jugs, in the fewest moves.
 * State: the litres in each jug. Move: fill one, empty one, or pour one into the other.
 * Check: jugs of 3 and 5 reach 4 litres in 6 moves; 2 and 4 never reach 3.
 *
 * To add a problem, copy this file and follow "Adding a problem" in docs/architecture.md.
 * The callbacks are described in model/model.h and model/problem.h. In each of them, `ctx->in` is
 * the input that parse() read. Text for the user is in assets/problems/jugs.yaml. */
#include "base/number.h"
#include "model/frontier_model.h"
#include "model/memo_layout.h"
#include "shapes/bars.h"

enum { JUGS = 2, MOST = 1000 /* the largest capacity */ };
enum action { FILL, EMPTY, POUR, ACTIONS };          /* a move is action * JUGS + jug */
enum { SEEN = 1, DOMINATED, KEEP_MEASURE, DIVISOR }; /* rules count from 1, as 0 is NO_RULE */

/* The prunings that the user can switch on and off. The engines apply the first two. */
static const struct rule rules[] = {
    [SEEN] = {.id = "seen", .family = MEMO},           /* BFS has reached this state before */
    [DOMINATED] = {.id = "dominated", .family = MEMO}, /* IDDFS has reached it as quickly before */
    [KEEP_MEASURE] = {.id = "keep-measure", .family = REDUNDANCY, .extra = true},
    [DIVISOR] = {.id = "divisor", .family = FEASIBILITY, .extra = true},
};

struct jugs {
    int capacity[JUGS], target;
};

struct state {
    int litres[JUGS]; /* a state starts as all zeros, so the model needs no `root` */
};

/* read_int() reports bad input itself, so a parser needs no error handling. */
static void parse(struct reader *in, struct input *input)
{
    struct jugs *jugs = input_add(input);
    for (int jug = 0; jug < JUGS; jug++)
        jugs->capacity[jug] = read_int(in, "capacity", 1, MOST);
    jugs->target = read_int(in, "target", 1, MAX(jugs->capacity[0], jugs->capacity[1]));
}

static int water_moved(const struct jugs *jugs, const struct state *s, move_t move)
{
    int jug = (int)(move % JUGS), other = !jug;
    if (move / JUGS == FILL)
        return jugs->capacity[jug] - s->litres[jug];
    if (move / JUGS == EMPTY)
        return s->litres[jug];
    return MIN(s->litres[jug], jugs->capacity[other] - s->litres[other]);
}

/* Gives one move on each call, or returns false. Moves that change nothing are left out. */
static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    while (next_below(cursor, (move_t)ACTIONS * JUGS, move))
        if (water_moved(ctx->in, state, *move))
            return true;
    return false;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    struct state s = *(const struct state *)parent;
    int jug = (int)(move % JUGS), water = water_moved(ctx->in, &s, move);
    s.litres[jug] += move / JUGS == FILL ? water : -water;
    if (move / JUGS == POUR)
        s.litres[!jug] += water;
    *(struct state *)child = s;
}

/* Cuts a move that fills or empties a part-filled jug. The other jug is then full or empty, so the
 * move would leave both jugs full or empty. The cut is safe, because the start reaches every such
 * state in at most two moves. */
static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    int held = ((const struct state *)state)->litres[move % JUGS];
    bool part_filled = held && held < ((const struct jugs *)ctx->in)->capacity[move % JUGS];
    bool wasteful = part_filled && move / JUGS != POUR;
    return rule_on(ctx, KEEP_MEASURE) && wasteful ? KEEP_MEASURE : NO_RULE;
}

static int capacity_gcd(const struct jugs *jugs)
{
    return (int)number_gcd((unsigned)jugs->capacity[0], (unsigned)jugs->capacity[1]);
}

/* Sets the depth at which IDDFS gives up. One jug is always full or empty, so there are at most
 * this many states, and a shortest solution never visits one twice. */
static void rounds(const struct context *ctx, int *first, int *last)
{
    const struct jugs *jugs = ctx->in;
    *last = 2 * (jugs->capacity[0] + jugs->capacity[1]);
}

/* Every amount of water is a multiple of the capacities' gcd, so no other target is reachable. */
static int skip_round(const struct context *ctx, const void *root)
{
    const struct jugs *jugs = ctx->in;
    return rule_on(ctx, DIVISOR) && jugs->target % capacity_gcd(jugs) ? DIVISOR : NO_RULE;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    int target = ((const struct jugs *)ctx->in)->target;
    return s->litres[0] == target || s->litres[1] == target ? SOLVED : UNFINISHED;
}

/* A different number for each state, so that the engines can recognise a repeated one. */
static uint64_t key(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    return (uint64_t)s->litres[0] * (MOST + 1) + (uint64_t)s->litres[1];
}

/* The same key, in the form that the depth-first engine takes. */
static void memo_key(const struct context *ctx, const void *state, uint64_t *words)
{
    words[0] = key(ctx, state);
}

static void name(const struct context *ctx, const void *state, struct buf *out)
{
    const struct state *s = state;
    buf_printf(out, "(%d,%d)", s->litres[0], s->litres[1]);
}

/* Optional: how the memo pane names a key. */
static void name_key(const struct context *ctx, const uint64_t *words, struct buf *out)
{
    name(ctx, &(struct state){{(int)(words[0] / (MOST + 1)), (int)(words[0] % (MOST + 1))}}, out);
}

static const struct memo_layout memo_layout = {.name = name_key};

/* The states and moves. IDDFS needs only this. */
static const struct model model = {
    .state_size = sizeof(struct state),
    .next = next,
    .prune_move = prune_move,
    .apply = apply,
    .classify = classify,
    .rounds = rounds,
    .skip_round = skip_round,
    .key = memo_key,
    .memo_layout = &memo_layout,
    .dominance_rule = DOMINATED,
};

/* BFS uses the same moves, with a key for its visited table and a name to show in its queue. */
static const struct frontier_model bfs_model = {
    .moves = &model, .key = key, .seen_rule = SEEN, .name = name};

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int most = CLAMP(size, 1, MOST), a = rng_between(rng, 1, most), b = rng_between(rng, 1, most);
    buf_printf(out, "%d %d %d\n", a, b, rng_between(rng, 1, a > b ? a : b));
}

/* Names a move in the search tree. */
static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    static const char *const actions[ACTIONS] = {"jugs.fill", "jugs.empty", "jugs.pour"};
    SAY(out, actions[move / JUGS], "jug", move % JUGS ? "B" : "A", "other",
        move % JUGS ? "A" : "B");
}

/* Sets the values of {a}, {target} and so on in the sentences of jugs.yaml. */
static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct jugs *jugs = scene->ctx->in;
    vars_int(vars, "a", jugs->capacity[0]);
    vars_int(vars, "b", jugs->capacity[1]);
    vars_int(vars, "target", jugs->target);
    vars_int(vars, "divisor", capacity_gcd(jugs));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct jugs *jugs = scene->ctx->in;
    const struct state *s = scene->state, *from = scene->from; /* after and before the move */
    for (int jug = 0; jug < JUGS; jug++) {
        int held = s->litres[jug], was = from ? from->litres[jug] : held;
        bool highlighted = scene_is_solved(scene) ? held == jugs->target : held != was;
        struct bars *bars = picture_bars(picture, 1, jugs->capacity[jug]);
        bars->widest = MAX(jugs->capacity[0], jugs->capacity[1]);
        bars->bare = true;
        bars_add(bars, 0, held, highlighted ? style_of_move(scene) : ON_PATH, NUM(held));
        picture_caption(picture, SAID("jugs.caption", "jug", jug ? "B" : "A", "capacity",
                                      NUM(jugs->capacity[jug]), "held",
                                      held == was ? NUM(held) : FORMAT("%d → %d", was, held)));
    }
    picture_note(picture, scene_is_solved(scene) ? INK_GOOD | BOLD : INK_PLAIN,
                 SAID("jugs.wanted", "target", NUM(jugs->target)));
}

const struct problem problem_jugs = {
    .id = "jugs",
    RULES(rules),
    /* The first method is the default. `omits` lists the rules that a method does not use. */
    METHODS({
        {BFS(&bfs_model), .omits = RULE(DOMINATED)},
        {IDDFS(&model), .omits = RULE(SEEN)},
    }),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct jugs),
    .parse = parse,
    .random = random_input,
    .sizes = {2, 7, MOST}, /* for `random`: least, small enough for brute force, and most */
    .label = label,
    .vars = vars,
    .draw = draw,
};
