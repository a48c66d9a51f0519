/* deduce_avx2.c: deduce.h for a processor that has AVX2. */
#include "problems/sudoku/model.h"

#ifdef __x86_64__
#define SUDOKU_AVX2
#include "problems/sudoku/deduce.h"

__attribute__((target("avx2"))) bool sudoku_deduce_avx2(const struct sudoku *grid,
                                                        struct sudoku_state *s, unsigned on)
{
    return planes_deduce(grid, s, on);
}
#endif
