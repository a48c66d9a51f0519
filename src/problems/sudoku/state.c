/* state.c: the parts of the depth-first model that are not inline: its tables, its root, and the
 * moves of a run that deduces. */
#include "model/dlx_model.h"
#include "problems/sudoku/crowd.h"
#include "problems/sudoku/model.h"

static struct sudoku_tables small_tables, usual_tables, large_tables;

static void fill_tables_of(struct sudoku_tables *tables, int box)
{
    for (int side = box * box, cell = 0; cell < side * side; cell++) {
        int row = cell / side, column = cell % side, band = row / box;
        int y = row % box * PITCH, left = column / box * 3, x = left + column % box;
        uint32_t down = (uint32_t)EACH_ROW << x;
        int pos = 32 * band + y + x;
        tables->pos[cell] = (uint8_t)pos;
        tables->cell_at[pos] = (uint8_t)cell;
        tables->only[pos][band] = 1U << (y + x);
        tables->peers[pos] = (plane){down, down, down};
        tables->peers[pos][band] = (uint32_t)ROW << y | 7U * EACH_ROW << left;
        tables->peers[pos] &= ~tables->only[pos];
        tables->cells |= tables->only[pos];
    }
    plane_singles(tables->cells, &tables->all);
    tables->all.columns &= ROW;
    tables->all.boxes &= EACH_BOX;
}

static void fill_tables(void)
{
    static const int unused[][2] = {{2, 6}, {5, 7}, {6, 2}, {7, 5}, {8, 8}}; /* row and column */
    fill_tables_of(&small_tables, 2);
    fill_tables_of(&usual_tables, 3);
    for (int cell = 0; cell < SUDOKU_MOST_CELLS; cell++)
        large_tables.cell_at[cell] = (uint8_t)cell;
    for (int i = 0; i < COUNT(unused); i++)
        small_tables.filler |=
            usual_tables.only[usual_tables.pos[unused[i][0] * SUDOKU_SIDE + unused[i][1]]];
}

void sudoku_prepare(struct sudoku *grid, const struct setup *setup, struct arena *arena)
{
    static bool filled;
    prepare_once(&filled, fill_tables);
    grid->tables = grid->side < SUDOKU_SIDE    ? &small_tables
                   : grid->side == SUDOKU_SIDE ? &usual_tables
                                               : &large_tables;
    grid->units = sudoku_units(grid);
    grid->blanks = sudoku_count_blanks(grid, grid->clue);
    if (setup->method->algorithm == &algorithm_dlx)
        sudoku_cover_prepare(grid, setup, arena);
}

/* Adds up the digits' sets bit by bit, three at a time. */
static void count_candidates(struct sudoku_state *s)
{
    plane ones[3], twos[3];
    for (size_t i = 0; i < 3; i++) {
        const plane *three = &s->places[3 * i];
        ones[i] = three[0] ^ three[1] ^ three[2];
        twos[i] = plane_two_of(three[0], three[1], three[2]);
    }
    plane carry = plane_two_of(ones[0], ones[1], ones[2]), two = twos[0] ^ twos[1] ^ twos[2];
    plane four = plane_two_of(twos[0], twos[1], twos[2]);
    s->count[0] = ones[0] ^ ones[1] ^ ones[2];
    s->count[1] = two ^ carry;
    s->count[2] = four ^ (two & carry);
    s->count[3] = four & two & carry;
}

/* Writes the sets for a grid of these digits, with nothing deduced. */
static void set_digits(const struct sudoku *grid, const uint8_t *digits, struct sudoku_state *s)
{
    const struct sudoku_tables *tables = grid->tables;
    plane held[SUDOKU_SIDE] = {0}, barred[SUDOKU_SIDE] = {0}, blank = tables->cells, clashes = {0};
    uint8_t filled[SUDOKU_CELLS];
    int count = 0;
    for (int cell = 0; cell < grid->cells; cell++) { /* a test of each cell would be mispredicted */
        filled[count] = (uint8_t)cell;
        count += digits[cell] != 0;
    }
    for (int i = 0; i < count; i++) {
        int pos = tables->pos[filled[i]], d = digits[filled[i]] - 1;
        held[d] |= tables->only[pos];
        barred[d] |= tables->peers[pos];
        blank ^= tables->only[pos];
    }
    for (int d = 0; d < SUDOKU_SIDE; d++) {
        s->places[d] = d < grid->side ? held[d] | (blank & ~barred[d]) : (plane){0};
        clashes |= held[d] & barred[d];
    }
    s->blank = blank;
    s->clash = plane_any(clashes);
    s->has_locks = false;
    s->changed = (uint16_t)bits_below(grid->side);
    count_candidates(s);
}

void sudoku_add_digits(const struct sudoku *grid, const void *state, uint8_t *digits)
{
    const struct sudoku_state *s = state;
    if (grid->side > SUDOKU_SIDE) {
        for (int cell = 0; cell < grid->cells; cell++)
            digits[cell] = s->digits[cell] ? s->digits[cell] : digits[cell];
        return;
    }
    for (int d = 0; d < grid->side; d++)
        for (int band = 0; band < grid->box; band++)
            for (uint32_t left = s->places[d][band] & ~s->blank[band]; left; left &= left - 1)
                digits[grid->tables->cell_at[32 * band + bits_first(left)]] = (uint8_t)(d + 1);
}

