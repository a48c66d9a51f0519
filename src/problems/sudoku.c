/* sudoku.c: fill the blanks so that each row, column and box holds every digit once.
 * State: for each digit, the set of cells where it stands or may still stand. Counting candidates
 * is then a few operations on nine sets, for all the cells at once.
 * Check: the empty 4 by 4 grid has 288 solutions. */
#include "problems/sudoku.h"

#include "search/dfs.h"

static const struct rule rules[] = {
    [SUDOKU_CANDIDATES] = {.id = "candidates", .family = FEASIBILITY},
    [SUDOKU_FEWEST] = {.id = "fewest-first", .family = ORDERING},
    [SUDOKU_HIDDEN] = {.id = "hidden-single", .family = FEASIBILITY, .extra = true},
};

/* A set of cells: a word for each band of three rows, and ten bits for each row. The tenth bit
 * catches carries. A 4 by 4 grid takes the top left corners of the top left boxes. */
typedef uint32_t plane __attribute__((vector_size(16), aligned(4)));
enum {
    PITCH = 10,
    ROW = 0x1FF,
    EACH_ROW = 1 | 1 << PITCH | 1 << 2 * PITCH,
    CARRIES = EACH_ROW << 9,
    EACH_BOX = 0x49,
};

struct state {
    plane may[SUDOKU_SIDE], blank;
    int spot;       /* the bit of the cell to fill next; -1 if there is none */
    uint8_t forced; /* as in struct sudoku_plan */
    bool homeless;  /* some unit has no place left for some digit */
    bool clash;     /* some unit holds a digit twice */
};

/* The units that a set has cells in: rows as carry bits, boxes at their first columns. */
struct reach {
    plane rows, columns, boxes;
};

struct sudoku_tables {
    plane only[SUDOKU_CELLS], peers[SUDOKU_CELLS];
    uint8_t spot[SUDOKU_CELLS], cell_at[96];
    struct reach all;
    struct state root;
};

static ALWAYS_INLINE bool any(plane set)
{
    typedef uint64_t halves __attribute__((vector_size(16)));
    return ((halves)set)[0] | ((halves)set)[1];
}

static ALWAYS_INLINE int first(plane set)
{
    uint64_t low = set[0] | (uint64_t)set[1] << 32;
    return low ? bits_first(low) : set[2] ? 64 + bits_first(set[2]) : -1;
}

/* The digits whose sets hold this cell, as bits. */
static ALWAYS_INLINE unsigned digits_at(const plane *sets, int spot)
{
    unsigned digits = 0;
#pragma GCC unroll 9
    for (int d = SUDOKU_SIDE - 1; d >= 0; d--)
        digits = 2 * digits + (sets[d][spot >> 5] >> (spot & 31) & 1);
    return digits;
}

static ALWAYS_INLINE plane two_of(plane a, plane b, plane c)
{
    return (a & b) | (c & (a | b));
}

static ALWAYS_INLINE plane next_band(plane set)
{
    return (plane){set[1], set[2], set[0], set[3]};
}

/* The cells that are alone, among those of `set`, in their row, their column or their box. */
static ALWAYS_INLINE plane lone_cells(plane set, struct reach *reach)
{
    plane rows = ((set & ((set | CARRIES) - EACH_ROW)) + ROW * EACH_ROW) & CARRIES;
    plane once = set | set >> PITCH | set >> 2 * PITCH;
    plane twice = two_of(set, set >> PITCH, set >> 2 * PITCH);
    plane boxes = (twice | twice >> 1 | twice >> 2 | two_of(once, once >> 1, once >> 2)) & EACH_BOX;
    plane second = next_band(once), third = next_band(second);
    plane columns =
        twice | next_band(twice) | next_band(next_band(twice)) | two_of(once, second, third);
    plane crowded = columns & ((boxes << 3) - boxes);
    *reach = (struct reach){(set + ROW * EACH_ROW) & CARRIES, once | second | third,
                            once | once >> 1 | once >> 2};
    return set & ~((rows - (rows >> 9)) & (crowded | crowded << PITCH | crowded << 2 * PITCH));
}

/* Plans a digit that has one place left in some unit, or notes one that has none. */
static ALWAYS_INLINE bool plan_hidden(const struct sudoku *grid, struct state *s)
{
    plane lone[SUDOKU_SIDE] = {0}, found = {0}, missed = {0};
    const struct reach *all = &grid->tables->all;
    for (int d = 0; d < grid->side; d++) {
        struct reach reach;
        found |= lone[d] = lone_cells(s->may[d], &reach) & s->blank;
        missed |= (all->rows & ~reach.rows) | (all->columns & ~reach.columns) |
                  (all->boxes & ~reach.boxes);
    }
    s->homeless = any(missed);
    if (!any(found))
        return false;
    s->spot = first(found);
    s->forced = (uint8_t)(bits_first(digits_at(lone, s->spot)) + 1);
    return true;
}

/* The blanks with the fewest candidates. Each blank's count is held across four sets, in binary. */
static plane fewest_of_many(const struct state *s)
{
    plane count[4] = {0}, least = s->blank;
    for (int d = 0; d < SUDOKU_SIDE; d++) {
        plane carry = s->may[d];
        for (int bit = 0; bit < COUNT(count); bit++) {
            count[bit] ^= carry;
            carry &= ~count[bit];
        }
    }
    for (int bit = COUNT(count); bit--;)
        least = any(least & ~count[bit]) ? least & ~count[bit] : least;
    return least;
}

