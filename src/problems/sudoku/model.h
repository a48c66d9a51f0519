/* model.h: the depth-first model that `sudoku` and `target-sudoku` share. It is inline for speed.
 * State: for each digit, the set of cells where it stands or may still stand. Four more sets hold
 * the bits of every cell's number of candidates, so that all those counts change at once. */
#pragma once
#include "model/model.h"
#include "problems/sudoku/plane.h"

struct sudoku_state {
    plane places[SUDOKU_SIDE], blank, count[4];
    int pos;             /* the bit of the cell to fill next; -1 if there is none */
    uint8_t forced;      /* that cell's digit, if it is a hidden single; otherwise 0 */
    bool no_place;       /* some unit has no place left for some digit */
    bool clash;          /* some unit holds a digit twice */
    uint16_t candidates; /* the digits that fit the cell to fill next */
    uint16_t changed;    /* the digits to check again for hidden singles */
    int score;           /* the score so far, for target-sudoku */
};

struct sudoku_tables {
    plane only[PLANE_BITS], peers[PLANE_BITS];
    uint8_t pos[SUDOKU_CELLS], cell_at[PLANE_BITS];
    plane preferred; /* cells to branch on before any others */
    struct plane_reach all;
    struct sudoku_state root;
};

/* Finds a hidden single (a digit with one place left in a unit), or a digit with no place. */
static ALWAYS_INLINE bool sudoku_choose_hidden(const struct sudoku *grid, struct sudoku_state *s)
{
    const struct plane_reach *all = &grid->tables->all;
    for (; s->changed; s->changed &= (uint16_t)(s->changed - 1)) {
        int d = bits_first(s->changed);
        struct plane_reach reach;
        plane singles = plane_singles(s->places[d], &reach) & s->blank;
        plane missed = (all->rows & ~reach.rows) | (all->columns & ~reach.columns) |
                       (all->boxes & ~reach.boxes);
        if (plane_any(singles | missed)) {
            s->no_place = plane_any(missed);
            s->pos = plane_first(s->no_place ? s->blank : singles);
            s->forced = (uint8_t)(s->no_place ? 0 : d + 1);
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

/* Chooses the cell to fill next. `few` is the blank cells with one candidate or none. */
static ALWAYS_INLINE void sudoku_choose_cell(const struct context *ctx, struct sudoku_state *s,
                                             plane few)
{
    bool fewest = rule_on(ctx, SUDOKU_FEWEST);
    plane preferred = s->blank & ((const struct sudoku *)ctx->in)->tables->preferred;
    s->forced = 0;
    s->no_place = false;
    if (fewest && plane_any(few & ~s->count[0]))
        s->pos = plane_first(few & ~s->count[0]);
    else if (fewest && plane_any(few))
        s->pos = plane_first(few);
    else if (rule_on(ctx, SUDOKU_HIDDEN) && sudoku_choose_hidden(ctx->in, s))
        return;
    else if (plane_any(preferred))
        s->pos = plane_first(fewest ? sudoku_fewest(s, preferred) : preferred);
    else if (fewest)
        s->pos = plane_first(sudoku_fewest(s, s->blank));
    else
        s->pos = plane_first(s->blank);
}

static ALWAYS_INLINE void sudoku_choose(const struct context *ctx, struct sudoku_state *s,
                                        plane few)
{
    sudoku_choose_cell(ctx, s, few);
    s->candidates = (uint16_t)plane_digits(s->places, MAX(s->pos, 0));
}

/* Puts a digit, counted from 0, in the cell that `s` has chosen. Returns the blank cells that now
 * have one candidate or none. It finds those from the parent's counts, which is faster. */
static ALWAYS_INLINE plane sudoku_put(const struct sudoku_tables *tables,
                                      const struct sudoku_state *s, int digit,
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
    mask->word[0].barred[1] = s->forced ? ~BIT(s->forced - 1) : 0;
}

static inline void sudoku_apply(const struct context *ctx, const void *parent, move_t move,
                                void *child)
{
    const struct sudoku *grid = ctx->in;
    int digit = (int)(move - sudoku_first_move(grid, parent));
    sudoku_choose(ctx, child, sudoku_put(grid->tables, parent, digit, child));
}

static inline int sudoku_prune_child(const struct context *ctx, const void *child)
{
    return ((const struct sudoku_state *)child)->no_place ? SUDOKU_HIDDEN : NO_RULE;
}

static inline enum verdict sudoku_classify(const struct context *ctx, const void *state)
{
    const struct sudoku_state *s = state;
    return s->pos >= 0 ? UNFINISHED : s->clash ? FAILED : SOLVED;
}

/* Prepares the instance for either engine. */
struct sudoku_tables *sudoku_tables(struct sudoku *grid, const struct setup *setup,
                                    struct arena *arena);
void sudoku_root(const struct context *ctx, void *state);
void sudoku_rank(const struct context *ctx, const void *state, struct ranking *ranking);

#define SUDOKU_RULES                                                                               \
    [SUDOKU_CANDIDATES] = {.id = "candidates", .family = FEASIBILITY},                             \
    [SUDOKU_FEWEST] = {.id = "fewest-first", .family = ORDERING},                                  \
    [SUDOKU_HIDDEN] = {                                                                            \
        .id = "hidden-single", .family = FEASIBILITY, .extra = true, .reshapes = true}
#define SUDOKU_MODEL                                                                               \
    .state_size = sizeof(struct sudoku_state), .open_mask = sudoku_open,                           \
    .classify = sudoku_classify,                                                                   \
    .mask = {.rules = {SUDOKU_CANDIDATES, SUDOKU_HIDDEN}, .stateless = true}
#define SUDOKU_LINKS                                                                               \
    .matrix = sudoku_matrix, .name = sudoku_column_name, .meaning = sudoku_column_meaning,         \
    .fewest_rule = SUDOKU_FEWEST
