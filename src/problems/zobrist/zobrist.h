/* zobrist.h: count the different boards on a walk of the eight puzzle, by their Zobrist keys.
 * The search is one chain, in which a move is one XOR and is named by the cell that it is for. */
#pragma once
#include "model/problem.h"

enum { ZOBRIST_SIDE = 3, ZOBRIST_CELLS = 9, ZOBRIST_SLIDES = 40 };
enum { ZOBRIST_UPDATE = 1, ZOBRIST_TRUST };

struct zobrist {
    int slides, bits;
    uint8_t boards[ZOBRIST_SLIDES + 1][ZOBRIST_CELLS]; /* the start, then after each slide */
    uint32_t numbers[ZOBRIST_CELLS][ZOBRIST_CELLS];    /* [tile][cell] */
};

enum zobrist_finding {
    ZOBRIST_PARTIAL, /* the key is not finished */
    ZOBRIST_NEW,
    ZOBRIST_REPEAT,
    ZOBRIST_COLLISION, /* another board has this key */
    ZOBRIST_FOOLED,    /* and it was taken for this one */
};

struct zobrist_state {
    uint32_t keys[ZOBRIST_SLIDES + 1];
    uint32_t key, before; /* after and before the last XOR */
    int keyed;            /* boards whose key is finished */
    int distinct, collisions;
    uint16_t todo;      /* the cells whose XORs are still to come for this board */
    uint8_t tile, cell; /* of the last XOR */
    bool afresh;        /* this key is built from 0, not from the last one */
    enum zobrist_finding finding;
    int twin; /* the earlier board with the same key */
};

/* zobrist_view.c */
void zobrist_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void zobrist_vars(const struct scene *scene, struct template_vars *vars);
void zobrist_draw(const struct scene *scene, struct picture *picture);
