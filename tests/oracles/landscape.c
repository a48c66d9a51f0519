/* The least of the heights. */
#include "oracle.h"

bool oracle_landscape(const char *input, const char *answer)
{
    int n = take_int(&input);
    take(&input);
    long long least = take(&input);
    while (--n) {
        long long height = take(&input);
        least = MIN(least, height);
    }
    return is_number(answer, least);
}
