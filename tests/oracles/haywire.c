/* Every way to give out the stalls, with each wire measured from both ends. */
#include "oracle.h"

bool oracle_haywire(const char *input, const char *answer)
{
    int n = take_int(&input), friends[3 * 12] = {0}, stall[12] = {0}, best = 1 << 30;
    for (int i = 0; i < 3 * n; i++) {
        friends[i] = take_int(&input) - 1;
        stall[i / 3] = i / 3;
    }
    do {
        int twice = 0;
        for (int i = 0; i < 3 * n; i++)
            twice += abs(stall[i / 3] - stall[friends[i]]);
        best = MIN(best, twice / 2);
    } while (next_permutation(stall, n));
    return is_number(answer, best);
}
