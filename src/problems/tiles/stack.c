/* stack.c: the sliding puzzle for the depth-first engine, which visits billions of boards. Each
 * state knows which of its moves would raise h, so a child that is over the limit is never built.
 */
#include "model/inline_dfs.h"
#include "model/inline_levels.h"
#include "problems/tiles/keys.h"
#include "problems/tiles/packed.h"

struct state {
    struct packed_blank blank;
    uint8_t rises; /* the blank's moves that are sure to add 1 to h */
    uint8_t split_rises[TILES_SPLITS], split_sum[TILES_SPLITS]; /* for pattern databases */
    int16_t moves_left;                                         /* see tiles_least_moves() */
    int slack;                                                  /* limit - g - h */
    union packed_board sums;
};

/* A fast loop may assume one heuristic and a board of at most 4 by 4. ANY assumes nothing. */
enum kind { ANY, MANHATTAN, CONFLICT, PATTERNS };

struct tiles_state tiles_unpack(const struct tiles *tiles, const void *state)
{
    if (tiles->small_goal)
        return tiles_small_unpack(tiles, state);
    if (!tiles->slides)
        return *(const struct tiles_state *)state;
    const struct state *s = state;
    struct tiles_state board = {.blank = s->blank.cell, .undo = s->blank.undo};
    for (int cell = 0; cell < tiles->cells; cell++) {
        board.tile[cell] = (uint8_t)packed_tile(&s->sums, (size_t)cell, tiles_narrow(tiles));
        board.distance += tiles->away[board.tile[cell]][cell];
    }
    return board;
}

/* The bit of `move`, if it raises h once linear conflicts count. Conflicts are not a sum over
 * tiles, so each move is tested. Only the cell that the blank goes to is read from `board`. */
static ALWAYS_INLINE unsigned rises_with_lines(const struct tiles *tiles,
                                               const union packed_board *board,
                                               const uint16_t *codes, size_t blank, move_t move,
                                               bool narrow)
{
    size_t at = slide_index(blank, move);
    const struct slide_effect *effect =
        &tiles->slides->effect[at][packed_tile(board, tiles->slides->blank[at].cell, narrow)];
    const uint8_t *extra = &tiles->lines->extra[codes[effect->line]];
    return (unsigned)(extra[effect->code] - *extra > effect->nearer) << move;
}

/* Sets `split_rises`, and returns the moves that raise h. A sum that is less than h is less by at
 * least 2, so one move cannot take it past h. */
static ALWAYS_INLINE unsigned rises_with_patterns(const struct tiles_patterns *patterns,
                                                  struct state *s, const enum kind kind)
{
    unsigned rises = 0;
    int splits = kind == ANY && patterns->splits == 1 ? 1 : TILES_SPLITS;
#pragma GCC unroll 2
    for (int split = 0; split < splits; split++) {
        unsigned own = tiles_patterns_rises(
            patterns, split, kind == ANY ? patterns->groups : TILES_NARROW_GROUPS, s->sums.keys);
        s->split_rises[split] = (uint8_t)own;
        rises |= own & -(unsigned)(s->split_sum[split] == s->moves_left);
    }
    return rises;
}

/* A solvable 3 by 3 board needs at most 31 moves, and a 5 by 5 board at most 205. */
static void rounds(const struct context *ctx, int *first, int *last)
{
    *last =
        (((const struct tiles *)ctx->in)->side == 3 ? 31 : 205) * (1 + rule_on(ctx, TILES_DOUBLED));
}

static void root(const struct context *ctx, void *state)
{
    const struct tiles *tiles = ctx->in;
    struct tiles_state board = {0};
    struct state *s = state;
    tiles_root(ctx, &board);
    s->sums = tiles_pack(tiles, board.tile);
    s->blank = (struct packed_blank){board.blank, tiles->moves[board.blank], 0};
    s->moves_left = (int16_t)tiles_least_moves(tiles, &board);
    s->slack = ctx->limit - s->moves_left;
    for (int split = 0; tiles->patterns && split < tiles->patterns->splits; split++)
        s->split_sum[split] = (uint8_t)tiles_patterns_lookup(tiles, board.tile, split).sum;
    s->rises = tiles->patterns ? (uint8_t)rises_with_patterns(tiles->patterns, s, ANY)
                               : packed_rises(&s->sums, board.blank, tiles_narrow(tiles));
    for (int move = 0; tiles->lines && move < TILES_MOVES; move++)
        s->rises |= (uint8_t)rises_with_lines(tiles, &s->sums, s->sums.codes, board.blank, move,
                                              tiles_narrow(tiles));
}

static void open_blank(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct state *s = state;
    mask->word[0].todo = s->blank.moves;
    mask->word[0].barred[0] = s->blank.undo;
    /* When f equals the limit, a move that raises both g and h goes over the limit by 2. */
    mask->word[0].barred[1] = s->rises & -(uint64_t)(!s->slack && !rule_on(ctx, TILES_DOUBLED));
}

