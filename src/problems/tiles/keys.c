#include "problems/tiles/keys.h"

#include <inttypes.h>

/* Only the 9! ranks of the small board fit in an array. */
uint64_t tiles_key_range(const struct context *ctx)
{
    bool small = ((const struct tiles *)ctx->in)->side == 3;
    return small && tiles_visited(ctx) == TILES_CANTOR ? 362880 : 0;
}

/* Writes one character for each tile, and a slash between rows: 283/164/7·5. */
void tiles_name(const struct context *ctx, const void *state, struct buf *out)
{
    const struct tiles *tiles = ctx->in;
    const struct tiles_state board = tiles_unpack(tiles, state);
    for (int cell = 0; cell < tiles->cells; cell++) {
        int tile = board.tile[cell];
        buf_add(out, cell && cell % tiles->side == 0 ? "/" : "");
        buf_add(out, tile ? FORMAT("%c", tile < 10 ? '0' + tile : 'A' + tile - 10) : "·");
    }
}

void tiles_rank_working(const uint8_t *values, int count, struct working *working)
{
    for (int i = 0; i < count; i++) {
        int smaller = 0;
        for (int later = i + 1; later < count; later++)
            smaller += values[later] < values[i];
        working_add(working, 0, message("tiles.keys.tile"), NUM(values[i]));
        working_add(working, 1, message("tiles.keys.smaller"), NUM(smaller));
        working_add(working, 2, "×", FORMAT("%d!", count - 1 - i));
    }
    SET_TEXT(working->result, "%s",
             SAID("tiles.keys.rank", "key", GROUPED(cantor_rank(values, count))));
}

void tiles_working(const struct context *ctx, const void *state, struct working *working)
{
    const struct tiles_state unpacked = tiles_unpack(ctx->in, state);
    const uint8_t *board = unpacked.tile;
    enum tiles_visited visited = tiles_visited(ctx);
    int cells = tiles_ranked_cells(ctx);
    if (visited == TILES_CANTOR) {
        tiles_rank_working(board, cells, working);
        return;
    }
    for (int cell = 0; cell < cells; cell++) {
        int tile = board[cell];
        working_add(working, 0, message("tiles.keys.tile"), NUM(tile));
        if (visited == TILES_BITS)
            working_add(working, 1, message("tiles.keys.bits"),
                        FORMAT("%d%d%d%d", tile >> 3 & 1, tile >> 2 & 1, tile >> 1 & 1, tile & 1));
        else
            working_add(working, 1, message("tiles.keys.random"),
                        FORMAT("%02x", (unsigned)(tiles_zobrist_number(cell, tile) & 0xFF)));
    }
    uint64_t key = tiles_key(ctx, board);
    if (visited == TILES_BITS)
        SET_TEXT(working->result, "%s", SAID("tiles.keys.word", "key", FORMAT("%" PRIx64, key)));
    else
        SET_TEXT(working->result, "%s",
                 SAID("tiles.keys.xor", "key", FORMAT("%02x", (unsigned)(key & 0xFF))));
}
