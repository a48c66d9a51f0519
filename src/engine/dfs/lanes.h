/* lanes.h: vectors of 32-bit words, for batch.c. The compiler gives them C's operators, and this
 * file adds what differs between processors. HAS_LANES is not defined where there are none. */
#pragma once
#include "model/batch.h"

#if defined(__x86_64__)
#include <immintrin.h>
#define HAS_LANES __builtin_cpu_supports("avx2")
enum { LANES = 8 };
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define HAS_LANES true
enum { LANES = 4 };
#endif

#ifdef HAS_LANES
#define LANES_INLINE static BATCH_CODE ALWAYS_INLINE
typedef uint32_t lanes __attribute__((vector_size(4 * LANES)));
typedef int32_t signed_lanes __attribute__((vector_size(4 * LANES)));
typedef float float_lanes __attribute__((vector_size(4 * LANES)));

LANES_INLINE lanes lanes_load(const uint32_t *from)
{
    lanes value;
    memcpy(&value, from, sizeof value);
    return value;
}

LANES_INLINE void lanes_store(uint32_t *to, lanes value)
{
    memcpy(to, &value, sizeof value);
}

/* The member of each set of one. A float's exponent is the place of its highest bit, plus 127. */
LANES_INLINE lanes lanes_only_member(lanes sets)
{
    return (((lanes) __builtin_convertvector((signed_lanes)sets, float_lanes) >> 23) - 127) & 31;
}

/* MEMBERS(m) lists the members of the set m in rising order, four bits each. */
#define PREPEND(m, i, rest) ((rest) * (1 + 15 * ((m) >> (i)&1U)) + (i) * ((m) >> (i)&1U))
#define LOW_FOUR(m, rest) PREPEND(m, 0, PREPEND(m, 1, PREPEND(m, 2, PREPEND(m, 3, rest))))
#define MEMBERS(m) LOW_FOUR(m, PREPEND(m, 4, PREPEND(m, 5, PREPEND(m, 6, PREPEND(m, 7, 0)))))
#define TIMES_4(f, m) f(m), f((m) + 1), f((m) + 2), f((m) + 3)
#define TIMES_16(f, m) TIMES_4(f, m), TIMES_4(f, (m) + 4), TIMES_4(f, (m) + 8), TIMES_4(f, (m) + 12)
#endif

/* For each processor:
 *   lanes_zeros        returns the set of the lanes that hold 0;
 *   lanes_pack         moves the lanes of a set to the front, in order;
 *   lanes_count_bits   replaces each byte by the number of its bits;
 *   lanes_sum_bytes    adds up all the bytes. */
#if defined(__x86_64__)

LANES_INLINE unsigned lanes_zeros(lanes value)
{
    return (unsigned)_mm256_movemask_ps((__m256)(value == 0));
}

LANES_INLINE lanes lanes_pack(lanes value, unsigned set)
{
#define TIMES_64(f, m)                                                                             \
    TIMES_16(f, m), TIMES_16(f, (m) + 16), TIMES_16(f, (m) + 32), TIMES_16(f, (m) + 48)
    static const uint32_t members[] = {TIMES_64(MEMBERS, 0U), TIMES_64(MEMBERS, 64U),
                                       TIMES_64(MEMBERS, 128U), TIMES_64(MEMBERS, 192U)};
    lanes order = members[set] >> (lanes){0, 4, 8, 12, 16, 20, 24, 28};
    return (lanes)_mm256_permutevar8x32_epi32((__m256i)value, (__m256i)order);
}

LANES_INLINE lanes lanes_count_bits(lanes value)
{
    const __m256i of_nibble =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    return (lanes)_mm256_shuffle_epi8(of_nibble, (__m256i)(value & 0x0f0f0f0f)) +
           (lanes)_mm256_shuffle_epi8(of_nibble, (__m256i)(value >> 4 & 0x0f0f0f0f));
}

LANES_INLINE uint32_t lanes_sum_bytes(lanes value)
{
    lanes sums = (lanes)_mm256_sad_epu8((__m256i)value, _mm256_setzero_si256());
    return sums[0] + sums[2] + sums[4] + sums[6];
}

#elif defined(__wasm_simd128__)

LANES_INLINE unsigned lanes_zeros(lanes value)
{
    return wasm_i32x4_bitmask((v128_t)(value == 0));
}

LANES_INLINE lanes lanes_pack(lanes value, unsigned set)
{
#define BYTES(m, i) ((MEMBERS(m) >> 4 * (i)&3) * 0x04040404 + 0x03020100)
#define ORDER(m)                                                                                   \
    {                                                                                              \
        BYTES(m, 0), BYTES(m, 1), BYTES(m, 2), BYTES(m, 3)                                         \
    }
    static const lanes orders[] = {TIMES_16(ORDER, 0U)};
    return (lanes)wasm_i8x16_swizzle((v128_t)value, (v128_t)orders[set]);
}

LANES_INLINE lanes lanes_count_bits(lanes value)
{
    return (lanes)wasm_i8x16_popcnt((v128_t)value);
}

LANES_INLINE uint32_t lanes_sum_bytes(lanes value)
{
    lanes sums =
        (lanes)wasm_u32x4_extadd_pairwise_u16x8(wasm_u16x8_extadd_pairwise_u8x16((v128_t)value));
    return sums[0] + sums[1] + sums[2] + sums[3];
}

#endif