static ALWAYS_INLINE void slide(const struct tiles *tiles, const struct state *restrict s,
                                move_t move, struct state *restrict next, const enum kind kind)
{
    const struct tiles_slides *slides = tiles->slides;
    bool narrow = kind != ANY || tiles_narrow(tiles);
    bool lined = kind == ANY ? tiles->lines != NULL : kind == CONFLICT;
    bool patterned = kind == ANY ? tiles->patterns != NULL : kind == PATTERNS;
    size_t at = slide_index(s->blank.cell, move), cell = slides->blank[at].cell;
    size_t tile = packed_tile(&s->sums, cell, narrow),
           words = packed_words(narrow, lined || patterned);
    unsigned rose = s->rises >> move & 1, back = TILES_MOVES - 1 - (unsigned)move;
    /* The Manhattan distance, and each improvement of it, always changes by exactly 1. */
    int gain =
        kind != ANY || lined || patterned ? 1 - 2 * (int)rose : slides->effect[at][tile].nearer;
    const uint64_t *change = &slides->change[slide_change(at, tile, narrow, words)];
    packed_add(&s->sums, change, words, &next->sums);
    next->blank = slides->blank[at];
    next->moves_left = (int16_t)(s->moves_left - gain);
    next->slack = s->slack - 1 + gain;
    if (patterned) {
        for (int split = 0; split < TILES_SPLITS; split++)
            next->split_sum[split] =
                (uint8_t)(s->split_sum[split] - 1 + 2 * (s->split_rises[split] >> move & 1));
        next->rises = (uint8_t)rises_with_patterns(tiles->patterns, next, kind);
        return;
    }
    /* The parent is faster to read than the child. It has the same tiles round the new blank,
     * except in the direction of the move back. Without conflicts, that move's bit is left out:
     * only ANY can make the move, and it takes its gain from the table. */
    unsigned rises = !lined ? packed_rises(&s->sums, cell, narrow) : (rose ^ 1) << back;
#pragma GCC unroll 3
    for (unsigned other = 1; other < TILES_MOVES; other++)
        if (lined)
            rises |=
                rises_with_lines(tiles, &s->sums, next->sums.codes, cell, back ^ other, narrow);
    next->rises = (uint8_t)rises;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    slide(ctx->in, parent, move, child, ANY);
}

static void apply_manhattan(const struct context *ctx, const void *parent, move_t move, void *child)
{
    slide(ctx->in, parent, move, child, MANHATTAN);
}

static void apply_conflict(const struct context *ctx, const void *parent, move_t move, void *child)
{
    slide(ctx->in, parent, move, child, CONFLICT);
}

static void apply_patterns(const struct context *ctx, const void *parent, move_t move, void *child)
{
    slide(ctx->in, parent, move, child, PATTERNS);
}

static int moves_left(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->moves_left;
}

static int heuristic(const struct context *ctx, const void *state)
{
    return tiles_heuristic_from(ctx, moves_left(ctx, state),
                                ((const struct state *)state)->blank.cell);
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    return moves_left(ctx, state) ? UNFINISHED : SOLVED;
}

static void key(const struct context *ctx, const void *state, uint64_t *key)
{
    const union packed_board *sums = &((const struct state *)state)->sums;
    key[0] = sums->tiles;
    key[1] = tiles_narrow(ctx->in) ? 0 : sums->more_tiles;
}

#define MOVES                                                                                      \
    .state_size = sizeof(struct state), .open_mask = open_blank,                                   \
    .mask = {.rules = {TILES_NO_UNDO, TILES_F_LIMIT}, .stateless = true, .overshoot = 2},          \
    .classify = classify, .more_key_words = 1, .key = key, .limit_rule = TILES_F_LIMIT

static const struct model manhattan = {MOVES, .apply = apply_manhattan, .heuristic = moves_left};
static const struct model conflict = {MOVES, .apply = apply_conflict, .heuristic = moves_left};
static const struct model patterns = {MOVES, .apply = apply_patterns, .heuristic = moves_left};

enum { USUAL = RULE(TILES_F_LIMIT) | RULE(TILES_NO_UNDO) };
DFS_SPECIALISE(any_loop, tiles_stacked)
DFS_SPECIALISE_LEVELS(manhattan_loop, manhattan, USUAL)
DFS_SPECIALISE_LEVELS(conflict_loop, conflict, USUAL)
DFS_SPECIALISE_LEVELS(patterns_loop, patterns, USUAL)

static void fast_loop(struct dfs *dfs, uint64_t until, int floor)
{
    const struct tiles *tiles = dfs->run.ctx.in;
    bool usual = (dfs->run.ctx.on & USUAL) == USUAL && tiles_narrow(tiles);
    if (usual && tiles->heuristic == TILES_MANHATTAN)
        manhattan_loop(dfs, until, floor);
    else if (usual && tiles->heuristic == TILES_CONFLICT)
        conflict_loop(dfs, until, floor);
    else if (usual && tiles->heuristic == TILES_PATTERNS_MAX && tiles->side == 4)
        patterns_loop(dfs, until, floor);
    else
        any_loop(dfs, until, floor);
}

const struct model tiles_stacked = {
    MOVES,
    .rounds = rounds,
    .skip_round = tiles_skip_round,
    .root = root,
    .apply = apply,
    .heuristic = heuristic,
    .fast_loop = fast_loop,
    .mistakes = RULE(TILES_DOUBLED),
};
