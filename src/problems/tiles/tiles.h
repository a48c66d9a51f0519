/* tiles.h: what the files of the problems `tiles` and `eight-puzzle` share. */
#pragma once
#include "model/input.h"

#include <stdlib.h>

enum { TILES_SIDE = 5, TILES_MOST = TILES_SIDE * TILES_SIDE };
enum tiles_move { TILES_RIGHT, TILES_UP, TILES_DOWN, TILES_LEFT, TILES_MOVES };
enum tiles_heuristic {
    TILES_NONE,
    TILES_MISPLACED,
    TILES_MANHATTAN,
    TILES_CONFLICT,     /* see lines.h */
    TILES_PATTERNS,     /* see patterns.h */
    TILES_PATTERNS_MAX, /* the same, with two splits */
    TILES_CELLS, /* the number of cells that differ from the goal, the blank's included, minus 1 */
};
enum tiles_visited { TILES_CANTOR, TILES_BITS, TILES_ZOBRIST };
enum {
    TILES_F_LIMIT = 1,
    TILES_SEEN,
    TILES_ESTIMATE,
    TILES_NO_UNDO,
    TILES_PARITY,
    TILES_DOUBLED,
    TILES_LARGER,
    TILES_ALTERNATE,
    TILES_SHIFTED,
};

struct tiles {
    int side, cells;
    uint8_t start[TILES_MOST], goal[TILES_MOST];
    enum tiles_heuristic heuristic;
    enum tiles_visited visited;
    int steps[TILES_MOVES];                /* what each move adds to the blank's cell number */
    uint8_t moves[TILES_MOST];             /* the moves that a blank in this cell has, as bits */
    uint8_t away[TILES_MOST][TILES_MOST];  /* [tile][cell]: what it adds to the distance */
    const struct tiles_lines *lines;       /* for TILES_CONFLICT; otherwise NULL */
    const struct tiles_patterns *patterns; /* for the pattern databases; otherwise NULL */
    const struct tiles_slides *slides;     /* for the depth-first algorithms */
    uint32_t small_goal; /* the packed goal, if small.c's model is in use; otherwise 0 */
};

struct tiles_state {
    uint8_t tile[TILES_MOST];
    uint8_t blank;
    uint8_t undo;     /* the move that would take the last one back, as a bit */
    uint8_t distance; /* the sum of `away` */
};

static inline int tiles_cell_of(const uint8_t *board, int tile)
{
    return (int)((const uint8_t *)memchr(board, tile, TILES_MOST) - board);
}

static inline int tiles_manhattan(int side, int a, int b)
{
    return abs(a / side - b / side) + abs(a % side - b % side);
}

/* Read the tiles row by row, without the blank. A horizontal move keeps their order, and a vertical
 * one takes a tile past side - 1 others. So no move changes `odd`. Two boards can reach each other
 * exactly when they have the same `odd`. */
struct tiles_parity {
    int inversions; /* pairs of tiles with the larger first */
    int row;        /* the blank's row, from 1, if the side is even; otherwise 0 */
    bool odd;       /* whether inversions + row is odd */
};
struct tiles_parity tiles_parity(const struct tiles *tiles, const uint8_t *board);
bool tiles_solvable(const struct tiles *tiles);

void tiles_root(const struct context *ctx, void *state);
void tiles_apply(const struct context *ctx, const void *parent, move_t move, void *child);
int tiles_board_heuristic(const struct context *ctx, const void *state);
int tiles_skip_round(const struct context *ctx, const void *root);

/* Returns the board's distance, as linear conflicts or pattern databases raise it. */
int tiles_least_moves(const struct tiles *tiles, const struct tiles_state *board);

/* Returns h. `moves` is the value of tiles_least_moves(). */
static inline int tiles_heuristic_from(const struct context *ctx, int moves, size_t blank)
{
    const struct tiles *tiles = ctx->in;
    if (tiles->heuristic == TILES_NONE)
        return 0;
    if (tiles->heuristic == TILES_CELLS) /* if the blank is misplaced, its cell cancels the -1 */
        moves -= moves && !tiles->goal[blank];
    return rule_on(ctx, TILES_DOUBLED) ? 2 * moves : moves;
}

/* stack.c */
extern const struct model tiles_stacked;
/* Converts the state of any of the three models to a plain board. */
struct tiles_state tiles_unpack(const struct tiles *tiles, const void *state);

/* input.c */
extern const struct input_format tiles_formats[];
void tiles_parse(struct reader *in, struct input *input);
void tiles_parse_eight(struct reader *in, struct input *input);
void tiles_random(struct rng *rng, int size, struct buf *out);
void tiles_random_eight(struct rng *rng, int size, struct buf *out);

/* view.c */
void tiles_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void tiles_vars(const struct scene *scene, struct template_vars *vars);
void tiles_draw(const struct scene *scene, struct picture *picture);
