/* deduce.h: makes all the deductions of a grid of up to 9 by 9, for all its cells at once.
 *
 * Each pass fills the forced cells and strikes the locked candidates, until a pass changes nothing.
 * Deductions only remove candidates, so their order does not change the result, and it is the
 * result of logic.h. The loop has no branch that depends on the grid, except to stop.
 *
 * This file is compiled twice: by deduce.c with one digit in a vector, and by deduce_avx2.c with
 * two. The second defines SUDOKU_AVX2 first. */
#pragma once
#include "problems/sudoku/model.h"

#ifdef SUDOKU_AVX2
#include <immintrin.h>
#define PLANES_INLINE static ALWAYS_INLINE __attribute__((target("avx2")))
enum { PLANES_AT_ONCE = 2 };
#else
#define PLANES_INLINE static ALWAYS_INLINE
enum { PLANES_AT_ONCE = 1 };
#endif

/* The sets of PLANES_AT_ONCE digits. With one, the first set is also the last. */
typedef uint32_t planes __attribute__((vector_size(PLANES_AT_ONCE * sizeof(plane))));
enum { PLANES_VECTORS = (SUDOKU_SIDE + PLANES_AT_ONCE - 1) / PLANES_AT_ONCE };

PLANES_INLINE planes planes_of(plane first, plane last)
{
#ifdef SUDOKU_AVX2
    return (planes)_mm256_set_m128i((__m128i)last, (__m128i)first);
#else
    return first;
#endif
}

PLANES_INLINE plane planes_part(planes sets, bool last)
{
#ifdef SUDOKU_AVX2
    return (plane)(last ? _mm256_extracti128_si256((__m256i)sets, 1)
                        : _mm256_castsi256_si128((__m256i)sets));
#else
    return sets;
#endif
}

PLANES_INLINE planes planes_next_band(planes sets)
{
#ifdef SUDOKU_AVX2
    return (planes)_mm256_shuffle_epi32((__m256i)sets, _MM_SHUFFLE(3, 0, 2, 1));
#else
    return plane_next_band(sets);
#endif
}

/* Each row of a band takes the bits of the next, and the last row those of the first. The two
 * spare bits at the top of the word must be clear, and may be left set. */
PLANES_INLINE planes planes_next_row(planes set)
{
    return set >> PITCH | set << 2 * PITCH;
}

PLANES_INLINE plane planes_union(planes sets)
{
    return planes_part(sets, false) | planes_part(sets, true);
}

/* A segment is the three cells that a box shares with a line. A set's segments are marked by one
 * bit each, so three sets fit in one vector: `slot` says which of the three cells holds the mark.
 * `pitch` is 1 for the segments of rows, and PITCH for those of columns. */
PLANES_INLINE uint32_t planes_marks(int pitch, int slot)
{
    return (uint32_t)(pitch == 1 ? EACH_SEGMENT : ROW) << slot * pitch;
}

PLANES_INLINE planes planes_shift(planes set, int by)
{
    return by < 0 ? set >> -by : set << by;
}

PLANES_INLINE planes planes_mark_segments(planes set, int pitch, int slot)
{
    return (planes_shift(set, slot * pitch) | planes_shift(set, (slot - 1) * pitch) |
            planes_shift(set, (slot - 2) * pitch)) &
           planes_marks(pitch, slot);
}

PLANES_INLINE planes planes_fill_segments(planes marks, int pitch, int slot)
{
    marks &= planes_marks(pitch, slot);
    if (pitch == 1)
        return (marks << (3 - slot)) - (marks >> slot);
    return planes_shift(marks, -slot * pitch) | planes_shift(marks, (1 - slot) * pitch) |
           planes_shift(marks, (2 - slot) * pitch);
}

/* Locked candidates. A digit takes three segments of a band, each in another row and another box.
 * So a segment can keep the digit only if the other two rows can take it in the other two boxes.
 * This one test finds the locks of a box in a row, and of a row in a box. */
PLANES_INLINE planes planes_kept_in_bands(planes marks)
{
    planes next = (marks >> 3 & 0077 * EACH_ROW) | (marks << 6 & 0700 * EACH_ROW);
    planes after = (marks >> 6 & 0007 * EACH_ROW) | (marks << 3 & 0770 * EACH_ROW);
    return planes_next_row((next & planes_next_row(after)) | (after & planes_next_row(next)));
}

/* The same for the three columns and the three boxes of each stack. */
PLANES_INLINE planes planes_kept_in_stacks(planes marks)
{
    planes next = (marks >> 1 & 3 * EACH_SEGMENT) | (marks << 2 & 4 * EACH_SEGMENT);
    planes after = (marks >> 2 & EACH_SEGMENT) | (marks << 1 & 6 * EACH_SEGMENT);
    return planes_next_band((next & planes_next_band(after)) | (after & planes_next_band(next)));
}

PLANES_INLINE void planes_strike_locked(planes *sets, int pitch)
{
    planes marks[(PLANES_VECTORS + 2) / 3] = {0};
#pragma GCC unroll 9
    for (int i = 0; i < PLANES_VECTORS; i++)
        marks[i / 3] |= planes_mark_segments(sets[i], pitch, i % 3);
#pragma GCC unroll 3
    for (int i = 0; i < COUNT(marks); i++)
        marks[i] = pitch == 1 ? planes_kept_in_bands(marks[i]) : planes_kept_in_stacks(marks[i]);
#pragma GCC unroll 9
    for (int i = 0; i < PLANES_VECTORS; i++)
        sets[i] &= planes_fill_segments(marks[i / 3], pitch, i % 3);
}

