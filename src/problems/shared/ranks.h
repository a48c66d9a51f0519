/* ranks.h: numbers the orders of a list, and the choices from it, in lexicographic order. */
#pragma once
#include "base/bits.h"

/* The Cantor rank: the position of `count` distinct values among all their orders. Beyond 20 values
 * it overflows, and is then only a hash. */
static inline uint64_t cantor_rank(const uint8_t *values, int count)
{
    uint64_t rank = 0, later = 0, weight = 1;
#pragma GCC unroll 9
    for (int i = count - 1; i >= 0; i--) {
        rank += (uint64_t)bits_count(later & (BIT(values[i]) - 1)) * weight;
        later |= BIT(values[i]);
        weight *= (uint64_t)(count - i);
    }
    return rank;
}

/* Writes the order of 1 .. count that has this Cantor rank. Digit i of the rank says which of the
 * values that are left comes in place i. */
static inline void cantor_unrank(int rank, uint8_t *values, int count)
{
    for (int i = count - 1; i >= 0; i--) {
        values[i] = (uint8_t)(rank % (count - i) + 1);
        rank /= count - i;
        for (int later = i + 1; later < count; later++)
            values[later] = (uint8_t)(values[later] + (values[later] >= values[i]));
    }
}

/* The rank of a choice from 1 .. n has a bit for each value that is left out, and its highest bit
 * stands for 1. So the ranks of the choices of one size are in order, but have gaps. */
static inline int choice_rank(const uint8_t *values, int count, int n)
{
    int rank = (1 << n) - 1;
    for (int i = 0; i < count; i++)
        rank -= 1 << (n - values[i]);
    return rank;
}

static inline void choice_unrank(int rank, uint8_t *values, int n)
{
    for (int x = 1; x <= n; x++)
        if (!(rank >> (n - x) & 1))
            *values++ = (uint8_t)x;
}
