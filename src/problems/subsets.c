/* subsets.c: shows the bit tricks for looping over masks. Each turn of a loop is a child node.
 * State and move: the mask of that turn. With JUMP off, the loop tests every mask instead.
 * Check: a mask with k ones has 2^k submasks, and 3^k pairs of a submask and one of its own. */
#include "model/model.h"
#include "shapes/binary.h"

#include <inttypes.h>

enum { MOST = 20, LISTED = 16 };
enum { JUMP = 1, NO_EMPTY };
enum walk { SUBMASKS, LOWBIT, GOSPER, PAIRS, WALKS };
static const char *const walk_ids[WALKS] = {"submasks", "lowbit", "gosper", "pairs"};

static const struct rule rules[] = {
    [JUMP] = {.id = "jump", .family = FEASIBILITY, .sweeps = true},
    [NO_EMPTY] = {.id = "stop-at-zero", .family = MISTAKE},
};

struct task {
    enum walk walk;
    int width;
    move_t mask;
};

struct state {
    move_t mask; /* the input's mask at the root, and the move at any other node */
    move_t last; /* the child that was searched last, for the picture; -1 at first */
    int depth;
    bool unwanted;
};

struct listed {
    int count;
    move_t masks[LISTED];
};

static void parse(struct reader *in, struct input *input)
{
    struct task *task = input_add(input);
    const char *name = read_word(in, "walk");
    while (task->walk < PAIRS && strcmp(name, walk_ids[task->walk]) != 0)
        task->walk++;
    if (strcmp(name, walk_ids[task->walk]) != 0)
        READER_FAIL(in, "subsets.no-such-walk", "text", name);
    do
        task->mask = 2 * task->mask + read_char(in, "mask", "01");
    while (++task->width < MOST && reader_more(in));
    if (reader_more(in))
        READER_FAIL(in, "subsets.too-wide", "most", NUM(MOST));
}

static void root(const struct context *ctx, void *state)
{
    *(struct state *)state = (struct state){((const struct task *)ctx->in)->mask, .last = -1};
}

static move_t lowbit(move_t mask)
{
    return mask & -mask;
}

/* The bits of `mask` above the single bit `low`, or all of them if `low` is -1. */
static move_t above(move_t mask, move_t low)
{
    return low < 0 ? mask : mask & -(2 * low);
}

static move_t gosper(move_t mask)
{
    move_t low = lowbit(mask), carried = mask + low;
    return mask ? ((carried ^ mask) >> 2) / low | carried : -1;
}

/* The mask after `last`, which is -1 at first. Past the end, the result is negative or too wide. */
static move_t mask_after(const struct context *ctx, move_t mask, move_t last)
{
    const struct task *task = ctx->in;
    bool jump = rule_on(ctx, JUMP);
    if (task->walk == LOWBIT) {
        move_t low = lowbit(above(jump ? mask : -1, last));
        return low ? low : -1;
    }
    if (task->walk == GOSPER)
        return last < 0 ? mask : jump ? gosper(last) : last + 1;
    if (last < 0)
        return jump ? mask : (move_t)bits_below(task->width);
    return jump && last ? (last - 1) & mask : last - 1;
}

static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    move_t *past = cursor; /* the last mask, plus one */
    *move = mask_after(ctx, ((const struct state *)state)->mask, *past - 1);
    if (*move < 0 || *move >> ((const struct task *)ctx->in)->width)
        return false;
    *past = *move + 1;
    return true;
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    bool submasks = ((const struct task *)ctx->in)->walk != GOSPER;
    return rule_on(ctx, NO_EMPTY) && submasks && !move ? NO_EMPTY : NO_RULE;
}

static bool is_wanted(const struct task *task, move_t mask, move_t move)
{
    return task->walk == GOSPER ? bits_count((uint64_t)move) == bits_count((uint64_t)mask)
                                : !(move & ~mask);
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct state *s = parent;
    *(struct state *)child =
        (struct state){move, -1, s->depth + 1, !is_wanted(ctx->in, s->mask, move)};
}

static void back(const struct context *ctx, void *state, void *cursor, move_t move,
                 const void *child)
{
    ((struct state *)state)->last = move;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    int loops = ((const struct task *)ctx->in)->walk == PAIRS ? 2 : 1;
    return s->unwanted ? FAILED : s->depth == loops ? SOLVED : UNFINISHED;
}

static struct solution_weight on_solution(const struct context *ctx, const void *state,
                                          const move_t *path, int length,
                                          const struct outcome *best)
{
    struct listed *listed = best->kept;
    if (length == 1 && listed->count < LISTED)
        listed->masks[listed->count++] = path[0];
    return (struct solution_weight){.weight = 1};
}

