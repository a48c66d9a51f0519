/* Every order of the cities after the first. */
#include "oracle.h"

#include <math.h>

bool oracle_tsp(const char *input, const char *answer)
{
    input = strchr(input, ':') + 1;
    int n = take_int(&input), order[16];
    double x[16] = {0}, y[16] = {0};
    input = strstr(input, "SECTION") + strlen("SECTION");
    for (int i = 0; i < n; i++) {
        order[i] = take_int(&input) - 1;
        x[i] = take_real(&input);
        y[i] = take_real(&input);
    }
    long best = -1;
    do {
        long length = 0;
        for (int i = 0, at = order[n - 1]; i < n; at = order[i++])
            length += lround(hypot(x[at] - x[order[i]], y[at] - y[order[i]]));
        best = best < 0 ? length : MIN(best, length);
    } while (next_permutation(order + 1, n - 1));
    return is_number(answer, best);
}
