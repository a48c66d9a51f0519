/* Splits the pigs into groups in every way. Pigs share a shot if their points (x, y/x) lie on one
 * falling line, since y/x = ax + b. */
#include "oracle.h"

#include <math.h>

static bool one_shot(const double *x, const double *y, unsigned group)
{
    int first = __builtin_ctz(group);
    double agreed = 0;
    for (int i = first + 1; group >> i; i++) {
        if (!(group >> i & 1))
            continue;
        if (x[i] == x[first])
            return false;
        double a = (y[i] / x[i] - y[first] / x[first]) / (x[i] - x[first]);
        if (a > -1e-10 || (agreed < 0 && fabs(a - agreed) > 1e-10))
            return false;
        agreed = a;
    }
    return true;
}

bool oracle_birds(const char *input, const char *answer)
{
    struct buf truth = {0};
    for (int levels = take_int(&input); levels--;) {
        double x[12] = {0}, y[12] = {0};
        int n = take_int(&input), fewest[1 << 12] = {0};
        take(&input);
        for (int i = 0; i < n; i++) {
            x[i] = take_real(&input);
            y[i] = take_real(&input);
        }
        for (unsigned set = 1; set < 1U << n; set++) {
            fewest[set] = one_shot(x, y, set) ? 1 : n;
            for (unsigned part = (set - 1) & set; part; part = (part - 1) & set)
                fewest[set] = MIN(fewest[set], fewest[part] + fewest[set ^ part]);
        }
        buf_printf(&truth, "%d\n", fewest[(1 << n) - 1]);
    }
    return is_text(answer, &truth);
}
