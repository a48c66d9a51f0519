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
    int spot;            /* the bit of the cell to fill next; -1 if there is none */
    uint8_t forced;      /* as in struct sudoku_plan */
    bool homeless;       /* some unit has no place left for some digit */
    bool clash;          /* some unit holds a digit twice */
    uint16_t candidates; /* of the cell to fill next */
    uint16_t changed;    /* the digits that have lost places since they were last looked through */
    int score;           /* on the target */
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
    const struct plane_reach *all = &grid->tables->all;
    for (; s->changed; s->changed &= (uint16_t)(s->changed - 1)) {
        int d = bits_first(s->changed);
        struct plane_reach reach;
        plane lone = plane_lone(s->may[d], &reach) & s->blank;
        plane missed = (all->rows & ~reach.rows) | (all->columns & ~reach.columns) |
                       (all->boxes & ~reach.boxes);
        if (plane_any(lone | missed)) {
            s->homeless = plane_any(missed);
            s->spot = plane_first(s->homeless ? s->blank : lone);
            s->forced = (uint8_t)(s->homeless ? 0 : d + 1);
            return true;
        }
    }
    return false;
}

/* Those of `least` with the fewest candidates. Each cell's count is held across four sets, in
 * binary. */
static inline plane sudoku_fewest(const struct sudoku_state *s, plane least)
{
    plane count[4] = {0};
#pragma GCC unroll 9
    for (int d = 0; d < SUDOKU_SIDE; d++) {
        plane carry = s->may[d];
#pragma GCC unroll 4
        for (int bit = 0; bit < COUNT(count); bit++) {
            count[bit] ^= carry;
            carry &= ~count[bit];
        }
    }
    for (int bit = COUNT(count); bit--;)
        least = plane_any(least & ~count[bit]) ? least & ~count[bit] : least;
    return least;
}

static ALWAYS_INLINE void sudoku_choose_cell(const struct context *ctx, struct sudoku_state *s)
{
    bool fewest = rule_on(ctx, SUDOKU_FEWEST);
    plane preferred = s->blank & ((const struct sudoku *)ctx->in)->tables->preferred;
    /* The cells with at least one, and at least two, candidates: of each three digits, then of all.
     */
    plane ones[3], twos[3];
#pragma GCC unroll 3
    for (int i = 0, d = 0; i < 3; i++, d += 3) {
        ones[i] = s->may[d] | s->may[d + 1] | s->may[d + 2];
        twos[i] = plane_two_of(s->may[d], s->may[d + 1], s->may[d + 2]);
    }
    plane one = ones[0] | ones[1] | ones[2];
    plane two = twos[0] | twos[1] | twos[2] | plane_two_of(ones[0], ones[1], ones[2]);
    s->forced = 0;
    s->homeless = false;
    if (fewest && plane_any(s->blank & ~two))
        s->spot = plane_first(plane_any(s->blank & ~one) ? s->blank & ~one : s->blank & ~two);
    else if (rule_on(ctx, SUDOKU_HIDDEN) && sudoku_choose_hidden(ctx->in, s))
        return;
    else if (plane_any(preferred))
        s->spot = plane_first(fewest ? sudoku_fewest(s, preferred) : preferred);
    else if (fewest)
        s->spot = plane_first(sudoku_fewest(s, s->blank));
    else
        s->spot = plane_first(s->blank);
}

static ALWAYS_INLINE void sudoku_choose(const struct context *ctx, struct sudoku_state *s)
{
    sudoku_choose_cell(ctx, s);
    s->candidates = (uint16_t)plane_digits(s->may, MAX(s->spot, 0));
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
    next->changed = (uint16_t)(s->changed | s->candidates | 1U << digit);
    next->blank = s->blank & ~here;
    next->clash = s->clash | !plane_any(had & here);
}

static inline void sudoku_open(const struct context *ctx, const void *state, void *cursor)
{
    const struct sudoku *grid = ctx->in;
    const struct sudoku_state *s = state;
    struct sieve *sieve = cursor;
    sieve->base = sudoku_move(grid->tables->cell_at[s->spot], 1);
    sieve->word[0].todo = BIT(grid->side) - 1;
    sieve->word[0].barred[0] = ~(uint64_t)s->candidates;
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
