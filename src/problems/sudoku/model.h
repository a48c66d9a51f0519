/* model.h: the depth-first model that `sudoku` and `target-sudoku` share. It is inline for speed.
 * State: for each digit, the set of cells where it stands or may still stand. Four more sets hold
 * the bits of every cell's number of candidates, so that all those counts change at once. */
#pragma once
#include "model/model.h"
#include "problems/sudoku/plane.h"

struct sudoku_state {
    union {
        struct {
            plane places[SUDOKU_SIDE], blank, count[4];
        };
        uint8_t digits[SUDOKU_MOST_CELLS]; /* in place of those, on a 16 by 16 grid; see large.c */
    };
    int pos;             /* the cell to fill next, as an index of `cell_at`; -1 if none */
    unsigned candidates; /* the digits of that cell which no peer holds */
    uint16_t locked_out; /* those of them that a lock has struck */
    uint8_t forced;      /* that cell's digit, if it is a hidden single; otherwise 0 */
    uint8_t refuted_by;  /* the rule that has found that there is no solution, or NO_RULE */
    bool has_locks;      /* `places` may lack cells that only a lock has struck */
    bool clash;          /* some unit holds a digit twice, or deduction met a contradiction */
    uint16_t changed;    /* the digits to check again for hidden singles */
    int score;           /* the score so far, for target-sudoku */
};

/* What all grids of one size share. A 16 by 16 grid has only `cell_at`, which changes nothing. */
struct sudoku_tables {
    plane only[PLANE_BITS], peers[PLANE_BITS];
    uint8_t pos[SUDOKU_CELLS], cell_at[SUDOKU_MOST_CELLS];
    plane cells;
    plane filler; /* a place for a digit in each unit that a 4 by 4 grid does not use */
    struct plane_reach all;
};

/* state.c */
/* Prepares the instance for either engine. */
void sudoku_prepare(struct sudoku *grid, const struct setup *setup, struct arena *arena);
/* `preferred` is the cells to branch on before any others. */
void sudoku_root(const struct context *ctx, struct sudoku_state *s, plane preferred);
/* The part of sudoku_apply() that the fast loop of a plain search does not need. */
void sudoku_apply_deducing(const struct sudoku *grid, unsigned on, const struct sudoku_state *s,
                           int digit, struct sudoku_state *next, plane preferred);
/* The first cell of `tied` that has the most blank peers. */
int sudoku_highest_degree(const struct sudoku_tables *tables, const struct sudoku_state *s,
                          plane tied);
/* Writes the digits that the state holds, and leaves the other cells as they are. */
void sudoku_add_digits(const struct sudoku *grid, const void *state, uint8_t *digits);
bool sudoku_is_crowded(const struct sudoku *grid, const struct sudoku_state *s); /* see crowd.h */
/* Makes the state a dead end, since deduction has met a contradiction. */
void sudoku_refute(const struct context *ctx, struct sudoku_state *s);

/* large.c. Makes the deductions from a state's `digits`, and sets all its other fields. */
void sudoku_settle_large(const struct context *ctx, struct sudoku_state *s);

/* deduce.c and deduce_avx2.c. They change only `places` and `blank`; see deduce.h. */
bool sudoku_deduce(const struct sudoku *grid, struct sudoku_state *s, unsigned on);
bool sudoku_deduce_avx2(const struct sudoku *grid, struct sudoku_state *s, unsigned on);

static ALWAYS_INLINE plane sudoku_units_missed(const struct sudoku_tables *tables,
                                               const struct plane_reach *reach)
{
    return (tables->all.rows & ~reach->rows) | (tables->all.columns & ~reach->columns) |
           (tables->all.boxes & ~reach->boxes);
}

/* Finds a hidden single (a digit with one place left in a unit), or a digit with no place. */
static ALWAYS_INLINE bool sudoku_choose_hidden(const struct sudoku *grid, struct sudoku_state *s)
{
    for (; s->changed; s->changed &= (uint16_t)(s->changed - 1)) {
        int d = bits_first(s->changed);
        struct plane_reach reach;
        plane singles = plane_singles(s->places[d], &reach) & s->blank;
        plane missed = sudoku_units_missed(grid->tables, &reach);
        if (plane_any(singles | missed)) {
            bool no_place = plane_any(missed);
            s->refuted_by = no_place ? SUDOKU_HIDDEN : NO_RULE;
            s->pos = plane_first(no_place ? s->blank : singles);
            s->forced = (uint8_t)(no_place ? 0 : d + 1);
            return true;
        }
    }
    return false;
}

/* The cells of `least` that have the fewest candidates. */
static inline plane sudoku_fewest(const struct sudoku_state *s, plane least)
{
#pragma GCC unroll 4
    for (int bit = COUNT(s->count); bit--;) {
        plane lower = least & ~s->count[bit];
        least = plane_any(lower) ? lower : least;
    }
    return least;
}

/* Chooses a cell to guess at, when none is forced. */
static ALWAYS_INLINE int sudoku_choose_guess(const struct context *ctx,
                                             const struct sudoku_state *s, plane preferred)
{
    plane cells = plane_any(s->blank & preferred) ? s->blank & preferred : s->blank;
    if (rule_on(ctx, SUDOKU_FEWEST))
        cells = sudoku_fewest(s, cells);
    if (sudoku_breaks_ties(ctx))
        return sudoku_highest_degree(((const struct sudoku *)ctx->in)->tables, s, cells);
    return plane_first(cells);
}

/* Chooses the cell to fill next. `few` is the blank cells with one candidate or none. Returns false
 * if it is plain that there are no candidates; otherwise the caller must set `candidates`. */
