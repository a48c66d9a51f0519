/* Counts the walks of each length. On inputs this small the k-th is short, if there is one. */
#include "oracle.h"

enum { VERTICES = 8, EDGES = 16, LONGEST = 400, PLENTY = 1000 };

bool oracle_kth_path(const char *input, const char *answer)
{
    int edges[EDGES][3] = {0}, walks[LONGEST][VERTICES] = {0};
    take(&input);
    int count = take_int(&input);
    for (int i = 0; i < 3 * count; i++)
        edges[i / 3][i % 3] = take_int(&input);
    int start = take_int(&input), goal = take_int(&input), k = take_int(&input);
    walks[0][start] = 1;
    for (int length = 1; length < LONGEST; length++) {
        for (int i = 0; i < count; i++) {
            int *here = &walks[length][edges[i][1]], before = length - edges[i][2];
            if (before >= 0)
                *here = MIN(PLENTY, *here + walks[before][edges[i][0]]);
        }
        k -= walks[length][goal];
        if (k <= 0)
            return is_number(answer, length);
    }
    return is_number(answer, -1);
}
