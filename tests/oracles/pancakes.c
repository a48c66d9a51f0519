/* Every sequence of flips, shortest first, on the radii as they are given. */
#include "oracle.h"

enum { MOST = 8 };

static bool can_sort(const int *stack, int n, int flips)
{
    int ordered = 1;
    while (ordered < n && stack[ordered - 1] < stack[ordered])
        ordered++;
    for (int k = 2; k <= n && flips; k++) {
        int next[MOST] = {0};
        for (int i = 0; i < n; i++)
            next[i] = stack[i < k ? k - 1 - i : i];
        if (can_sort(next, n, flips - 1))
            return true;
    }
    return ordered == n;
}

bool oracle_pancakes(const char *input, const char *answer)
{
    int n = take_int(&input), stack[MOST] = {0}, flips = 0;
    for (int i = 0; i < n; i++)
        stack[i] = take_int(&input);
    while (!can_sort(stack, n, flips))
        flips++;
    return is_number(answer, flips);
}
