/* The five problems of picks and sums, each by trying every pick. */
#include "oracle.h"

enum { MOST = 24 };

static void take_all(const char **input, long long *values, int n)
{
    for (int i = 0; i < n; i++)
        values[i] = take(input);
}

static long long sum_of(const long long *values, unsigned set)
{
    long long sum = 0;
    for (; set; set &= set - 1)
        sum += values[__builtin_ctz(set)];
    return sum;
}

bool oracle_hockey(const char *input, const char *answer)
{
    int n = take_int(&input);
    long long budget = take(&input), prices[MOST] = {0}, count = 0;
    take_all(&input, prices, n);
    for (unsigned set = 0; set < 1U << n; set++)
        count += sum_of(prices, set) <= budget;
    return is_number(answer, count);
}

bool oracle_gifts(const char *input, const char *answer)
{
    long long limit = take(&input), weights[MOST] = {0}, best = 0;
    int n = take_int(&input);
    take_all(&input, weights, n);
    for (unsigned set = 0; set < 1U << n; set++)
        if (sum_of(weights, set) <= limit)
            best = MAX(best, sum_of(weights, set));
    return is_number(answer, best);
}

bool oracle_coins(const char *input, const char *answer)
{
    struct buf truth = {0};
    for (int tests = take_int(&input); tests--;) {
        int n = take_int(&input);
        long long values[MOST] = {0};
        take_all(&input, values, n);
        long long all = sum_of(values, (1U << n) - 1), best = all;
        for (unsigned set = 0; set < 1U << n; set++)
            if (__builtin_popcount(set) == n / 2)
                best = MIN(best, llabs(all - 2 * sum_of(values, set)));
        buf_printf(&truth, "%lld\n", best);
    }
    return is_text(answer, &truth);
}

bool oracle_balanced_subsets(const char *input, const char *answer)
{
    int n = take_int(&input), count = 0;
    long long yields[MOST] = {0};
    take_all(&input, yields, n);
    for (unsigned set = 1; set < 1U << n; set++) {
        unsigned side = set;
        while (side && 2 * sum_of(yields, side) != sum_of(yields, set))
            side = (side - 1) & set;
        count += side != 0;
    }
    return is_number(answer, count);
}

bool oracle_four_sum(const char *input, const char *answer)
{
    int n = take_int(&input);
    long long rows[MOST][4] = {0}, count = 0;
    for (int row = 0; row < n; row++)
        take_all(&input, rows[row], 4);
    for (int i = 0; i < n * n * n * n; i++) {
        long long sum = 0;
        for (int list = 0, rest = i; list < 4; list++, rest /= n)
            sum += rows[rest % n][list];
        count += !sum;
    }
    return is_number(answer, count);
}
