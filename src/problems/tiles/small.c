/* small.c: a faster model of the 3 by 3 puzzle, for the frontier engine. A state is one 64-bit
 * word, and its rank is looked up in two tables. */
#include "model/inline_frontier.h"
#include "problems/tiles/keys.h"

enum { CELLS = 9, QUARTETS = 1 << 16 };

/* Each cell takes four bits. The first eight cells are enough to tell states apart. */
struct state {
    uint32_t eight, rest;
};
enum { BLANK_AT = 40, UNDO_AT = 48 };

static uint64_t word_of(const void *state)
{
    const struct state *s = state;
    return s->eight | (uint64_t)s->rest << 32;
}

static void store(void *state, uint64_t board, uint64_t blank, uint64_t undo)
{
    uint64_t word = (board & bits_below(4 * CELLS)) | blank << BLANK_AT | undo << UNDO_AT;
    *(struct state *)state = (struct state){(uint32_t)word, (uint32_t)(word >> 32)};
}

static uint8_t tile_at(uint64_t word, int cell)
{
    return word >> 4 * cell & 15;
}

static uint64_t pack(const uint8_t *board)
{
    uint64_t word = 0;
    for (int cell = 0; cell < CELLS; cell++)
        word |= (uint64_t)board[cell] << 4 * cell;
    return word;
}

struct tiles_state tiles_small_unpack(const struct tiles *tiles, const void *state)
{
    uint64_t word = word_of(state);
    struct tiles_state s = {.blank = (uint8_t)(word >> BLANK_AT),
                            .undo = (uint8_t)(word >> UNDO_AT)};
    for (int cell = 0; cell < CELLS; cell++) {
        s.tile[cell] = tile_at(word, cell);
        s.distance += tiles->away[s.tile[cell]][cell];
    }
    return s;
}

/* A cell's digit in the rank is the number of smaller tiles after it. That equals its tile minus
 * the number of smaller tiles before it. So each end of the board can be ranked on its own. */
static struct {
    uint32_t head[QUARTETS]; /* the first four cells' part of the rank, and their set of tiles */
    uint8_t tail[QUARTETS];  /* the last four cells' part of the rank */
} ranks;

static void tabulate_ranks(void)
{
    for (int number = 0; number < CELLS * CELLS * CELLS * CELLS; number++) {
        uint8_t four[4];
        unsigned quartet = 0, set = 0, share = 0;
        for (int i = 0, left = number; i < COUNT(four); i++, left /= CELLS) {
            four[i] = (uint8_t)(left % CELLS);
            quartet |= (unsigned)four[i] << 4 * i;
            share =
                share * (unsigned)(CELLS - i) + (unsigned)bits_count(~set & bits_below(four[i]));
            set |= 1U << four[i];
        }
        ranks.head[quartet] = share * 5 * 4 * 3 * 2 << CELLS | set;
        ranks.tail[quartet] = (uint8_t)cantor_rank(four, COUNT(four));
    }
}

static uint64_t key(const struct context *ctx, const void *state)
{
    const struct tiles *tiles = ctx->in;
    uint64_t word = word_of(state);
    if (tiles->visited != TILES_CANTOR || rule_on(ctx, TILES_SHIFTED))
        return tiles_key(ctx, tiles_small_unpack(tiles, state).tile);
    uint32_t head = ranks.head[word % QUARTETS];
    int middle = bits_count(~head & (BIT(tile_at(word, 4)) - 1));
    return (head >> CELLS) + (uint64_t)middle * 4 * 3 * 2 + ranks.tail[(word >> 4 * 5) % QUARTETS];
}

void tiles_small_prepare(struct tiles *tiles)
{
    static bool tabulated;
    prepare_once(&tabulated, tabulate_ranks);
    tiles->small_goal = (uint32_t)pack(tiles->goal);
}

static void root(const struct context *ctx, void *state)
{
    struct tiles_state board = {0};
    tiles_root(ctx, &board);
    store(state, pack(board.tile), board.blank, 0);
}

static void open_blank(const struct context *ctx, const void *state, struct move_mask *mask)
{
    uint64_t word = word_of(state);
    mask->word[0].todo = ((const struct tiles *)ctx->in)->moves[(uint8_t)(word >> BLANK_AT)];
    mask->word[0].barred[0] = word >> UNDO_AT;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    uint64_t word = word_of(parent);
    int blank = (uint8_t)(word >> BLANK_AT);
    int cell = blank + ((const struct tiles *)ctx->in)->steps[move];
    uint64_t tile = tile_at(word, cell);
    store(child, word ^ tile << 4 * cell ^ tile << 4 * blank, (uint64_t)cell,
          BIT(TILES_MOVES - 1 - move));
}

static int heuristic(const struct context *ctx, const void *state)
{
    struct tiles_state board = tiles_small_unpack(ctx->in, state);
    return tiles_board_heuristic(ctx, &board);
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    uint32_t goal_eight = ((const struct tiles *)ctx->in)->small_goal;
    return ((const struct state *)state)->eight == goal_eight ? SOLVED : UNFINISHED;
}

static const struct model moves = {TILES_QUEUED_MOVES, .state_size = sizeof(struct state),
                                   .root = root, .apply = apply, .heuristic = heuristic};

FRONTIER_SPECIALISE(any_fast_loop, tiles_small)

static FRONTIER_FLATTEN void fast_loop(struct frontier *f, uint64_t until)
{
    struct tiles tiles = *(const struct tiles *)f->run.ctx.in;
    unsigned on = f->run.ctx.on & ~RULE(TILES_SHIFTED);
    if (on == f->run.ctx.on && tiles.visited == TILES_CANTOR && f->side == FORWARD &&
        f->container == CONTAINER_QUEUE)
        frontier_run(&tiles_small, f, (struct context){.in = &tiles, .on = on}, FORWARD,
                     CONTAINER_QUEUE, until, false);
    else
        any_fast_loop(f, until);
}

const struct frontier_model tiles_small = {TILES_QUEUED, .key = key, .identity = sizeof(uint32_t),
                                           .fast_loop = fast_loop};
