/* sudoku.c: fill the blanks so that each row, column and box holds every digit once.
 * State: the digits so far (model.h). Move: a digit for the blank cell that is chosen next.
 * Check: the empty 4 by 4 grid has 288 solutions. */
#include "model/dlx_model.h"
#include "model/inline_dfs.h"
#include "problems/sudoku/model.h"

enum { SAME_ORDER = SUDOKU_HIDDEN + 1 };

static const struct rule rules[] = {
    SUDOKU_RULES,
    [SAME_ORDER] = {.id = "m7-same-order", .family = MISTAKE},
};

struct sudoku_tables *sudoku_tables(struct sudoku *grid, const struct setup *setup,
                                    struct arena *arena)
{
    struct sudoku_tables *tables = arena_alloc(arena, 1, sizeof *tables);
    struct sudoku_state *root = &tables->root;
    grid->tables = tables;
    for (int cell = 0; cell < grid->cells; cell++) {
        int row = cell / grid->side, column = cell % grid->side, band = row / grid->box;
        int y = row % grid->box * PITCH, left = column / grid->box * 3;
        int x = left + column % grid->box;
        uint32_t down = (uint32_t)EACH_ROW << x;
        int pos = 32 * band + y + x;
        tables->pos[cell] = (uint8_t)pos;
        tables->cell_at[pos] = (uint8_t)cell;
        tables->only[pos][band] = 1U << (y + x);
        tables->peers[pos] = (plane){down, down, down};
        tables->peers[pos][band] = (uint32_t)ROW << y | 7U * EACH_ROW << left;
        tables->peers[pos] &= ~tables->only[pos];
        root->blank |= tables->only[pos];
    }
    plane_singles(root->blank, &tables->all);
    tables->all.columns &= ROW;
    tables->all.boxes &= EACH_BOX;
    root->changed = (uint16_t)bits_below(grid->side);
    for (int d = 0; d < grid->side; d++)
        root->places[d] = root->blank;
    for (int bit = 0; bit < COUNT(root->count); bit++)
        root->count[bit] = grid->side >> bit & 1 ? root->blank : (plane){0};
    for (int cell = 0; cell < grid->cells; cell++)
        if (grid->clue[cell]) {
            root->pos = tables->pos[cell];
            root->candidates = (uint16_t)plane_digits(root->places, root->pos);
            sudoku_put(tables, root, grid->clue[cell] - 1, root);
        }
    if (setup->method->algorithm == &algorithm_dlx)
        sudoku_cover_prepare(grid, setup, arena);
    return tables;
}

static bool fits_planes(const void *instance)
{
    return ((const struct sudoku *)instance)->side <= SUDOKU_SIDE;
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    if (fits_planes(instance))
        sudoku_tables(instance, setup, arena);
    else
        sudoku_cover_prepare(instance, setup, arena);
}

void sudoku_root(const struct context *ctx, void *state)
{
    struct sudoku_state *s = state;
    *s = ((const struct sudoku *)ctx->in)->tables->root;
    sudoku_choose(ctx, s, s->blank & ~(s->count[1] | s->count[2] | s->count[3]));
    s->pos = s->clash ? -1 : s->pos; /* clues that clash leave nothing to search */
}

static const struct model model;
enum { PLAIN = RULE(SUDOKU_CANDIDATES) | RULE(SUDOKU_FEWEST), USUAL = PLAIN | RULE(SUDOKU_HIDDEN) };
DFS_SPECIALISE(any_loop, model)
DFS_SPECIALISE_FOR(plain_loop, model, PLAIN, any_loop)
DFS_SPECIALISE_FOR(fast_loop, model, USUAL, plain_loop)
static const struct model model = {SUDOKU_MODEL, .root = sudoku_root, .apply = sudoku_apply,
                                   .prune_child = sudoku_prune_child, .fast_loop = fast_loop};

static const struct dlx_model links = {SUDOKU_LINKS, .order_mistake = SAME_ORDER};

void sudoku_rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    const struct sudoku *grid = ctx->in;
    const struct sudoku_state *s = state;
    for (int count = 0; count <= grid->side; count++)
        for (int cell = 0; cell < grid->cells; cell++) {
            int pos = grid->tables->pos[cell];
            if (plane_any(s->blank & grid->tables->only[pos]) &&
                bits_count(plane_digits(s->places, pos)) == count)
                ranking_add(ranking,
                            FORMAT("(%d,%d)", cell / grid->side + 1, cell % grid->side + 1), count,
                            pos == s->pos);
        }
}

const struct problem problem_sudoku = {
    .id = "sudoku",
    RULES(rules),
    METHODS({
        {DFS(&model), .omits = RULE(SAME_ORDER), .suits = fits_planes},
        {DLX(&links), .omits = RULE(SUDOKU_CANDIDATES) | RULE(SUDOKU_HIDDEN),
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
