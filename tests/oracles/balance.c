/* The cost is convex, so one golden-section search inside another finds its least value. The
 * answer is right if a point that rounds to it does as well. */
#include "oracle.h"

#include <math.h>

struct search {
    int n;
    long double holes[32][3];
    long double middle[2], reach, at[2];
};

static long double least(struct search *search, int axis)
{
    long double sum = 0, golden = (sqrtl(5) - 1) / 2;
    for (int i = 0; axis == 2 && i < search->n; i++) {
        long double dx = search->at[0] - search->holes[i][0];
        long double dy = search->at[1] - search->holes[i][1];
        sum += search->holes[i][2] * sqrtl(dx * dx + dy * dy);
    }
    if (axis == 2)
        return sum;
    long double from = search->middle[axis] - search->reach, to = from + 2 * search->reach;
    long double inner = search->at[axis] = from + golden * (to - from);
    long double best = least(search, axis + 1);
    while (fabsl(to - from) > 1e-12L) {
        long double probe = search->at[axis] = from + golden * (inner - from);
        long double cost = least(search, axis + 1);
        if (cost < best) {
            to = inner;
            inner = probe;
            best = cost;
        } else {
            from = to;
            to = probe;
        }
    }
    return best;
}

bool oracle_balance_point(const char *input, const char *answer)
{
    struct search search = {.n = take_int(&input), .reach = 10001};
    for (int i = 0; i < 3 * search.n; i++)
        search.holes[i / 3][i % 3] = take_real(&input);
    long double anywhere = least(&search, 0);
    search.middle[0] = take_real(&answer);
    search.middle[1] = take_real(&answer);
    search.reach = 0.00051L;
    return least(&search, 0) <= anywhere + 1e-9L;
}