/* Locks empty the whole set of a digit that has no place in some unit. */
static bool has_places(const struct sudoku *grid, const struct sudoku_state *s, unsigned on)
{
    for (int d = 0; d < grid->side; d++) {
        struct plane_reach reach;
        if (on & RULE(SUDOKU_LOCKED)) {
            if (!plane_any(s->places[d]))
                return false;
        } else if (on & RULE(SUDOKU_HIDDEN)) {
            plane_singles(s->places[d], &reach);
            if (plane_any(sudoku_units_missed(grid->tables, &reach)))
                return false;
        }
    }
    return true;
}

/* The digits that stand in the peers of the chosen cell. */
static unsigned held_by_peers(const struct sudoku_tables *tables, const struct sudoku_state *s)
{
    const plane filled = tables->peers[s->pos] & ~s->blank;
    unsigned held = 0;
    for (int d = 0; d < SUDOKU_SIDE; d++)
        held |= (unsigned)plane_any(s->places[d] & filled) << d;
    return held;
}

bool sudoku_is_crowded(const struct sudoku *grid, const struct sudoku_state *s)
{
    uint16_t candidates[SUDOKU_CELLS];
    int total = 0;
    if (grid->side > SUDOKU_SIDE || s->clash) /* large.c makes the test itself */
        return false;
    for (int bit = 0; bit < COUNT(s->count); bit++)
        total += plane_count(s->count[bit] & s->blank) << bit;
    if (total <= SUDOKU_WIDE_OPEN)
        return false;
    for (int cell = 0; cell < grid->cells; cell++)
        candidates[cell] = (uint16_t)plane_digits(s->places, grid->tables->pos[cell]);
    return sudoku_find_crowd(grid, candidates, &(struct sudoku_crowd){0});
}

void sudoku_refute(const struct context *ctx, struct sudoku_state *s)
{
    s->refuted_by = rule_on(ctx, SUDOKU_PROPAGATE) ? SUDOKU_PROPAGATE : SUDOKU_LOCKED;
    s->clash = true;
    s->pos = -1;
}

/* Makes the deductions of the rules that are on, and then chooses the cell to fill next. */
static void settle(const struct context *ctx, struct sudoku_state *s, plane preferred)
{
    const struct sudoku *grid = ctx->in;
    if (ctx->on & SUDOKU_DEDUCING) {
        if (s->clash || !sudoku_deduce(grid, s, ctx->on) || !has_places(grid, s, ctx->on)) {
            sudoku_refute(ctx, s);
            return;
        }
        s->has_locks = rule_on(ctx, SUDOKU_LOCKED);
        s->changed = rule_on(ctx, SUDOKU_PROPAGATE) ? 0 : (uint16_t)bits_below(grid->side);
        count_candidates(s);
    }
    if (!sudoku_choose(ctx, s, s->blank & ~(s->count[1] | s->count[2] | s->count[3]), preferred))
        return;
    s->candidates = plane_digits(s->places, s->pos);
    if (s->has_locks) {
        unsigned fitting = (unsigned)bits_below(grid->side) & ~held_by_peers(grid->tables, s);
        s->locked_out = (uint16_t)(fitting & ~s->candidates);
        s->candidates = fitting;
    }
}

void sudoku_root(const struct context *ctx, struct sudoku_state *s, plane preferred)
{
    const struct sudoku *grid = ctx->in;
    if (grid->side > SUDOKU_SIDE) {
        memcpy(s->digits, grid->clue, sizeof s->digits);
        sudoku_settle_large(ctx, s);
    } else {
        set_digits(grid, grid->clue, s);
        settle(ctx, s, preferred);
    }
    s->pos = s->clash ? -1 : s->pos; /* clues that clash leave nothing to search */
}

void sudoku_apply_deducing(const struct sudoku *grid, unsigned on, const struct sudoku_state *s,
                           int digit, struct sudoku_state *next, plane preferred)
{
    const struct context *ctx = &(struct context){.in = grid, .on = on};
    struct sudoku_state unlocked;
    if (grid->side > SUDOKU_SIDE) {
        *next = *s;
        next->digits[s->pos] = (uint8_t)(digit + 1);
        sudoku_settle_large(ctx, next);
        return;
    }
    if (s->has_locks && !rule_on(ctx, SUDOKU_LOCKED)) { /* a ghost gets back what locks struck */
        uint8_t digits[SUDOKU_CELLS] = {0};
        sudoku_add_digits(grid, s, digits);
        unlocked = *s;
        unlocked.locked_out = 0;
        set_digits(grid, digits, &unlocked);
        s = &unlocked;
    }
    sudoku_put(grid->tables, s, (size_t)digit, next);
    next->clash |= s->locked_out >> digit & 1;
    settle(ctx, next, preferred);
}

int sudoku_highest_degree(const struct sudoku_tables *tables, const struct sudoku_state *s,
                          plane tied)
{
    enum { SPAN = 128 }; /* a cell's key is its degree * SPAN, and then the lower `pos` wins */
    int best = 0;
    for (uint64_t low = plane_word(tied, 0), high = plane_word(tied, 1); low | high;) {
        uint64_t beyond = -(uint64_t)!low; /* avoids a branch that is hard to predict */
        int pos = bits_first(low | (high & beyond)) + (int)(64 & beyond);
        int key = plane_count(s->blank & tables->peers[pos]) * SPAN + PLANE_BITS - pos;
        best = MAX(best, key);
        low &= low - 1;
        high &= high - (beyond & 1);
    }
    return best ? PLANE_BITS - best % SPAN : -1;
}
