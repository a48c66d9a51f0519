/* sticks.h: the pieces, the state and the rules of `sticks`. */
#pragma once
#include "model/model.h"

enum { MOST_PIECES = MASK_MOST };
enum {
    DIVISOR = 1, /* the length must divide the total */
    TOO_LONG,    /* the piece does not fit in the gap */
    LONGEST_FIRST,
    ONE_ORDER,   /* the order within a stick does not matter, so only one is tried */
    SKIP_EQUAL,  /* a piece of the same length has failed here */
    FIRST_FAILS, /* a piece that cannot start an empty stick fits in no later stick either */
    EXACT_FAILS, /* if an exact fit fails, so do shorter pieces, which could swap with it */
    TOO_LITTLE,  /* the pieces that may still be used cannot fill the gap */
    SAME_REST,   /* the same set of unused pieces has failed before */
    CROWDED,     /* the sticks that get the most pieces cannot hold even the shortest ones */
    REMAINDERS, /* the pieces' remainders, on division by a small number, cannot make the sticks' */
    TWO_FOR_ONE, /* two pieces in this stick could swap with one unused piece */
    ANY_FAILS
};

/* The last piece has the last bit. So once the first few pieces are used, the rest are in one word.
 */
struct piece_set {
    uint64_t word[MASK_WORDS];
};

/* For each divisor from 2 up, an amount by which lengths are over a multiple of it, and then for
 * each one an amount by which they are under. */
enum { DIVISORS = 8 };
struct remainders {
    int16_t of[2 * DIVISORS];
};

struct sticks {
    int n, sum, longest;
    int piece[MOST_PIECES];
    bool sorted;
    move_t first_move;               /* the piece that bit 0 of a set would stand for */
    int shortest_first[MOST_PIECES]; /* the pieces' indices */
    struct piece_set repeats;        /* the pieces that are as long as the piece before them */
    const struct by_length {
        struct piece_set over, equal;
    } * by_length;                            /* for each length up to `longest` + 1 */
    struct piece_set before[MOST_PIECES + 1]; /* before[i]: the pieces 0 .. i-1 */
    struct remainders remainders[MOST_PIECES];
};

struct sticks_state {
    struct piece_set unused;
    int gap;  /* negative if the stick is too long, and then it can never be finished */
    int from; /* one past the index of the last piece in this stick; 0 if it is empty */
    int length;
    /* The rest is kept only while a rule that reads it is on. */
    int sticks;                      /* how many are not finished */
    struct piece_set added;          /* the pieces in this stick, apart from its first */
    struct remainders whole, needed; /* those of `length` and of `gap` */
    struct remainders spare; /* the unused pieces' total, less what the unfinished sticks need */
};

static inline int place_of(const struct sticks *sticks, int piece)
{
    return piece - (int)sticks->first_move;
}

static inline bool has_piece(const struct sticks *sticks, const struct piece_set *set, int piece)
{
    unsigned place = (unsigned)place_of(sticks, piece);
    return set->word[place / 64] >> place % 64 & 1;
}

static inline const struct by_length *by_length(const struct sticks *sticks, int length)
{
    return &sticks->by_length[CLAMP(length, 0, sticks->longest + 1)];
}

/* search.c */
extern const struct model sticks_model;
/* The total length of the pieces that may still go in this stick. It stops early at `enough`. */
int sticks_supply(const struct context *ctx, const struct sticks_state *s, int enough);
/* Returns a piece in this stick that TWO_FOR_ONE forbids beside `piece`, or -1. */
int sticks_partner(const struct context *ctx, const struct sticks_state *s, int piece);

/* counting.c */
struct crowd {
    int sticks, pieces; /* so many of the sticks hold at least so many of the pieces */
    int least;          /* the total length of that many of the shortest pieces */
};
/* For a state between sticks. */
struct crowd sticks_crowd(const struct sticks *sticks, const struct sticks_state *s);

static inline int divisor_at(int index)
{
    return 2 + index % DIVISORS;
}
struct remainders remainders_of(int length);
void remainders_start(const struct sticks *sticks, struct sticks_state *root);
void remainders_add(const struct sticks_state *s, const struct remainders *piece,
                    struct sticks_state *next);
/* Returns an index at which the unused pieces have less than the sticks need, or -1. */
int remainders_lacking(const struct sticks_state *s);
