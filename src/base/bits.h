/* bits.h: sets of up to 64 small numbers, held in one word. */
#ifndef BITS_H
#define BITS_H
#include <stdint.h>

#define BIT(n) (UINT64_C(1) << (n))

/* The numbers below n, for n from 0 to 64. */
static inline uint64_t bits_below(int n)
{
    return n >= 64 ? UINT64_MAX : BIT(n) - 1;
}

static inline int bits_count(uint64_t set)
{
    return __builtin_popcountll(set);
}

/* The least member of a set that is not empty. */
static inline int bits_first(uint64_t set)
{
    return __builtin_ctzll(set);
}

/* The greatest member of a set that is not empty. */
static inline int bits_last(uint64_t set)
{
    return 63 - __builtin_clzll(set);
}
#endif
