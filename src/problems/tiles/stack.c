/* stack.c: the sliding puzzle for the depth-first engine, which visits billions of boards.
 * Everything stored about a board is a sum over its tiles, packed into 64-bit words. So a child is
 * just its parent plus one row of a table. */
#include "model/inline_dfs.h"
#include "problems/tiles/keys.h"
#include "problems/tiles/lines.h"

/* Words come in pairs. Up to 4 by 4, a board needs one pair, and a second for linear conflicts. */
enum { PAIRS = 4, ROW = 32, SLIDES = TILES_MOST * TILES_MOVES };
union packed_board {
    struct {
        /* Four bits per cell: its tile, and the moves from that cell that would raise h. */
        uint64_t tiles, rises;
        uint16_t codes[TILES_LINES];
        /* For 5 by 5: the cells after the first 16. `more_tiles` also has each tile's fifth bit. */
        uint64_t more_tiles, more_rises;
    };
    uint64_t pair[PAIRS][2];
};
enum { FIFTH_BITS = 4 * (TILES_MOST - 16) };

/* What each slide changes. It is indexed by slide_index(), and then by the tile that slides. */
struct tiles_slides {
    uint8_t cell[SLIDES]; /* where the blank goes */
    struct effect {
        int8_t nearer; /* how much the distance falls */
        uint8_t line;  /* the line whose conflicts may change */
        int16_t code;  /* what is added to that line's code */
    } effect[SLIDES][ROW];
    uint64_t change[][SLIDES][ROW][2]; /* what is added to each pair of words */
};

struct state {
    union packed_board sums;
    uint32_t blank;
    uint8_t undo;
    int moves_left; /* the distance, plus the extra moves of linear conflicts */
    uint8_t rises;  /* the blank's moves that are sure to add 1 to h */
    int slack;      /* limit - g - h */
};

static size_t slide_index(size_t blank, move_t move)
{
    return blank * TILES_MOVES + (size_t)move;
}

static bool is_narrow(const struct tiles *tiles)
{
    return tiles->side <= 4;
}

static int pairs_used(bool narrow, bool lined)
{
    return !narrow ? PAIRS : lined ? 2 : 1;
}

static size_t tile_at(const union packed_board *sums, size_t cell, bool narrow)
{
    if (narrow)
        return sums->tiles >> 4 * cell & 15;
    return (size_t)(((cell < 16 ? sums->tiles : sums->more_tiles) >> cell % 16 * 4 & 15) |
                    (sums->more_tiles >> (FIFTH_BITS + cell) & 1) << 4);
}

static uint8_t rises_at(const union packed_board *sums, size_t cell, bool narrow)
{
    return (narrow || cell < 16 ? sums->rises : sums->more_rises) >> cell % 16 * 4 & 15;
}

/* The bit of `move`, if it raises h once linear conflicts count. Conflicts are not a sum over
 * tiles, so each move is tested. Only the cell that the blank goes to is read from `board`. */
static ALWAYS_INLINE unsigned rises_with_lines(const struct tiles *tiles,
                                               const union packed_board *board,
                                               const uint16_t *codes, size_t blank, move_t move,
                                               bool narrow)
{
    size_t at = slide_index(blank, move);
    const struct effect *effect =
        &tiles->slides->effect[at][tile_at(board, tiles->slides->cell[at], narrow)];
    const uint8_t *extra = &tiles->lines->extra[codes[effect->line]];
    return (unsigned)(extra[effect->code] - *extra > effect->nearer) << move;
}

