/* move_mask.h: a node's moves as a bit set, with the subset that each rule bars (cuts). A watched
 * step cuts one barred move. Quiet steps skip many at once, by counting their bits. */
#pragma once
#include "model/problem.h"

enum { MASK_WORDS = 2, MASK_RULES = 6, MASK_MOST = 64 * MASK_WORDS };

struct mask_shape {
    bool wide;             /* the sets use both words, not just the first */
    int rules[MASK_RULES]; /* the rule of each `barred` set; the first to bar a move cuts it */
    /* Allows bulk counting, which is faster (engine/dfs/loop.h). Set it only if the mask has one
     * word, `open_mask` makes it cheaply from the state alone, no other callback reads it, and the
     * model has no memo. The model may have a `back` only for a mistake. */
    bool stateless;
    /* `rules` may include the model's `limit_rule`, to avoid building children that are sure to be
     * over the limit. Their g + h must then exceed the limit by exactly this much. */
    int overshoot;
};

/* `open_mask` puts all the moves in `todo`, and those that mask_shape.rules[k] cuts in barred[k],
 * whether that rule is on or off. It must write each of those sets: only `base` starts as 0. */
struct move_mask {
    move_t base; /* bit i stands for the move base + i */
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

/* Returns the unbarred moves of word `w`. Each other move is put in exactly one of `barred`. */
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

/* Returns the unbarred moves of the first word, and counts the others in `cuts` and `skipped`. */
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

/* Takes the next unbarred move, and counts the barred moves before it in `cuts` and `skipped`. */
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
