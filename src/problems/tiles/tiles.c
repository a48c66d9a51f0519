/* tiles.c: the sliding puzzle. Slide tiles into the blank, to reach a goal in the fewest moves.
 * State: the tile in each cell, with 0 for the blank. Move: the direction that the blank goes.
 * Check: 283104765 reaches 123804765 in 4 moves, and 123456780 never does. */
#include "problems/tiles/tiles.h"

#include "model/inline_frontier.h"
#include "problems/tiles/keys.h"
#include "problems/tiles/packed.h"

static const struct rule rules[] = {
    [TILES_F_LIMIT] = {.id = "f-limit", .family = OPTIMALITY},
    [TILES_SEEN] = {.id = "seen", .family = MEMO},
    [TILES_ESTIMATE] = {.id = "estimate", .family = ORDERING},
    [TILES_NO_UNDO] = {.id = "no-undo", .family = REDUNDANCY},
    [TILES_PARITY] = {.id = "parity", .family = FEASIBILITY},
    [TILES_DOUBLED] = {.id = "m3-overestimate", .family = MISTAKE},
    [TILES_LARGER] = {.id = "m5-larger-side", .family = MISTAKE},
    [TILES_ALTERNATE] = {.id = "m5-one-node", .family = MISTAKE},
    [TILES_SHIFTED] = {.id = "m8-shifted-rank", .family = MISTAKE},
};

/* "cells" is admissible but not consistent, so only IDA* offers it. */
#define CONSISTENT "none", "misplaced", "manhattan", "linear-conflict", "patterns", "patterns-max"
static const char *const heuristics[] = {CONSISTENT, NULL};
static const char *const deepening_heuristics[] = {CONSISTENT, "cells", NULL};
#define HEURISTIC(names, best)                                                                     \
    {                                                                                              \
        .id = "heuristic", .choices = (names), .usual = (best), .core = "manhattan"                \
    }
/* A 3 by 3 board is solved too soon for pattern databases to pay. */
static const struct param tiles_params[] = {HEURISTIC(deepening_heuristics, TILES_PATTERNS_MAX),
                                            {0}};
static const struct param eight_params[] = {HEURISTIC(deepening_heuristics, TILES_CONFLICT), {0}};

static const char *const tables[] = {"cantor", "bits", "zobrist", NULL};
static const struct param bfs_params[] = {{.id = "visited", .choices = tables}, {0}};
static const struct param astar_params[] = {
    HEURISTIC(heuristics, TILES_CONFLICT),
    {.id = "visited", .choices = tables, .usual = TILES_BITS},
    {.id = "ties", .choices = frontier_ties, .usual = TIES_NEWEST},
    {0}};

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct tiles *tiles = instance;
    int side = tiles->side;
    tiles->heuristic = (enum tiles_heuristic)setup_param(setup, "heuristic", TILES_NONE);
    tiles->visited = (enum tiles_visited)setup_param(setup, "visited", TILES_CANTOR);
    bool counts_tiles = tiles->heuristic == TILES_MISPLACED || tiles->heuristic == TILES_CELLS;
    memcpy(tiles->steps, (int[TILES_MOVES]){1, -side, side, -1}, sizeof tiles->steps);
    for (int cell = 0; cell < tiles->cells; cell++) {
        tiles->moves[cell] =
            (uint8_t)((cell % side < side - 1) << TILES_RIGHT | (cell >= side) << TILES_UP |
                      (cell / side < side - 1) << TILES_DOWN | (cell % side > 0) << TILES_LEFT);
        /* The blank is left out, because counting it would make h overestimate. */
        for (int tile = 1; tile < tiles->cells; tile++) {
            int away = tiles_manhattan(side, cell, tiles_cell_of(tiles->goal, tile));
            tiles->away[tile][cell] = (uint8_t)(counts_tiles ? away > 0 : away);
        }
    }
    if (tiles->heuristic == TILES_CONFLICT)
        tiles->lines = tiles_lines_new(tiles, arena);
    if (tiles->heuristic == TILES_PATTERNS || tiles->heuristic == TILES_PATTERNS_MAX)
        tiles->patterns = tiles_patterns_new(tiles, arena);
    if (setup_uses(setup, &engine_dfs))
        tiles->slides = tiles_slides_new(tiles, arena);
    else if (setup->method->model.frontier == &tiles_small)
        tiles_small_prepare(tiles);
}

struct tiles_parity tiles_parity(const struct tiles *tiles, const uint8_t *board)
{
    struct tiles_parity parity = {
        .row = tiles->side % 2 ? 0 : tiles_cell_of(board, 0) / tiles->side + 1};
    for (int cell = 0; cell < tiles->cells; cell++)
        for (int later = cell + 1; later < tiles->cells; later++)
            parity.inversions += board[later] && board[later] < board[cell];
    parity.odd = (parity.inversions + parity.row) % 2;
    return parity;
}

bool tiles_solvable(const struct tiles *tiles)
{
    return tiles_parity(tiles, tiles->start).odd == tiles_parity(tiles, tiles->goal).odd;
}

