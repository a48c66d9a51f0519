/* queens.c: place n queens on an n by n board, so that none attacks another.
 * State: queens in the first rows, kept as masks of the columns that they attack in the next row.
 * Move: row * MOST + column. Check: 8 queens have 92 solutions, in 2,057 nodes without symmetry. */
#include "model/batch.h"
#include "model/inline_dfs.h"
#include "problems/queens/state.h"
#include "problems/shared/callbacks.h"

#include <inttypes.h>

enum { MOST = QUEENS_MOST };

static const struct rule rules[] = {
    [QUEENS_COLUMN] = {.id = "column", .family = FEASIBILITY},
    [QUEENS_DIAGONAL] = {.id = "diagonal", .family = FEASIBILITY},
    [QUEENS_MIRROR] = {.id = "mirror", .family = REDUNDANCY},
    [QUEENS_ROTATION] = {.id = "rotation", .family = REDUNDANCY, .extra = true},
    [QUEENS_NO_UNDO] = {.id = "m1-no-undo", .family = MISTAKE},
    [QUEENS_LATE_TEST] = {.id = "m2-late-test", .family = MISTAKE},
    [QUEENS_UNMASKED] = {.id = "m12-unmasked", .family = MISTAKE},
    [QUEENS_FEWEST] = {.id = "fewest-first", .family = ORDERING},
    [QUEENS_FULL_DIAGONALS] = {.id = "primary-diagonals", .family = MISTAKE},
};

static void parse(struct reader *in, struct input *input)
{
    struct queens *queens = input_add(input);
    queens->n = read_int(in, "n", 1, MOST);
    queens->full = (uint32_t)bits_below(queens->n);
    queens->right_half = queens->full & ~(uint32_t)bits_below((queens->n + 1) / 2);
}

static uint32_t diagonals(const struct context *ctx, const struct queens_state *s)
{
    return s->rising | s->falling | stale_columns(ctx, s);
}

static void open_row(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct queens *queens = ctx->in;
    const struct queens_state *s = state;
    uint32_t tested = rule_on(ctx, QUEENS_LATE_TEST) ? 0 : UINT32_MAX;
    mask->base = (move_t)s->row * MOST;
    mask->word[0].todo = queens->full;
    if (rule_on(ctx, QUEENS_UNMASKED)) { /* the mistake: bits past the board's edge become moves */
        mask->word[0].todo |= s->columns | s->rising | s->falling;
        tested &= queens->full;
    }
    mask->word[0].barred[0] = s->columns & tested;
    mask->word[0].barred[1] = diagonals(ctx, s) & tested;
    mask->word[0].barred[2] =
        rule_on(ctx, QUEENS_ROTATION)
            ? queens_barred(&queens->plans[s->plan].rows[s->row], s->columns, queens->n)
            : 0;
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct queens *queens = ctx->in;
    return move < MOST && rule_on(ctx, QUEENS_MIRROR) && queens->right_half >> move & 1
               ? QUEENS_MIRROR
               : NO_RULE;
}

/* Puts a queen on the column `bit`, and moves the attacks down to the next row. */
static ALWAYS_INLINE void place(const struct queens_state *s, uint32_t bit,
                                struct queens_state *next)
{
    next->columns = s->columns | bit;
    next->rising = (s->rising | bit) << 1;
    next->falling = (s->falling | bit) >> 1;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct queens *queens = ctx->in;
    const struct queens_state *s = parent;
    struct queens_state *next = child;
    uint32_t bit = 1U << (uint64_t)move % MOST;
    uint32_t tested = rule_on(ctx, QUEENS_UNMASKED) ? bit & queens->full : bit;
    next->clash = s->clash | ((s->columns | s->rising | s->falling) & tested);
    place(s, bit, next);
    next->row = s->row + 1;
    if (rule_on(ctx, QUEENS_ROTATION))
        next->plan = LIKELY(s->row > 1) ? s->plan : queens_plan_after(s->plan, move, queens->n);
    if (rule_on(ctx, QUEENS_NO_UNDO))
        next->stale = s->stale;
}

static void back(const struct context *ctx, void *state, void *cursor, move_t move,
                 const void *child)
{
    struct queens_state *s = state;
    if (rule_on(ctx, QUEENS_NO_UNDO)) {
        s->stale |=
            ((const struct queens_state *)child)->stale | BIT(move % MOST - s->row + MOST - 1);
        ((struct move_mask *)cursor)->word[0].barred[1] =
            rule_on(ctx, QUEENS_LATE_TEST) ? 0 : diagonals(ctx, s);
    }
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct queens_state *s = state;
    if (s->row == ((const struct queens *)ctx->in)->n)
        return s->clash ? FAILED : SOLVED;
    return rule_on(ctx, QUEENS_LATE_TEST) && s->clash ? FAILED : UNFINISHED;
}

static struct solution_weight on_solution(const struct context *ctx, const void *state,
                                          const move_t *path, int length,
                                          const struct outcome *best)
{
    struct queens_board board = {0};
    for (int i = 0; i < length; i++)
        board.column[(uint64_t)path[i] / MOST] = (uint8_t)((uint64_t)path[i] % MOST);
    return (struct solution_weight){.weight = queens_count_images(best->kept, &board, length,
                                                                  rule_on(ctx, QUEENS_MIRROR),
                                                                  rule_on(ctx, QUEENS_ROTATION))};
}

