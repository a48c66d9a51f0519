/* bits.h: sets of up to 64 small numbers, held in one word. */
#pragma once
#include <stdint.h>

#define BIT(n) (UINT64_C(1) << (n))

/* Returns the set of the numbers below n, for n from 0 to 64. */
static inline uint64_t bits_below(int n)
{
    return n >= 64 ? UINT64_MAX : BIT(n) - 1;
}

/* The inner loops count bits at every node, and are up to 1.6 times slower without POPCNT. Some
 * virtual machines lack that instruction, so the compiler may not assume it, and we ask the
 * processor's flags at each call. The `volatile` keeps the instruction from being moved ahead of
 * that test. It also keeps two equal calls from being merged, so count once in a hot loop. */
static inline int bits_count(uint64_t set)
{
#if defined(__x86_64__) && !defined(__POPCNT__)
    if (!__builtin_constant_p(set) && __builtin_expect(__builtin_cpu_supports("popcnt") != 0, 1)) {
        __asm__ volatile("popcnt %0, %0" : "+r"(set) : : "cc");
        return (int)set;
    }
#endif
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
