/* Every order of the pieces. */
#include "oracle.h"

#include <math.h>

bool oracle_cheese(const char *input, const char *answer)
{
    int n = take_int(&input), order[16];
    double x[16] = {0}, y[16] = {0}, best = INFINITY;
    for (int i = 1; i <= n; i++) {
        x[i] = take_real(&input);
        y[i] = take_real(&input);
        order[i - 1] = i;
    }
    do {
        double length = 0;
        for (int i = 0, at = 0; i < n; at = order[i++])
            length += hypot(x[at] - x[order[i]], y[at] - y[order[i]]);
        best = fmin(best, length);
    } while (next_permutation(order, n));
    return !strcmp(answer, FORMAT("%.2f\n", best));
}