static ALWAYS_INLINE void plan(const struct context *ctx, struct state *s)
{
    bool fewest = rule_on(ctx, SUDOKU_FEWEST);
    plane one = {0}, two = {0}, three = {0}; /* cells with at least this many candidates */
    s->forced = 0;
    s->homeless = false;
#pragma GCC unroll 9
    for (int d = 0; d < SUDOKU_SIDE; d++) {
        three |= two & s->may[d];
        two |= one & s->may[d];
        one |= s->may[d];
    }
    if (fewest && any(s->blank & ~two))
        s->spot = first(any(s->blank & ~one) ? s->blank & ~one : s->blank & ~two);
    else if (rule_on(ctx, SUDOKU_HIDDEN) && plan_hidden(ctx->in, s))
        return;
    else if (fewest)
        s->spot = first(any(s->blank & ~three) ? s->blank & ~three : fewest_of_many(s));
    else
        s->spot = first(s->blank);
}

static ALWAYS_INLINE void put(const struct sudoku_tables *tables, const struct state *s,
                              move_t move, struct state *next)
{
    int cell = sudoku_cell(move), digit = sudoku_digit(move) - 1;
    plane here = tables->only[cell], had = s->may[digit];
#pragma GCC unroll 9
    for (int d = 0; d < SUDOKU_SIDE; d++)
        next->may[d] = s->may[d] & ~here;
    next->may[digit] = had & ~tables->peers[cell];
    next->blank = s->blank & ~here;
    next->clash = s->clash | !any(had & here);
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct sudoku *grid = instance;
    struct sudoku_tables *tables = arena_alloc(arena, 1, sizeof *tables);
    struct state *root = &tables->root;
    grid->tables = tables;
    for (int cell = 0; cell < grid->cells; cell++) {
        int row = cell / grid->side, column = cell % grid->side, band = row / grid->box;
        int y = row % grid->box * PITCH, left = column / grid->box * 3;
        int x = left + column % grid->box;
        uint32_t down = (uint32_t)EACH_ROW << x;
        tables->spot[cell] = (uint8_t)(32 * band + y + x);
        tables->cell_at[tables->spot[cell]] = (uint8_t)cell;
        tables->only[cell][band] = 1U << (y + x);
        tables->peers[cell] = (plane){down, down, down};
        tables->peers[cell][band] = (uint32_t)ROW << y | 7U * EACH_ROW << left;
        tables->peers[cell] &= ~tables->only[cell];
        root->blank |= tables->only[cell];
    }
    lone_cells(root->blank, &tables->all);
    tables->all.columns &= ROW;
    tables->all.boxes &= EACH_BOX;
    for (int d = 0; d < grid->side; d++)
        root->may[d] = root->blank;
    for (int cell = 0; cell < grid->cells; cell++)
        if (grid->clue[cell])
            put(tables, root, sudoku_move(cell, grid->clue[cell]), root);
}

static void root(const struct context *ctx, void *state)
{
    struct state *s = state;
    *s = ((const struct sudoku *)ctx->in)->tables->root;
    plan(ctx, s);
    s->spot = s->clash ? -1 : s->spot; /* clues that clash leave nothing to search */
}

static void open_cell(const struct context *ctx, const void *state, void *cursor)
{
    const struct sudoku *grid = ctx->in;
    const struct state *s = state;
    struct sieve *sieve = cursor;
    unsigned candidates = digits_at(s->may, s->spot);
    sieve->base = sudoku_move(grid->tables->cell_at[s->spot], 1);
    sieve->word[0].todo = BIT(grid->side) - 1;
    sieve->word[0].barred[0] = ~candidates;
    sieve->word[0].barred[1] = s->forced ? ~BIT(s->forced - 1) : 0;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    put(((const struct sudoku *)ctx->in)->tables, parent, move, child);
    plan(ctx, child);
}

static int prune(const struct context *ctx, const void *child)
{
    return ((const struct state *)child)->homeless ? SUDOKU_HIDDEN : NO_RULE;
}

static enum verdict judge(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    return s->spot >= 0 ? UNFINISHED : s->clash ? FAILED : SOLVED;
}

static const struct model model;
DFS_SPECIALISE(sprint, model)
static const struct model model = {
    .state_size = sizeof(struct state),
    .root = root,
    .open = open_cell,
    .sieve = {.words = 1, .rules = {SUDOKU_CANDIDATES, SUDOKU_HIDDEN}},
    .apply = apply,
    .prune = prune,
    .judge = judge,
    .sprint = sprint,
};

struct sudoku_plan sudoku_plan(const struct sudoku *grid, const void *state)
{
    const struct state *s = state;
    return (struct sudoku_plan){s->spot < 0 ? -1 : grid->tables->cell_at[s->spot], s->forced};
}

static void rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    const struct sudoku *grid = ctx->in;
    const struct state *s = state;
    for (int count = 0; count <= grid->side; count++)
        for (int cell = 0; cell < grid->cells; cell++) {
            int spot = grid->tables->spot[cell];
            if (any(s->blank & grid->tables->only[cell]) &&
                bits_count(digits_at(s->may, spot)) == count)
                ranking_add(ranking,
                            FORMAT("(%d,%d)", cell / grid->side + 1, cell % grid->side + 1), count,
                            spot == s->spot);
        }
}

static const struct method methods[] = {{.algorithm = &algorithm_dfs, .model = &model}};

const struct problem problem_sudoku = {
    .id = "sudoku",
    RULES(rules),
    METHODS(methods),
    .goal = GOAL_FIRST,
    .countable = true,
    .instance_size = sizeof(struct sudoku),
    .parse = sudoku_parse,
    .prepare = prepare,
    .answer = sudoku_answer,
    .random = sudoku_random,
    .sizes = {1, 8, 64},
    .label = sudoku_label,
    .facts = sudoku_facts,
    .draw = sudoku_draw,
    .rank = rank,
};
