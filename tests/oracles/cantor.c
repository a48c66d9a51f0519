/* Counts through the permutations, one by one. */
#include "oracle.h"

bool oracle_cantor(const char *input, const char *answer)
{
    bool unranks = input[0] == 'u';
    int wanted[10] = {0}, order[10], n = 0, rank = 0;
    input = strchr(input, ' ');
    if (unranks)
        n = take_int(&input);
    while (!unranks && (wanted[n] = take_int(&input)))
        n++;
    for (int i = 0; i < n; i++)
        order[i] = i + 1;
    if (!unranks) {
        while (memcmp(order, wanted, (size_t)n * sizeof *order) != 0 && next_permutation(order, n))
            rank++;
        return is_number(answer, rank);
    }
    struct buf truth = {0};
    for (rank = take_int(&input); rank; rank--)
        next_permutation(order, n);
    for (int i = 0; i < n; i++)
        buf_printf(&truth, "%d%c", order[i], i + 1 < n ? ' ' : '\n');
    return is_text(answer, &truth);
}