static const struct model model = {
    .state_size = sizeof(struct state),
    .root = root,
    .next = next,
    .prune_move = prune_move,
    .apply = apply,
    .back = back,
    .classify = classify,
    .on_solution = on_solution,
};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    const struct listed *listed = outcome->kept;
    buf_printf(out, "%" PRIu64 "\n", outcome->count);
    for (int i = 0; i < listed->count; i++)
        buf_printf(out, "%s\n", BINARY(listed->masks[i], ((const struct task *)instance)->width));
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    const char *walk = walk_ids[rng_between(rng, 0, WALKS - 1)];
    buf_printf(out, "%s %s\n", walk, BINARY((move_t)(rng_next(rng) >> 1), size));
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_add(out, BINARY(move, ((const struct task *)ctx->in)->width));
}

/* The state of the loop that this step is in. Its `last` is the previous turn's mask. */
static struct state loop_of(const struct scene *scene)
{
    const struct task *task = scene->ctx->in;
    return scene->from ? *(const struct state *)scene->from
                       : (struct state){task->mask, .last = -1};
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct task *task = scene->ctx->in;
    struct state loop = loop_of(scene);
    const char *walk = walk_ids[task->walk], *mask = BINARY(loop.mask, task->width);
    bool first = loop.last < 0 && task->walk != LOWBIT;
    const char *how = !rule_on(scene->ctx, JUMP) ? "count" : first ? "first" : walk;
    vars_set(vars, "walk", walk);
    vars_set(vars, "mask", mask);
    vars_set(vars, "task",
             SAID(FORMAT("subsets.tasks.%s", walk), "mask", BINARY(task->mask, task->width), "ones",
                  NUM(bits_count((uint64_t)task->mask))));
    vars_set(vars, "how", message(FORMAT("subsets.how.%s", how)));
    vars_set(vars, "flaw", message(task->walk == GOSPER ? "subsets.wrong-size" : "subsets.stray"));
}

/* Adds a row that is computed during a turn, and so is blank between turns. */
static void add_working(struct binary *binary, const char *name, move_t bits, move_t marked,
                        bool blank)
{
    binary_add(binary, (struct binary_row){name, (uint32_t)bits, (uint32_t)marked,
                                           INK_NOW | ON_NOW | BOLD, blank});
}

static void add_given(struct binary *binary, const char *name, move_t bits, move_t marked)
{
    binary_add(binary, (struct binary_row){name, (uint32_t)bits, (uint32_t)marked,
                                           INK_PATH | ON_PATH | BOLD, false});
}

/* Draws the calculation. Returns the name for the row of its result. */
static const char *draw_working(struct binary *binary, const struct context *ctx, struct state loop,
                                bool blank)
{
    enum walk walk = ((const struct task *)ctx->in)->walk;
    bool first = loop.last < 0;
    move_t last = first ? loop.mask : loop.last, low = lowbit(last), carried = last + low;
    move_t rest = above(loop.mask, walk == LOWBIT ? loop.last : -1), tail = 2 * lowbit(rest) - 1;
    add_given(binary, "S", loop.mask, 0);
    if (!rule_on(ctx, JUMP))
        return "T";
    if (walk == LOWBIT) {
        add_given(binary, "R", rest, lowbit(rest));
        add_working(binary, "~R", ~rest, tail, blank);
        add_working(binary, "-R = ~R+1", -rest, tail, blank);
        return "T = R & -R";
    }
    binary_add(binary, (struct binary_row){"T", (uint32_t)last,
                                           (uint32_t)(walk == GOSPER ? last & ~carried : low),
                                           INK_PATH | ON_PATH | BOLD, first});
    if (walk != GOSPER) {
        add_working(binary, "T-1", last - 1, 2 * low - 1, blank || first);
        return first ? "T = S    " : "(T-1) & S";
    }
    add_working(binary, "t = T & -T", low, low, blank || first);
    add_working(binary, "r = T + t", carried, carried & ~last, blank || first);
    add_working(binary, "x = r ^ T", carried ^ last, carried ^ last, blank || first);
    add_working(binary, "y = x/4/t", gosper(last) ^ carried, gosper(last) ^ carried,
                blank || first);
    return first ? "T = S" : "r | y";
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct task *task = scene->ctx->in;
    struct state loop = loop_of(scene);
    bool blank = !scene_just_moved(scene);
    struct binary *binary = picture_binary(picture, task->width);
    const char *name = draw_working(binary, scene->ctx, loop, blank);
    move_t move = scene->event.move, stray = task->walk == GOSPER ? 0 : move & ~loop.mask;
    binary_add(binary, (struct binary_row){name, (uint32_t)move, (uint32_t)(stray ? stray : ~0),
                                           style_of_move(scene), blank});
    picture_note(picture, INK_PLAIN,
                 SAID("subsets.found", "count", GROUPED(scene->outcome->count)));
}

const struct problem problem_subsets = {
    .id = "subsets",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_ALL,
    .countable = true,
    .instance_size = sizeof(struct task),
    .kept_size = sizeof(struct listed),
    .parse = parse,
    .answer = answer,
    .random = random_input,
    .sizes = {1, 6, 14},
    .label = label,
    .vars = vars,
    .draw = draw,
};
