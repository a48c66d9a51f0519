/* Every sum of one term, then of two, and so on. Any sum as good as the best is accepted. */
#include "oracle.h"

#include <limits.h>

/* The least last denominator of `terms` terms past 1/after that make a/b; LLONG_MAX if none. */
static long long least_last(long long a, long long b, int terms, long long after)
{
    if (terms == 1)
        return b % a == 0 && b / a > after ? b / a : LLONG_MAX;
    long long best = LLONG_MAX;
    for (long long x = MAX(after, b / a) + 1; a * x < terms * b; x++) {
        long long last = least_last(a * x - b, b * x, terms - 1, x);
        best = MIN(best, last);
    }
    return best;
}

bool oracle_egyptian(const char *input, const char *answer)
{
    long long a = take(&input), b = take(&input), best, last = 0;
    int terms = 1;
    while ((best = least_last(a, b, terms, 0)) == LLONG_MAX)
        terms++;
    while (terms--) {
        long long x = take(&answer);
        if (x <= last || x > best)
            return false;
        a = a * x - b;
        b *= last = x;
    }
    return a == 0 && last == best && !strcmp(answer, "\n");
}