static union packed_board pack(const struct tiles *tiles, const uint8_t *board)
{
    union packed_board sums = {.pair = {{0}}};
    bool summed = tiles->heuristic == TILES_MISPLACED || tiles->heuristic == TILES_MANHATTAN;
    for (int cell = 0; cell < tiles->cells; cell++) {
        int tile = board[cell];
        if (!tile)
            continue;
        *(cell < 16 ? &sums.tiles : &sums.more_tiles) |= (uint64_t)(tile & 15) << cell % 16 * 4;
        sums.more_tiles |= (uint64_t)(tile >> 4) << (FIFTH_BITS + cell);
        for (int out = 0; summed && out < TILES_MOVES; out++) {
            int blank = cell + tiles->steps[out], move = TILES_MOVES - 1 - out;
            if (tiles->moves[cell] >> out & 1 && tiles->away[tile][blank] > tiles->away[tile][cell])
                *(blank < 16 ? &sums.rises : &sums.more_rises) |= BIT(blank % 16 * 4 + move);
        }
    }
    if (tiles->lines)
        tiles_lines_codes(tiles, board, sums.codes);
    return sums;
}

struct tiles_state tiles_unpack(const struct tiles *tiles, const void *state)
{
    if (tiles->small_goal)
        return tiles_small_unpack(tiles, state);
    if (!tiles->slides)
        return *(const struct tiles_state *)state;
    const struct state *s = state;
    struct tiles_state board = {.blank = (uint8_t)s->blank, .undo = s->undo};
    for (int cell = 0; cell < tiles->cells; cell++) {
        board.tile[cell] = (uint8_t)tile_at(&s->sums, (size_t)cell, is_narrow(tiles));
        board.distance += tiles->away[board.tile[cell]][cell];
    }
    return board;
}

/* Finds what one slide adds, by making it on a board with no other tile. */
static void tabulate(const struct tiles *tiles, struct tiles_slides *slides, int blank, int move,
                     int tile)
{
    size_t at = slide_index((size_t)blank, move);
    int cell = blank + tiles->steps[move];
    struct tiles_state from = {.blank = (uint8_t)blank, .distance = tiles->away[tile][cell]}, to;
    from.tile[cell] = (uint8_t)tile;
    tiles_apply(&(struct context){.in = tiles}, &from, move, &to);
    union packed_board before = pack(tiles, from.tile), after = pack(tiles, to.tile);
    slides->cell[at] = to.blank;
    uint8_t line = tiles->lines ? tiles->lines->crossed[tile][move] : 0;
    slides->effect[at][tile] = (struct effect){(int8_t)(from.distance - to.distance), line,
                                               (int16_t)(after.codes[line] - before.codes[line])};
    for (int p = 0; p < pairs_used(is_narrow(tiles), tiles->lines); p++)
        for (int i = 0; i < 2; i++)
            slides->change[p][at][tile][i] = after.pair[p][i] - before.pair[p][i];
}

const struct tiles_slides *tiles_slides_new(const struct tiles *tiles, struct arena *arena)
{
    struct tiles_slides *slides =
        arena_alloc(arena, 1,
                    sizeof *slides + (size_t)pairs_used(is_narrow(tiles), tiles->lines) *
                                         sizeof *slides->change);
    for (int blank = 0; blank < tiles->cells; blank++)
        for (int move = 0; move < TILES_MOVES; move++)
            for (int tile = 1; tile < tiles->cells && tiles->moves[blank] >> move & 1; tile++)
                tabulate(tiles, slides, blank, move, tile);
    return slides;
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
    s->sums = pack(tiles, board.tile);
    s->blank = board.blank;
    s->moves_left = board.distance + tiles_lines_extra(tiles, board.tile);
    s->rises = rises_at(&s->sums, s->blank, is_narrow(tiles));
    for (int move = 0; tiles->lines && move < TILES_MOVES; move++)
        s->rises |= (uint8_t)rises_with_lines(tiles, &s->sums, s->sums.codes, s->blank, move,
                                              is_narrow(tiles));
    s->slack = ctx->limit - s->moves_left;
}

static void open_blank(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct state *s = state;
    mask->word[0].todo = ((const struct tiles *)ctx->in)->moves[s->blank];
    mask->word[0].barred[0] = s->undo;
    /* When f equals the limit, a move that raises both g and h goes over the limit by 2. */
    mask->word[0].barred[1] = s->rises & -(uint64_t)(!s->slack && !rule_on(ctx, TILES_DOUBLED));
}

