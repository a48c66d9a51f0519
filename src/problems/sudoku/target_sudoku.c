/* target_sudoku.c: the solution of a sudoku with the highest score. Each digit is weighted by its
 * ring: 10 at the centre, down to 6 at the edge. State and move are as in sudoku.c.
 *
 * Every row, column and box adds up to 45, which fixes most of the score. Only the centre, the four
 * corners and the 2 by 2 blocks in the corners can change it: see corner_bound(). */
#include "model/dlx_model.h"
#include "problems/sudoku/model.h"
#include "problems/sudoku/step.h"
#include "shapes/bounds/gauge.h"

#include <math.h>

enum { LARGEST = SUDOKU_SHARED_RULES_END, CORNERS, CORNERS_FIRST };
enum {
    CENTRE = SUDOKU_CELLS / 2,
    BLOCKS = 4,
    BLOCK = 4,
    DECIDING = 1 + BLOCKS * BLOCK,
    SETTLED = 61 * 45
};

static const struct rule rules[] = {
    SUDOKU_RULES,
    [LARGEST] = {.id = "largest-candidates", .family = OPTIMALITY, .costly = true},
    [CORNERS] = {.id = "corner-bound", .family = OPTIMALITY, .extra = true},
    [CORNERS_FIRST] = {.id = "corners-first", .family = ORDERING, .extra = true},
};

/* The cells of the four corner blocks. The first of each is the corner itself. */
static const int blocks[BLOCKS][BLOCK] = {
    {0, 1, 9, 10}, {8, 7, 17, 16}, {72, 73, 63, 64}, {80, 79, 71, 70}};

/* The cells that decide the score, for `i` from 0 to DECIDING - 1. */
static int deciding_cell(int i)
{
    return i ? blocks[(i - 1) / BLOCK][(i - 1) % BLOCK] : CENTRE;
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct sudoku *grid = instance;
    sudoku_prepare(grid, setup, arena);
    for (int i = 0; setup->on & RULE(CORNERS_FIRST) && i < DECIDING; i++) {
        int pos = grid->tables->pos[deciding_cell(i)];
        grid->preferred[pos / 32] |= 1U << pos % 32;
    }
}

static plane preferred(const struct context *ctx)
{
    const uint32_t *bands = ((const struct sudoku *)ctx->in)->preferred;
    return (plane){bands[0], bands[1], bands[2]};
}

static double path_value(const struct context *ctx, const move_t *path, int length)
{
    uint8_t digits[SUDOKU_CELLS];
    int score = 0;
    sudoku_fill(ctx->in, path, length, digits);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        score += digits[cell] * sudoku_weight(cell);
    return score;
}

static int largest_of(unsigned digits)
{
    return 31 - __builtin_clz(2 * digits + 1);
}

/* Sets the score to `score`, plus that of the cells of `was_blank` that are now filled. */
static void add_score(const struct sudoku *grid, int score, plane was_blank, struct sudoku_state *s)
{
    for (plane filled = was_blank & ~s->blank; plane_any(filled);) {
        int pos = plane_first(filled);
        score +=
            largest_of(plane_digits(s->places, pos)) * sudoku_weight(grid->tables->cell_at[pos]);
        filled ^= grid->tables->only[pos];
    }
    s->score = score;
}

static void root(const struct context *ctx, void *state)
{
    const struct sudoku *grid = ctx->in;
    sudoku_root(ctx, state, preferred(ctx));
    add_score(grid, 0, grid->tables->cells, state);
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct sudoku *grid = ctx->in;
    const struct sudoku_state *s = parent;
    sudoku_apply(ctx, s, move, child, preferred(ctx));
    add_score(grid, s->score + sudoku_digit(move) * sudoku_weight(sudoku_cell(move)),
              s->blank & ~grid->tables->only[s->pos], child);
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct sudoku_state *)state)->score;
}

/* The digit in a cell, or its candidates. */
static unsigned digits_of(const struct sudoku *grid, const struct sudoku_state *s, int cell)
{
    return plane_digits(s->places, grid->tables->pos[cell]);
}

static int largest_bound(const struct sudoku *grid, const struct sudoku_state *s)
{
    int bound = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        bound += sudoku_weight(cell) * largest_of(digits_of(grid, s, cell));
    return bound;
}

