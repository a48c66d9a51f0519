/* Counts the walks of each cost, in tenths, and buys them from the cheapest up. */
#include "oracle.h"

#include <math.h>

enum { VERTICES = 10, EDGES = 20, RICHEST = 400, PLENTY = 1000 };

bool oracle_path_budget(const char *input, const char *answer)
{
    int walks[RICHEST][VERTICES] = {{0, 1}}, from[EDGES], to[EDGES], price[EDGES], bought = 0;
    int n = take_int(&input), m = take_int(&input), left = (int)lround(10 * take_real(&input));
    for (int i = 0; i < m; i++) {
        from[i] = take_int(&input);
        to[i] = take_int(&input);
        price[i] = (int)lround(10 * take_real(&input));
    }
    for (int cost = 1; cost <= left; cost++) {
        for (int i = 0; i < m; i++)
            if (from[i] != n && price[i] <= cost)
                walks[cost][to[i]] += MIN(PLENTY, walks[cost - price[i]][from[i]]);
        int count = MIN(walks[cost][n], left / cost);
        bought += count;
        left -= count * cost;
    }
    return is_number(answer, bought);
}
