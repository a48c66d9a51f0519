/* sudoku.c: fill the blanks so that each row, column and box holds every digit once.
 * State: the digits so far (model.h). Move: a digit for the blank cell that is chosen next.
 * Check: the empty 4 by 4 grid has 288 solutions. */
#include "model/dlx_model.h"
#include "model/inline_dfs.h"
#include "problems/sudoku/model.h"

enum { SAME_ORDER = SUDOKU_SHARED_RULES_END };

static const struct rule rules[] = {
    SUDOKU_RULES,
    [SAME_ORDER] = {.id = "m7-same-order", .family = MISTAKE},
};

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    sudoku_prepare(instance, setup, arena);
}

static void root(const struct context *ctx, void *state)
{
    sudoku_root(ctx, state, (plane){0});
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    sudoku_apply(ctx, parent, move, child, (plane){0});
}

/* The blanks that are filled. It is not the depth, since one move may fill many forced cells. */
static double value(const struct context *ctx, const void *state)
{
    const struct sudoku *grid = ctx->in;
    const struct sudoku_state *s = state;
    int left =
        grid->side > SUDOKU_SIDE ? sudoku_count_blanks(grid, s->digits) : plane_count(s->blank);
    return grid->blanks - left;
}

static const struct model model;
enum { PLAIN = RULE(SUDOKU_CANDIDATES) | RULE(SUDOKU_FEWEST) };
DFS_SPECIALISE(any_loop, model)
DFS_SPECIALISE_FOR(fast_loop, model, PLAIN, any_loop)
static const struct model model = {SUDOKU_MODEL,   .root = root,
                                   .apply = apply, .prune_child = sudoku_prune_child,
                                   .value = value, .fast_loop = fast_loop};

static const struct dlx_model links = {SUDOKU_LINKS, .order_mistake = SAME_ORDER};

const struct problem problem_sudoku = {
    .id = "sudoku",
    RULES(rules),
    METHODS({
        {DFS(&model), .omits = RULE(SAME_ORDER)},
        {DLX(&links), .omits = ~(RULE(SUDOKU_FEWEST) | RULE(SAME_ORDER)),
         .params = sudoku_cover_params},
    }),
    .goal = GOAL_FIRST,
    .countable = true,
    .has_masks = true,
    .instance_size = sizeof(struct sudoku),
    .parse = sudoku_parse,
    .prepare = prepare,
    .answer = sudoku_answer,
    .no_answer = "No Solution!",
    .random = sudoku_random,
    .sizes = {1, 8, 64},
    .label = sudoku_label,
    .vars = sudoku_vars,
    .draw = sudoku_draw,
    .rank = sudoku_rank,
};
