/* sudoku_model.h: the depth-first model that `sudoku` and `target-sudoku` share. It is inline, so
 * that each gets a loop compiled around it.
 * State: for each digit, the set of cells where it stands or may still stand. Counting candidates
 * is then a few operations on nine sets, for all the cells at once. */
#ifndef SUDOKU_MODEL_H
#define SUDOKU_MODEL_H
#include "problems/sudoku_plane.h"
#include "search/dfs.h"

struct sudoku_state {
    plane may[SUDOKU_SIDE], blank;
    int spot;       /* the bit of the cell to fill next; -1 if there is none */
    uint8_t forced; /* as in struct sudoku_plan */
    bool homeless;  /* some unit has no place left for some digit */
    bool clash;     /* some unit holds a digit twice */
    int score;      /* on the target */
};

struct sudoku_tables {
    plane only[SUDOKU_CELLS], peers[SUDOKU_CELLS];
    uint8_t spot[SUDOKU_CELLS], cell_at[96];
    plane preferred; /* cells to guess at before any others */
    struct plane_reach all;
    struct sudoku_state root;
};

/* Plans a digit that has one place left in some unit, or notes one that has none. */
static ALWAYS_INLINE bool sudoku_choose_hidden(const struct sudoku *grid, struct sudoku_state *s)
{
    plane lone[SUDOKU_SIDE] = {0}, found = {0}, missed = {0};
    const struct plane_reach *all = &grid->tables->all;
    for (int d = 0; d < grid->side; d++) {
        struct plane_reach reach;
        found |= lone[d] = plane_lone(s->may[d], &reach) & s->blank;
        missed |= (all->rows & ~reach.rows) | (all->columns & ~reach.columns) |
                  (all->boxes & ~reach.boxes);
    }
    s->homeless = plane_any(missed);
    if (!plane_any(found))
        return false;
    s->spot = plane_first(found);
    s->forced = (uint8_t)(bits_first(plane_digits(lone, s->spot)) + 1);
    return true;
}

/* Those of `least` with the fewest candidates. Each cell's count is held across four sets, in
 * binary. */
static inline plane sudoku_fewest(const struct sudoku_state *s, plane least)
{
    plane count[4] = {0};
    for (int d = 0; d < SUDOKU_SIDE; d++) {
        plane carry = s->may[d];
        for (int bit = 0; bit < COUNT(count); bit++) {
            count[bit] ^= carry;
            carry &= ~count[bit];
        }
    }
    for (int bit = COUNT(count); bit--;)
        least = plane_any(least & ~count[bit]) ? least & ~count[bit] : least;
    return least;
}

static ALWAYS_INLINE void sudoku_choose(const struct context *ctx, struct sudoku_state *s)
{
    bool fewest = rule_on(ctx, SUDOKU_FEWEST);
    plane one = {0}, two = {0}, three = {0}; /* cells with at least this many candidates */
    plane preferred = s->blank & ((const struct sudoku *)ctx->in)->tables->preferred;
    s->forced = 0;
    s->homeless = false;
#pragma GCC unroll 9
    for (int d = 0; d < SUDOKU_SIDE; d++) {
        three |= two & s->may[d];
        two |= one & s->may[d];
        one |= s->may[d];
    }
    if (fewest && plane_any(s->blank & ~two))
        s->spot = plane_first(plane_any(s->blank & ~one) ? s->blank & ~one : s->blank & ~two);
    else if (rule_on(ctx, SUDOKU_HIDDEN) && sudoku_choose_hidden(ctx->in, s))
        return;
    else if (plane_any(preferred))
        s->spot = plane_first(fewest ? sudoku_fewest(s, preferred) : preferred);
    else if (fewest)
        s->spot = plane_first(plane_any(s->blank & ~three) ? s->blank & ~three
                                                           : sudoku_fewest(s, s->blank));
    else
        s->spot = plane_first(s->blank);
}

static ALWAYS_INLINE void sudoku_put(const struct sudoku_tables *tables,
                                     const struct sudoku_state *s, move_t move,
                                     struct sudoku_state *next)
{
    int cell = sudoku_cell(move), digit = sudoku_digit(move) - 1;
    plane here = tables->only[cell], had = s->may[digit];
#pragma GCC unroll 9
    for (int d = 0; d < SUDOKU_SIDE; d++)
        next->may[d] = s->may[d] & ~here;
    next->may[digit] = had & ~tables->peers[cell];
    next->blank = s->blank & ~here;
    next->clash = s->clash | !plane_any(had & here);
}

static inline void sudoku_open(const struct context *ctx, const void *state, void *cursor)
{
    const struct sudoku *grid = ctx->in;
    const struct sudoku_state *s = state;
    struct sieve *sieve = cursor;
    unsigned candidates = plane_digits(s->may, s->spot);
    sieve->base = sudoku_move(grid->tables->cell_at[s->spot], 1);
    sieve->word[0].todo = BIT(grid->side) - 1;
    sieve->word[0].barred[0] = ~candidates;
    sieve->word[0].barred[1] = s->forced ? ~BIT(s->forced - 1) : 0;
}

static inline void sudoku_apply(const struct context *ctx, const void *parent, move_t move,
                                void *child)
{
    sudoku_put(((const struct sudoku *)ctx->in)->tables, parent, move, child);
    sudoku_choose(ctx, child);
}

static inline int sudoku_prune(const struct context *ctx, const void *child)
{
    return ((const struct sudoku_state *)child)->homeless ? SUDOKU_HIDDEN : NO_RULE;
}

static inline enum verdict sudoku_judge(const struct context *ctx, const void *state)
{
    const struct sudoku_state *s = state;
    return s->spot >= 0 ? UNFINISHED : s->clash ? FAILED : SOLVED;
}

/* Prepares the instance for either engine. */
struct sudoku_tables *sudoku_tables(struct sudoku *grid, const struct setup *setup,
                                    struct arena *arena);
void sudoku_root(const struct context *ctx, void *state);
void sudoku_rank(const struct context *ctx, const void *state, struct ranking *ranking);

#define SUDOKU_RULES                                                                               \
    [SUDOKU_CANDIDATES] = {.id = "candidates", .family = FEASIBILITY},                             \
    [SUDOKU_FEWEST] = {.id = "fewest-first", .family = ORDERING},                                  \
    [SUDOKU_HIDDEN] = {.id = "hidden-single", .family = FEASIBILITY, .extra = true}
#define SUDOKU_MODEL                                                                               \
    .state_size = sizeof(struct sudoku_state), .open = sudoku_open, .judge = sudoku_judge,         \
    .sieve = {.words = 1, .rules = {SUDOKU_CANDIDATES, SUDOKU_HIDDEN}}
#define SUDOKU_LINKS                                                                               \
    .matrix = sudoku_matrix, .name = sudoku_column_name, .meaning = sudoku_column_meaning,         \
    .fewest_rule = SUDOKU_FEWEST
#endif
