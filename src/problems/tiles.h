/* tiles.h: the sliding puzzle, which both `tiles` and `eight-puzzle` are.
 * State: the tile in each cell, 0 for the blank. Move: the way that the blank goes. */
#ifndef TILES_H
#define TILES_H
#include "search/input.h"

enum { TILES_MOST = 25 };
enum tiles_move { TILES_RIGHT, TILES_UP, TILES_DOWN, TILES_LEFT, TILES_MOVES };
/* CELLS counts the cells that differ from the goal, the blank's too, and takes 1 away. */
enum tiles_heuristic { TILES_NONE, TILES_MISPLACED, TILES_MANHATTAN, TILES_CELLS };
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
    int steps[TILES_MOVES];               /* how far each move takes the blank, in cells */
    uint8_t moves[TILES_MOST];            /* the moves that a blank in this cell has, as bits */
    uint8_t away[TILES_MOST][TILES_MOST]; /* [tile][cell]: its share of the distance; 0 at home */
};

struct tiles_state {
    uint8_t tile[TILES_MOST];
    uint8_t blank;
    uint8_t undo;     /* the move that would take the last one back, as a bit */
    uint8_t distance; /* the sum of `away` */
};

/* Read row by row without the blank, a sideways move changes nothing, and a vertical one carries a
 * tile past side - 1 others. So no move changes `odd`, and boards that agree in it are connected.
 */
struct tiles_parity {
    int inversions; /* pairs of tiles with the larger first */
    int row;        /* of the blank, from 1, if the side is even; otherwise 0 */
    bool odd;       /* their sum */
};
struct tiles_parity tiles_parity(const struct tiles *tiles, const uint8_t *board);
bool tiles_solvable(const struct tiles *tiles);

/* tiles_input.c */
void tiles_parse(struct reader *in, struct input *input);
void tiles_parse_eight(struct reader *in, struct input *input);
void tiles_random(struct rng *rng, int size, struct buf *out);
void tiles_random_eight(struct rng *rng, int size, struct buf *out);

/* tiles_view.c */
void tiles_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void tiles_facts(const struct scene *scene, struct facts *facts);
void tiles_draw(const struct scene *scene, struct picture *picture);
#endif
