#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool number_whole(const char *text, uint64_t *number)
{
    *number = 0;
    for (const char *at = text; *at; at++)
        if (*at < '0' || *at > '9' || __builtin_mul_overflow(*number, 10U, number) ||
            __builtin_add_overflow(*number, (unsigned)(*at - '0'), number))
            return false;
    return *text;
}

bool number_real(const char *text, double *number)
{
    char *end;
    *number = strtod(text, &end);
    return end > text && !*end && !text[strspn(text, "0123456789+-.eE")] && isfinite(*number);
}
