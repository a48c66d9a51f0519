/* deduce.c: deduce.h for any processor. */
#include "problems/sudoku/deduce.h"

bool sudoku_deduce(const struct sudoku *grid, struct sudoku_state *s, unsigned on)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return sudoku_deduce_avx2(grid, s, on);
#endif
    return planes_deduce(grid, s, on);
}
