/* plane.h: sets of a sudoku's cells, laid out so that a few vector operations answer a
 * question for every row, column and box at once. */
#pragma once
#include "model/move_mask.h"
#include "problems/sudoku/sudoku.h"

/* A plane is a set of cells. It has a word for each band of three rows, and ten bits for each row;
 * the tenth catches carries. A 4 by 4 grid uses the top left corners of the top left boxes. */
typedef uint32_t plane __attribute__((vector_size(16), aligned(4)));
enum {
    PITCH = 10,
    ROW = 0x1FF,
    EACH_ROW = 1 | 1 << PITCH | 1 << 2 * PITCH,
    BAND = ROW * EACH_ROW,
    CARRIES = EACH_ROW << 9,
    EACH_BOX = 0x49,
    EACH_SEGMENT = EACH_BOX * EACH_ROW,
    PLANE_BITS = 3 * 32, /* a cell's `pos` is the number of its bit */
};

/* The units in which a set has cells: a row by its carry bit, and a box by its first column. */
struct plane_reach {
    plane rows, columns, boxes;
};

/* Word 0 has the first two bands, and word 1 has the third. */
static ALWAYS_INLINE uint64_t plane_word(plane set, int word)
{
    typedef uint64_t words __attribute__((vector_size(16)));
    uint64_t bits = ((words)set)[word];
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? bits << 32 | bits >> 32 : bits;
}

static ALWAYS_INLINE bool plane_any(plane set)
{
    return plane_word(set, 0) | plane_word(set, 1);
}

static ALWAYS_INLINE int plane_count(plane set)
{
    return bits_count(plane_word(set, 0)) + bits_count(plane_word(set, 1));
}

static ALWAYS_INLINE int plane_first(plane set)
{
    uint64_t low = plane_word(set, 0), high = plane_word(set, 1);
    if (!(low | high))
        return -1;
    uint64_t beyond = -(uint64_t)!low; /* avoids a branch that is hard to predict */
    return bits_first(low | (high & beyond)) + (int)(64 & beyond);
}

static ALWAYS_INLINE bool plane_has(const plane *set, int pos)
{
    return (*set)[(unsigned)pos / 32] >> (pos & 31) & 1;
}

/* The digits whose sets hold this cell, as bits. The sums pair up, so that none waits long. */
static ALWAYS_INLINE unsigned plane_digits(const plane *sets, int pos)
{
    uint64_t has[SUDOKU_SIDE], bit = BIT(pos & 31);
#pragma GCC unroll 9
    for (int d = 0; d < SUDOKU_SIDE; d++)
        has[d] = sets[d][(unsigned)pos / 32] & bit;
    uint64_t low = (has[0] + 2 * has[1]) | (has[2] + 2 * has[3]) << 2;
    uint64_t high = (has[4] + 2 * has[5]) | (has[6] + 2 * has[7] + 4 * has[8]) << 2;
    return (unsigned)((low + 16 * high) >> (pos & 31));
}

static ALWAYS_INLINE plane plane_two_of(plane a, plane b, plane c)
{
    return (a & b) | (c & (a | b));
}

static ALWAYS_INLINE plane plane_next_band(plane set)
{
    return (plane){set[1], set[2], set[0], set[3]};
}

/* The cells of `set` that are its only cell in their row, column or box. Also fills in `reach`. */
static ALWAYS_INLINE plane plane_singles(plane set, struct plane_reach *reach)
{
    plane rows = ((set & ((set | CARRIES) - EACH_ROW)) + BAND) & CARRIES;
    plane once = set | set >> PITCH | set >> 2 * PITCH;
    plane twice = plane_two_of(set, set >> PITCH, set >> 2 * PITCH);
    plane boxes =
        (twice | twice >> 1 | twice >> 2 | plane_two_of(once, once >> 1, once >> 2)) & EACH_BOX;
    plane second = plane_next_band(once), third = plane_next_band(second);
    plane columns = twice | plane_next_band(twice) | plane_next_band(plane_next_band(twice)) |
                    plane_two_of(once, second, third);
    plane crowded = columns & ((boxes << 3) - boxes);
    *reach = (struct plane_reach){(set + BAND) & CARRIES, once | second | third,
                                  once | once >> 1 | once >> 2};
    return set & ~((rows - (rows >> 9)) & (crowded | crowded << PITCH | crowded << 2 * PITCH));
}