/* An upper bound on the score. The score is 6 times the grid's sum, plus the sums of the central
 * squares of sides 7, 5, 3 and 1. The 7 by 7 is the grid minus two rows and two columns, plus the
 * corners. The 5 by 5 is the grid minus four of each, plus the corner blocks. All of that is
 * SETTLED but the centre, the corners and the blocks, and a block's four digits must differ. */
static int corner_bound(const struct sudoku *grid, const struct sudoku_state *s)
{
    int bound = SETTLED + largest_of(digits_of(grid, s, CENTRE));
    for (int b = 0; b < BLOCKS; b++) {
        unsigned digits[BLOCK], all = 0;
        int apart = 0, distinct = 0;
        for (int i = 0; i < BLOCK; i++) {
            all |= digits[i] = digits_of(grid, s, blocks[b][i]);
            apart += largest_of(digits[i]);
        }
        for (int i = 0; i < BLOCK; i++) {
            distinct += largest_of(all);
            all &= ~(1U << largest_of(all) >> 1);
        }
        bound += largest_of(digits[0]) + MIN(apart, distinct);
    }
    return bound;
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct sudoku_state *s = child;
    if (!s->refuted_by && rule_on(ctx, LARGEST) && largest_bound(ctx->in, s) <= ctx->best)
        return LARGEST;
    if (!s->refuted_by && rule_on(ctx, CORNERS) && corner_bound(ctx->in, s) <= ctx->best)
        return CORNERS;
    return sudoku_prune_child(ctx, s);
}

static double bound(const struct context *ctx, const void *state, int rule)
{
    if (rule != LARGEST && rule != CORNERS)
        return NAN;
    return (rule == LARGEST ? largest_bound : corner_bound)(ctx->in, state) - value(ctx, state);
}

static const struct model model = {
    SUDOKU_MODEL,   .root = root,   .apply = apply, .prune_child = prune_child,
    .value = value, .bound = bound,
};

static const struct dlx_model links = {SUDOKU_LINKS, .value = path_value};

static void vars(const struct scene *scene, struct template_vars *vars)
{
    sudoku_vars(scene, vars);
    vars_int(vars, "largest", scene->state ? largest_bound(scene->ctx->in, scene->state) : 0);
    vars_int(vars, "bound", scene->state ? corner_bound(scene->ctx->in, scene->state) : 0);
    vars_int(vars, "settled", SETTLED);
}

static void draw(const struct scene *scene, struct picture *picture)
{
    struct sudoku_step step;
    sudoku_step_of(scene, &step);
    struct cells *cells = sudoku_board(scene, &step, picture);
    bool blamed = scene_cut_rule(scene) == CORNERS;
    for (int i = 0; blamed && i < DECIDING; i++) {
        style_t *style = &cells->squares[deciding_cell(i)].style;
        *style |= *style & GROUND_MASK ? 0 : ON_OTHER | UNDERLINE;
    }
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (!(cells->squares[cell].style & GROUND_MASK) && sudoku_weight(cell) % 2)
            cells->squares[cell].style |= ON_DARK;
    if (setup_uses(scene->ctx->setup, &engine_dfs))
        picture_gauge(picture, scene);
    else
        picture_note(picture, INK_PLAIN,
                     SAID("target-sudoku.totals", "score",
                          REAL(path_value(scene->ctx, scene->path, scene->length)), "best",
                          BEST(scene, "-")));
}

const struct problem problem_target_sudoku = {
    .id = "target-sudoku",
    .kin = "sudoku",
    RULES(rules),
    METHODS({
        {DFS(&model), .omits = RULE(SUDOKU_DEGREE)},
        {DLX(&links), .omits = ~RULE(SUDOKU_FEWEST), .params = sudoku_cover_params},
    }),
    .goal = GOAL_BEST,
    .maximises = true,
    .countable = true,
    .instance_size = sizeof(struct sudoku),
    .parse = sudoku_parse_large,
    .prepare = prepare,
    .random = sudoku_random_large,
    .sizes = {1, 5, 57},
    .label = sudoku_label,
    .vars = vars,
    .draw = draw,
    .rank = sudoku_rank,
};
