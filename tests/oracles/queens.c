/* Every permutation of the columns, in order. */
#include "oracle.h"

bool oracle_queens(const char *input, const char *answer)
{
    int n = take_int(&input), columns[32] = {0}, count = 0;
    struct buf truth = {0};
    for (int i = 0; i < n; i++)
        columns[i] = i + 1;
    do {
        bool safe = true;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < i; j++)
                safe &= abs(columns[i] - columns[j]) != i - j;
        count += safe;
        for (int i = 0; safe && count <= 3 && i < n; i++)
            buf_printf(&truth, "%d%c", columns[i], i + 1 < n ? ' ' : '\n');
    } while (next_permutation(columns, n));
    buf_printf(&truth, "%d\n", count);
    return is_text(answer, &truth);
}