int tiles_skip_round(const struct context *ctx, const void *root)
{
    return rule_on(ctx, TILES_PARITY) && !tiles_solvable(ctx->in) ? TILES_PARITY : NO_RULE;
}

void tiles_root(const struct context *ctx, void *state)
{
    const struct tiles *tiles = ctx->in;
    struct tiles_state *s = state;
    memcpy(s->tile, ctx->backward ? tiles->goal : tiles->start, sizeof s->tile);
    s->blank = (uint8_t)tiles_cell_of(s->tile, 0);
    for (int cell = 0; cell < tiles->cells; cell++)
        s->distance += tiles->away[s->tile[cell]][cell];
}

static void open_blank(const struct context *ctx, const void *state, struct move_mask *mask)
{
    const struct tiles_state *s = state;
    mask->word[0].todo = ((const struct tiles *)ctx->in)->moves[s->blank];
    mask->word[0].barred[0] = s->undo;
}

void tiles_apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct tiles *tiles = ctx->in;
    const struct tiles_state *s = parent;
    struct tiles_state *next = child;
    int blank = s->blank, cell = blank + tiles->steps[move], tile = s->tile[cell];
    int distance = s->distance - tiles->away[tile][cell] + tiles->away[tile][blank];
    *next = *s;
    next->tile[blank] = (uint8_t)tile;
    next->tile[cell] = 0;
    next->blank = (uint8_t)cell;
    next->undo = (uint8_t)BIT(TILES_MOVES - 1 - move);
    next->distance = (uint8_t)distance;
}

int tiles_least_moves(const struct tiles *tiles, const struct tiles_state *board)
{
    return tiles->patterns ? tiles_patterns_best(tiles, board->tile).sum
                           : board->distance + tiles_lines_extra(tiles, board->tile);
}

int tiles_board_heuristic(const struct context *ctx, const void *state)
{
    const struct tiles_state *board = state;
    return tiles_heuristic_from(ctx, tiles_least_moves(ctx->in, board), board->blank);
}

static uint64_t key(const struct context *ctx, const void *state)
{
    return tiles_key(ctx, ((const struct tiles_state *)state)->tile);
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    return ((const struct tiles_state *)state)->distance ? UNFINISHED : SOLVED;
}

static const struct model moves = {TILES_QUEUED_MOVES, .state_size = sizeof(struct tiles_state),
                                   .root = tiles_root, .apply = tiles_apply,
                                   .heuristic = tiles_board_heuristic};

static const struct frontier_model queue_model;
FRONTIER_SPECIALISE(fast_loop, queue_model)
static const struct frontier_model queue_model = {TILES_QUEUED, .key = key, .identity = TILES_MOST,
                                                  .fast_loop = fast_loop};

enum {
    DEEPENING = RULE(TILES_F_LIMIT) | RULE(TILES_DOUBLED),
    TWO_WAY = RULE(TILES_LARGER) | RULE(TILES_ALTERNATE),
    QUEUED = RULE(TILES_SEEN) | RULE(TILES_ESTIMATE) | RULE(TILES_SHIFTED) | TWO_WAY,
};

#define METHODS_WITH(frontier_model, idastar_params)                                               \
    METHODS({                                                                                      \
        {IDASTAR(&tiles_stacked), .omits = QUEUED, .params = (idastar_params)},                    \
        {IDDFS(&tiles_stacked), .omits = QUEUED | DEEPENING},                                      \
        {BFS(frontier_model), .omits = DEEPENING | TWO_WAY | RULE(TILES_ESTIMATE),                 \
         .params = bfs_params},                                                                    \
        {BIDIRECTIONAL(frontier_model),                                                            \
         .omits = DEEPENING | RULE(TILES_ESTIMATE) | RULE(TILES_SHIFTED), .params = bfs_params},   \
        {ASTAR(frontier_model), .omits = RULE(TILES_F_LIMIT) | TWO_WAY | RULE(TILES_SHIFTED),      \
         .params = astar_params},                                                                  \
    })

#define SLIDING_PUZZLE                                                                             \
    RULES(rules), .goal = GOAL_FIRST, .instance_size = sizeof(struct tiles), .prepare = prepare,   \
                  .label = tiles_label, .vars = tiles_vars, .draw = tiles_draw

const struct problem problem_tiles = {.id = "tiles",
                                      .parse = tiles_parse,
                                      .formats = tiles_formats,
                                      .random = tiles_random,
                                      .sizes = {0, 7, 60},
                                      METHODS_WITH(&queue_model, tiles_params),
                                      SLIDING_PUZZLE};

const struct problem problem_eight_puzzle = {.id = "eight-puzzle",
                                             .kin = "tiles",
                                             .parse = tiles_parse_eight,
                                             .random = tiles_random_eight,
                                             .sizes = {0, 7, 30},
                                             METHODS_WITH(&tiles_small, eight_params),
                                             SLIDING_PUZZLE};