static ALWAYS_INLINE bool sudoku_choose(const struct context *ctx, struct sudoku_state *s,
                                        plane few, plane preferred)
{
    bool fewest = rule_on(ctx, SUDOKU_FEWEST);
    s->candidates = 0;
    s->locked_out = 0;
    s->forced = 0;
    s->refuted_by = NO_RULE;
    if (fewest && plane_any(few & ~s->count[0])) {
        s->pos = plane_first(few & ~s->count[0]);
        return false;
    }
    if (fewest && plane_any(few))
        s->pos = plane_first(few);
    else if (!rule_on(ctx, SUDOKU_HIDDEN) || !sudoku_choose_hidden(ctx->in, s))
        s->pos = sudoku_choose_guess(ctx, s, preferred);
    return s->pos >= 0;
}

/* Puts a digit, counted from 0, in the cell that `s` has chosen. Returns the blank cells that now
 * have one candidate or none. It finds those from the parent's counts, which is faster. */
static ALWAYS_INLINE plane sudoku_put(const struct sudoku_tables *tables,
                                      const struct sudoku_state *s, size_t digit,
                                      struct sudoku_state *next)
{
    const plane here = tables->only[s->pos], had = s->places[digit], blank = s->blank & ~here;
    const plane lost = had & tables->peers[s->pos],
                under_four = blank & ~(s->count[2] | s->count[3]);
    const plane few = (under_four & ~s->count[1]) | (under_four & ~s->count[0] & lost);
    plane borrow = lost;
#pragma GCC unroll 4
    for (int bit = 0; bit < COUNT(s->count); bit++)
        borrow &= next->count[bit] = s->count[bit] ^ borrow;
#pragma GCC unroll 9
    for (int d = 0; d < SUDOKU_SIDE; d++)
        next->places[d] = s->places[d] & ~here;
    next->places[digit] = had ^ lost;
    next->blank = blank;
    next->has_locks = false;
    next->clash = s->clash | !(s->candidates >> digit & 1);
    next->changed = (uint16_t)(s->changed | s->candidates | 1U << digit);
    return few;
}

static ALWAYS_INLINE move_t sudoku_first_move(const struct sudoku *grid,
                                              const struct sudoku_state *s)
{
    return sudoku_move(grid->tables->cell_at[s->pos], 1);
}

static inline void sudoku_open(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct sudoku *grid = ctx->in;
    const struct sudoku_state *s = state;
    mask->base = sudoku_first_move(grid, s);
    mask->word[0].todo = BIT(grid->side) - 1;
    mask->word[0].barred[0] = ~(uint64_t)s->candidates;
    mask->word[0].barred[1] = ~(uint64_t)s->candidates | s->locked_out;
    mask->word[0].barred[2] = s->forced ? ~BIT(s->forced - 1) : 0;
}

static ALWAYS_INLINE void sudoku_apply(const struct context *ctx, const struct sudoku_state *s,
                                       move_t move, struct sudoku_state *next, plane preferred)
{
    const struct sudoku *grid = ctx->in;
    size_t digit = (size_t)(move - sudoku_first_move(grid, s));
    if (ctx->on & SUDOKU_DEDUCING || !LIKELY(grid->side <= SUDOKU_SIDE && !s->has_locks)) {
        sudoku_apply_deducing(grid, ctx->on, s, (int)digit, next, preferred);
    } else if (sudoku_choose(ctx, next, sudoku_put(grid->tables, s, digit, next), preferred)) {
        /* The parent's sets are ready sooner than the child's, which have just been written. */
        unsigned is_peer = plane_has(&grid->tables->peers[s->pos], next->pos);
        next->candidates = plane_digits(s->places, next->pos) & ~(is_peer << digit);
    }
}

static inline int sudoku_prune_child(const struct context *ctx, const void *child)
{
    const struct sudoku_state *s = child;
    if (!s->refuted_by && rule_on(ctx, SUDOKU_PIGEONHOLE) && sudoku_is_crowded(ctx->in, s))
        return SUDOKU_PIGEONHOLE;
    return s->refuted_by;
}

static inline enum verdict sudoku_classify(const struct context *ctx, const void *state)
{
    const struct sudoku_state *s = state;
    return s->pos >= 0 ? UNFINISHED : s->clash ? FAILED : SOLVED;
}

#define SUDOKU_DEDUCTION(name)                                                                     \
    {                                                                                              \
        .id = (name), .family = FEASIBILITY, .extra = true, .reshapes = true                       \
    }
#define SUDOKU_RULES                                                                               \
    [SUDOKU_CANDIDATES] = {.id = "candidates", .family = FEASIBILITY},                             \
    [SUDOKU_FEWEST] = {.id = "fewest-first", .family = ORDERING},                                  \
    [SUDOKU_HIDDEN] = SUDOKU_DEDUCTION("hidden-single"),                                           \
    [SUDOKU_LOCKED] = SUDOKU_DEDUCTION("locked-candidates"),                                       \
    [SUDOKU_PROPAGATE] = SUDOKU_DEDUCTION("propagate"),                                            \
    [SUDOKU_DEGREE] = {.id = "most-peers", .family = ORDERING, .extra = true},                     \
    [SUDOKU_PIGEONHOLE] = {.id = "pigeonhole", .family = FEASIBILITY, .extra = true}
#define SUDOKU_MODEL                                                                               \
    .state_size = sizeof(struct sudoku_state), .open_mask = sudoku_open,                           \
    .classify = sudoku_classify,                                                                   \
    .mask = {.rules = {SUDOKU_CANDIDATES, SUDOKU_LOCKED, SUDOKU_HIDDEN}, .stateless = true}
#define SUDOKU_LINKS                                                                               \
    .matrix = sudoku_matrix, .name = sudoku_column_name, .meaning = sudoku_column_meaning,         \
    .fewest_rule = SUDOKU_FEWEST