/* A fast loop may assume one heuristic and a board of at most 4 by 4. ANY assumes nothing. */
enum kind { ANY, MANHATTAN, CONFLICT };

static ALWAYS_INLINE void slide(const struct tiles *tiles, const struct state *restrict s,
                                move_t move, struct state *restrict next, const enum kind kind)
{
    const struct tiles_slides *slides = tiles->slides;
    bool narrow = kind != ANY || is_narrow(tiles);
    bool lined = kind == ANY ? tiles->lines != NULL : kind == CONFLICT;
    size_t at = slide_index(s->blank, move), cell = slides->cell[at];
    size_t tile = tile_at(&s->sums, cell, narrow);
    unsigned rose = s->rises >> move & 1, back = TILES_MOVES - 1 - (unsigned)move;
    /* The Manhattan distance, with or without conflicts, always changes by exactly 1. */
    int gain = kind != ANY || lined ? 1 - 2 * (int)rose : slides->effect[at][tile].nearer;
    for (int p = 0; p < pairs_used(narrow, lined); p++)
        for (int i = 0; i < 2; i++)
            next->sums.pair[p][i] = s->sums.pair[p][i] + slides->change[p][at][tile][i];
    /* The parent is faster to read than the child. It has the same tiles round the new blank,
     * except in the direction of the move back. Without conflicts, that move's bit is left out:
     * only ANY can make the move, and it takes its gain from the table. */
    unsigned rises = !lined ? rises_at(&s->sums, cell, narrow) : (rose ^ 1) << back;
#pragma GCC unroll 3
    for (unsigned other = 1; other < TILES_MOVES; other++)
        if (lined)
            rises |=
                rises_with_lines(tiles, &s->sums, next->sums.codes, cell, back ^ other, narrow);
    next->blank = (uint32_t)cell;
    next->undo = (uint8_t)BIT(back);
    next->moves_left = s->moves_left - gain;
    next->slack = s->slack - 1 + gain;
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

static int moves_left(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->moves_left;
}

static int heuristic(const struct context *ctx, const void *state)
{
    return tiles_heuristic_from(ctx, moves_left(ctx, state), ((const struct state *)state)->blank);
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    return moves_left(ctx, state) ? UNFINISHED : SOLVED;
}

static void key(const struct context *ctx, const void *state, uint64_t *key)
{
    const union packed_board *sums = &((const struct state *)state)->sums;
    key[0] = sums->tiles;
    key[1] = is_narrow(ctx->in) ? 0 : sums->more_tiles;
}

#define MOVES                                                                                      \
    .state_size = sizeof(struct state), .open_mask = open_blank,                                   \
    .mask = {.rules = {TILES_NO_UNDO, TILES_F_LIMIT}, .stateless = true, .overshoot = 2},          \
    .classify = classify, .more_key_words = 1, .key = key, .limit_rule = TILES_F_LIMIT

static const struct model manhattan = {MOVES, .apply = apply_manhattan, .heuristic = moves_left};
static const struct model conflict = {MOVES, .apply = apply_conflict, .heuristic = moves_left};

enum { USUAL = RULE(TILES_F_LIMIT) | RULE(TILES_NO_UNDO) | RULE(TILES_PARITY) };
DFS_SPECIALISE(any_loop, tiles_stacked)
DFS_SPECIALISE_FOR(manhattan_loop, manhattan, USUAL, any_loop)
DFS_SPECIALISE_FOR(conflict_loop, conflict, USUAL, any_loop)

static void fast_loop(struct dfs *dfs, uint64_t until, int floor)
{
    const struct tiles *tiles = dfs->run.ctx.in;
    if (is_narrow(tiles) && tiles->heuristic == TILES_MANHATTAN)
        manhattan_loop(dfs, until, floor);
    else if (is_narrow(tiles) && tiles->heuristic == TILES_CONFLICT)
        conflict_loop(dfs, until, floor);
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