/* The whole of each row in which `set` has a cell. */
PLANES_INLINE planes planes_rows_of(planes set)
{
    planes carries = (set + BAND) & CARRIES;
    return carries - (carries >> 9);
}

/* Removes a digit from the peers of the cells that it fills. If two of those clash, at least one
 * loses the digit too. A filled cell is also a lock, so the rows are enough if locks come next. */
PLANES_INLINE planes planes_clear_peers(planes set, planes filled, bool rows_only)
{
    set = (set & ~planes_rows_of(filled)) | (filled & ~(filled + BAND));
    if (rows_only)
        return set;
    planes rows = planes_mark_segments(filled, 1, 0),
           columns = planes_mark_segments(filled, PITCH, 0);
    rows = planes_next_row(rows | (planes_next_row(rows) & BAND));
    columns = planes_next_band(columns | planes_next_band(columns));
    return set & ~(planes_fill_segments(rows, 1, 0) | planes_fill_segments(columns, PITCH, 0));
}

/* The cells that are a digit's last place in some unit. Locks make such a cell the last place in
 * its row as well, so with them the rows are enough. */
PLANES_INLINE planes planes_last_places(planes set, bool rows_only)
{
    struct plane_reach reach;
    if (rows_only)
        return set & ~planes_rows_of(set & (set + BAND));
    plane singles[] = {plane_singles(planes_part(set, false), &reach),
                       plane_singles(planes_part(set, true), &reach)};
    return planes_of(singles[0], singles[1]);
}

/* Returns the cells that are in two or more of the sets, and writes those that are in any. */
PLANES_INLINE plane planes_in_several(const planes *sets, plane *any)
{
    planes once = {0}, twice = {0};
#pragma GCC unroll 9
    for (int i = 0; i < PLANES_VECTORS; i++) {
        twice |= once & sets[i];
        once |= sets[i];
    }
    *any = planes_union(once);
    if (PLANES_AT_ONCE == 1)
        return planes_union(twice);
    return planes_union(twice) | (planes_part(once, false) & planes_part(once, true));
}

/* Returns false if a cell is left with no candidate, or is the last place of two digits. */
PLANES_INLINE bool planes_deduce_by(const struct sudoku_tables *tables, struct sudoku_state *s,
                                    const unsigned on, const plane filler)
{
    const bool fills = on & RULE(SUDOKU_PROPAGATE), locks = on & RULE(SUDOKU_LOCKED);
    const bool hidden = fills && on & RULE(SUDOKU_HIDDEN);
    planes sets[PLANES_VECTORS], last[PLANES_VECTORS];
    plane any, changed;
#pragma GCC unroll 9
    for (int i = 0; i < PLANES_VECTORS; i++) {
        const int d = i * PLANES_AT_ONCE;
        sets[i] = planes_of(s->places[d], d + 1 < SUDOKU_SIDE ? s->places[d + 1] : (plane){0});
    }
    plane open = planes_in_several(sets, &any);
    do {
        /* Each stage takes all the vectors in turn, so that the processor can overlap them. */
        planes next[PLANES_VECTORS], lost = {0}, all_last = {0};
        const planes spare = planes_of(filler, filler), filled = ~planes_of(open, open);
#pragma GCC unroll 9
        for (int i = 0; i < PLANES_VECTORS; i++)
            next[i] =
                spare | (fills ? planes_clear_peers(sets[i], sets[i] & filled, locks) : sets[i]);
        if (locks) {
            planes_strike_locked(next, 1);
            planes_strike_locked(next, PITCH);
        }
#pragma GCC unroll 9
        for (int i = 0; i < PLANES_VECTORS; i++) {
            next[i] &= ~spare;
            last[i] = hidden ? planes_last_places(next[i], locks) : (planes){0};
            all_last |= last[i];
            lost |= next[i] ^ sets[i];
        }
        plane taken = planes_union(all_last);
#pragma GCC unroll 9
        for (int i = 0; i < PLANES_VECTORS; i++)
            sets[i] = (next[i] & ~planes_of(taken, taken)) | last[i];
        changed = planes_union(lost) | (taken & open);
        open = planes_in_several(sets, &any);
        if (fills && plane_any((any ^ tables->cells) | (taken & open)))
            return false;
    } while (plane_any(changed));
#pragma GCC unroll 9
    for (int i = 0; i < PLANES_VECTORS; i++) {
        const int d = i * PLANES_AT_ONCE;
        s->places[MIN(d + PLANES_AT_ONCE, SUDOKU_SIDE) - 1] = planes_part(sets[i], true);
        s->places[d] = planes_part(sets[i], false);
    }
    if (fills)
        s->blank = open;
    return true;
}

/* The usual rules on the usual grid get a copy of the loop with no tests of them. */
PLANES_INLINE bool planes_deduce(const struct sudoku *grid, struct sudoku_state *s, unsigned on)
{
    enum { ALL = RULE(SUDOKU_PROPAGATE) | RULE(SUDOKU_LOCKED) | RULE(SUDOKU_HIDDEN) };
    if ((on & ALL) == ALL && grid->side == SUDOKU_SIDE)
        return planes_deduce_by(grid->tables, s, ALL, (plane){0});
    return planes_deduce_by(grid->tables, s, on, grid->tables->filler);
}
