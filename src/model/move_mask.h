/* move_mask.h: a node's moves as bit sets, with the moves that each rule bars.
 * A quiet run passes over barred moves by counting bits; a watched run cuts them one by one. */
#pragma once
#include "model/problem.h"

enum { MASK_WORDS = 2, MASK_RULES = 6, MASK_MOST = 64 * MASK_WORDS };

struct mask_shape {
    bool wide;             /* the sets take both words, not just the first */
    int rules[MASK_RULES]; /* the rule behind each `barred` set; the first gets the credit */
    /* It has one word, which `open_mask` makes cheaply from the state alone and no other callback
     * reads; and the model has no memo, nor any `back` but a mistake's. Quiet runs are then faster:
     * see engine/dfs/loop.h. */
    bool stateless;
    /* A sieve may hold the model's `limit_rule`, to save building children that are sure to be
     * over the limit. They must be over it by exactly this much. */
    int overshoot;
};

/* Only `base` is zeroed. `open_mask` sets each word and set of its shape, whatever the switches. */
struct move_mask {
    move_t base; /* bit i is the move base + i */
    struct {
        uint64_t todo, barred[MASK_RULES];
    } word[MASK_WORDS];
};

#define ALWAYS_INLINE inline __attribute__((always_inline))
#define LIKELY(test) __builtin_expect(!!(test), 1)

/* Takes the next move, whether barred or not. */
static ALWAYS_INLINE bool mask_next(const struct mask_shape *shape, const struct context *ctx,
                                    struct move_mask *mask, move_t *move, int *rule)
{
    for (int w = 0; w <= shape->wide; w++) {
        uint64_t todo = mask->word[w].todo, bit = todo & -todo;
        if (!bit)
            continue;
        mask->word[w].todo ^= bit;
        *move = mask->base + 64 * (move_t)w + bits_first(bit);
        for (int k = MASK_RULES; k--;)
            if (rule_on(ctx, shape->rules[k]) && mask->word[w].barred[k] & bit)
                *rule = shape->rules[k];
        return true;
    }
    return false;
}

/* The moves of word `w` that are not barred. Each of the others is left in one of `barred`. */
static ALWAYS_INLINE uint64_t mask_split(const struct mask_shape *shape, const struct context *ctx,
                                         const struct move_mask *mask, int w, uint64_t *barred)
{
    uint64_t open = mask->word[w].todo;
#pragma GCC unroll 6
    for (int k = 0; k < MASK_RULES; k++) {
        bool on = rule_on(ctx, shape->rules[k]);
        barred[k] = shape->rules[k] ? open & mask->word[w].barred[k] & -(uint64_t)on : 0;
        open ^= barred[k];
    }
    return open;
}

/* The moves of the first word that are not barred. The others are added to `cuts` and `skipped`. */
static ALWAYS_INLINE uint64_t mask_unbarred(const struct mask_shape *shape,
                                            const struct context *ctx, const struct move_mask *mask,
                                            uint64_t *cuts, uint64_t *skipped)
{
    uint64_t barred[MASK_RULES], open = mask_split(shape, ctx, mask, 0, barred);
#pragma GCC unroll 6
    for (int k = 0; k < MASK_RULES; k++) {
        uint64_t count = (uint64_t)bits_count(barred[k]);
        cuts[k] += count;
        *skipped += count;
    }
    return open;
}

/* Takes the next move that is not barred. Those passed over are added to `cuts` and `skipped`. */
static ALWAYS_INLINE bool mask_skip(const struct mask_shape *shape, const struct context *ctx,
                                    struct move_mask *mask, move_t *move, uint64_t *cuts,
                                    uint64_t *skipped)
{
#pragma GCC unroll 2
    for (int w = 0; w <= shape->wide; w++) {
        uint64_t todo = mask->word[w].todo, barred[MASK_RULES];
        if (w && !todo)
            continue;
        uint64_t open = mask_split(shape, ctx, mask, w, barred);
        uint64_t bit = open & -open, before = bit - 1;
#pragma GCC unroll 6
        for (int k = 0; k < MASK_RULES; k++)
            if (shape->rules[k]) {
                uint64_t count = (uint64_t)bits_count(barred[k] & before);
                cuts[k] += count;
                *skipped += count;
            }
        mask->word[w].todo = todo & ~(bit | before);
        if (bit) {
            *move = mask->base + 64 * (move_t)w + bits_first(bit);
            return true;
        }
    }
    return false;
}
