#include "base/number.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool number_whole(const char *text, uint64_t *number)
{
    *number = 0;
    const char *at = text;
    for (uint32_t c; (c = *at & 0x80 ? text_fold(text_next(&at)) : (uint32_t)*at++);)
        if (c < '0' || c > '9' || __builtin_mul_overflow(*number, 10U, number) ||
            __builtin_add_overflow(*number, c - '0', number))
            return false;
    return *text;
}

bool number_real(const char *text, double *number)
{
    char *end;
    *number = strtod(text, &end);
    return end > text && !*end && !text[strspn(text, "0123456789+-.eE")] && isfinite(*number);
}
