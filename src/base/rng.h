/* rng.h: a seeded generator (SplitMix64), so that a step means the same on every machine. */
#pragma once
#include <stdint.h>

struct rng {
    uint64_t state; /* any seed will do */
};

/* Scrambles the bits of `x`. It is also a good hash of one word. */
static inline uint64_t rng_mix(uint64_t x)
{
    x = (x ^ x >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ x >> 27) * UINT64_C(0x94d049bb133111eb);
    return x ^ x >> 31;
}

static inline uint64_t rng_next(struct rng *rng)
{
    return rng_mix(rng->state += UINT64_C(0x9e3779b97f4a7c15));
}

/* Returns a number from `low` to `high`, both included. */
static inline int rng_between(struct rng *rng, int low, int high)
{
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int)(low + (int64_t)((rng_next(rng) >> 32) * span >> 32));
}

/* Picks two different numbers below `count`, which is at least 2, with one call of the
 * generator. */
static inline void rng_two(struct rng *rng, int count, int *first, int *second)
{
    uint64_t bits = rng_next(rng);
    *first = (int)((bits >> 32) * (uint64_t)count >> 32);
    *second = (int)((bits & UINT32_MAX) * (uint64_t)(count - 1) >> 32);
    *second += *second >= *first;
}

/* Returns a number in [0, 1). */
static inline double rng_unit(struct rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

static inline void rng_shuffle(struct rng *rng, int *items, int count)
{
    for (int i = count - 1; i > 0; i--) {
        int j = rng_between(rng, 0, i), item = items[i];
        items[i] = items[j];
        items[j] = item;
    }
}
