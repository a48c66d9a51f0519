/* keys.h: three ways to turn a board into a key for the visited table, and the other parts that the
 * two frontier models (tiles.c and small.c) share. */
#pragma once
#include "model/frontier_model.h"
#include "problems/shared/ranks.h"
#include "problems/tiles/tiles.h"

/* Four bits for each cell are exact up to 16 cells. Further cells wrap round, making a hash. */
static inline uint64_t tiles_bits(const uint8_t *board, int cells)
{
    uint64_t bits = 0;
    for (int cell = 0; cell < cells; cell++)
        bits = (bits << 4 | bits >> 60) ^ board[cell];
    return bits;
}

static inline uint64_t tiles_zobrist_number(int cell, int tile)
{
    return tile ? rng_mix((uint64_t)cell * TILES_MOST + (uint64_t)tile) : 0;
}

/* TILES_SHIFTED is the mistake of storing cells from 1 but ranking from 0: the last is left out. */
static inline int tiles_ranked_cells(const struct context *ctx)
{
    return ((const struct tiles *)ctx->in)->cells - rule_on(ctx, TILES_SHIFTED);
}

static inline enum tiles_visited tiles_visited(const struct context *ctx)
{
    return rule_on(ctx, TILES_SHIFTED) ? TILES_CANTOR : ((const struct tiles *)ctx->in)->visited;
}

static inline uint64_t tiles_key(const struct context *ctx, const uint8_t *board)
{
    int cells = tiles_ranked_cells(ctx);
    if (tiles_visited(ctx) == TILES_CANTOR) /* a constant 9 lets the compiler unroll */
        return cells == 9 ? cantor_rank(board, 9) : cantor_rank(board, cells);
    if (tiles_visited(ctx) == TILES_BITS)
        return tiles_bits(board, cells);
    uint64_t hash = 0;
    for (int cell = 0; cell < cells; cell++)
        hash ^= tiles_zobrist_number(cell, board[cell]);
    return hash;
}

uint64_t tiles_key_range(const struct context *ctx);
void tiles_name(const struct context *ctx, const void *state, struct buf *out);
void tiles_rank_working(const uint8_t *values, int count, struct working *working);
void tiles_working(const struct context *ctx, const void *state, struct working *working);

/* These macros use the callbacks of the file that expands them. Every move can be undone, so the
 * backward search has the same moves. */
#define TILES_QUEUED_MOVES                                                                         \
    .skip_round = tiles_skip_round, .open_mask = open_blank, .mask = {.rules = {TILES_NO_UNDO}},   \
    .classify = classify
#define TILES_QUEUED                                                                               \
    .moves = &moves, .backward = &moves, .key_range = tiles_key_range, .seen_rule = TILES_SEEN,    \
    .heuristic_rule = TILES_ESTIMATE, .larger_rule = TILES_LARGER,                                 \
    .alternate_rule = TILES_ALTERNATE, .name = tiles_name, .working = tiles_working,               \
    .ways = TILES_MOVES

/* small.c */
extern const struct frontier_model tiles_small;
void tiles_small_prepare(struct tiles *tiles);
struct tiles_state tiles_small_unpack(const struct tiles *tiles, const void *state);
