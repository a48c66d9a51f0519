/* haywire.h: cows in a row, each wired to three friends, with as little wire as may be. */
#pragma once
#include "model/problem.h"

enum { MOST_COWS = 20, FRIENDS = 3 };

struct herd {
    int n;
    uint8_t friends[MOST_COWS][FRIENDS];
    uint32_t friend_set[MOST_COWS];
    bool local; /* the run's states are rows, not prefixes */
};

/* The exact search fills the stalls from the left. */
struct filled_stalls {
    uint32_t placed;
    int loose; /* wires from a placed cow to one that is not: all of them cross the next gap */
    int wire;  /* across the gaps so far, with that next one */
};

/* Local search. A move is a pair: two cows to swap, or a cow and the stall to squeeze it into. */
struct cow_row {
    uint32_t placed;
    int stall[MOST_COWS];
};

static inline move_t pair_move(int first, int second)
{
    return first << 8 | second;
}

static inline int pair_first(move_t move)
{
    return (int)(move >> 8);
}

static inline int pair_second(move_t move)
{
    return (int)(move & 0xFF);
}

void haywire_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void haywire_vars(const struct scene *scene, struct template_vars *vars);
void haywire_draw(const struct scene *scene, struct picture *picture);