enum {
    PLAIN = RULE(QUEENS_COLUMN) | RULE(QUEENS_DIAGONAL),
    USUAL = PLAIN | RULE(QUEENS_MIRROR) | RULE(QUEENS_ROTATION),
    MISTAKES = RULE(QUEENS_NO_UNDO) | RULE(QUEENS_LATE_TEST) | RULE(QUEENS_UNMASKED)
};

static bool suits_batches(const struct context *ctx)
{
    return (ctx->on & (PLAIN | MISTAKES)) == PLAIN;
}

/* The first two rows choose the plan, and QUEENS_MIRROR cuts only in the first. In a ghost, a queen
 * may be under attack although the rules are on. */
static int batch_levels(const struct context *ctx, const void *state)
{
    const struct queens_state *s = state;
    return s->row < 2 || s->clash ? 0 : ((const struct queens *)ctx->in)->n - s->row;
}

static BATCH_CODE void expand_batch(const struct context *ctx, const void *root, int level,
                                    struct batch *batch, int count)
{
    const struct queens *queens = ctx->in;
    const struct queens_state *top = root;
    const struct queens_row_plan plan = queens->plans[top->plan].rows[top->row + level];
    const int n = queens->n;
    for (int i = 0; i < count; i++) {
        struct queens_state s = {.columns = batch->words[0][i],
                                 .rising = batch->words[1][i],
                                 .falling = batch->words[2][i]};
        place(&s, batch->move[i], &s);
        batch->barred[0][i] = batch->words[0][i] = s.columns;
        batch->barred[1][i] = (batch->words[1][i] = s.rising) | (batch->words[2][i] = s.falling);
        batch->barred[2][i] = queens_barred(&plan, s.columns, n);
    }
}

static const struct batch_model batch_model = {
    .suits = suits_batches, .levels = batch_levels, .expand = expand_batch, .base_step = MOST};

static const struct model model;
DFS_SPECIALISE(any_loop, model)
DFS_SPECIALISE_FOR(plain_loop, model, PLAIN, any_loop)
DFS_SPECIALISE_FOR(fast_loop, model, USUAL, plain_loop)
static const struct model model = {
    .state_size = sizeof(struct queens_state),
    .open_mask = open_row,
    .mask = {.rules = {QUEENS_COLUMN, QUEENS_DIAGONAL, QUEENS_ROTATION}, .stateless = true},
    .prune_move = prune_move,
    .apply = apply,
    .back = back,
    .classify = classify,
    .on_solution = on_solution,
    .fast_loop = fast_loop,
    .mistakes = MISTAKES,
    .batch = &batch_model,
};

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct queens *queens = instance;
    queens->plans = queens_plans(queens->n, arena);
    if (setup->method->algorithm == &algorithm_dlx)
        queens_cover_build(queens, setup->on & RULE(QUEENS_FULL_DIAGONALS), arena);
}

static const struct dlx_model links = {
    .matrix = queens_cover_matrix,
    .name = queens_cover_name,
    .meaning = queens_cover_meaning,
    .prune_move = prune_move,
    .on_solution = on_solution,
    .fewest_rule = QUEENS_FEWEST,
};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    const struct queens_listed *listed = outcome->kept;
    int n = ((const struct queens *)instance)->n;
    for (int i = 0; i < (outcome->first_only ? MIN(listed->count, 1) : listed->count); i++)
        for (int row = 0; row < n; row++)
            buf_printf(out, "%d%c", listed->boards[i].column[row] + 1, row + 1 < n ? ' ' : '\n');
    if (!outcome->first_only || !outcome->found)
        buf_printf(out, "%" PRIu64 "\n", outcome->count);
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    if (queens_cover_matrix(ctx)) /* dancing links fill the rows in any order */
        buf_printf(out, "(%d,%d)", (int)(move / MOST) + 1, (int)(move % MOST) + 1);
    else
        buf_add(out, NUM(move % MOST + 1));
}

/* How the printed program keeps the attacks. The engine always uses masks. */
static const char *const attack_forms[] = {"arrays", "masks", NULL};
static const struct param params[] = {{.id = "attacks", .choices = attack_forms, .code_only = true},
                                      {0}};

#define LINKS_ONLY (RULE(QUEENS_FEWEST) | RULE(QUEENS_FULL_DIAGONALS))

const struct problem problem_queens = {
    .id = "queens",
    RULES(rules),
    METHODS({
        {DFS(&model), .omits = LINKS_ONLY, .params = params},
        {RANDOM_DFS(&model), .omits = LINKS_ONLY | RULE(QUEENS_NO_UNDO) | RULE(QUEENS_ROTATION)},
        {DLX(&links), .omits = ~(LINKS_ONLY | RULE(QUEENS_MIRROR))},
    }),
    .goal = GOAL_ALL,
    .countable = true,
    .has_masks = true,
    .instance_size = sizeof(struct queens),
    .kept_size = sizeof(struct queens_listed),
    .parse = parse,
    .prepare = prepare,
    .answer = answer,
    .random = random_size_only,
    .sizes = {1, 6, 13},
    .label = label,
    .vars = queens_vars,
    .draw = queens_draw,
};
