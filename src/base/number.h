/* number.h: strict conversion of a string to a number. It fails unless the whole string is one. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

bool number_whole(const char *text, uint64_t *number); /* digits only */
bool number_real(const char *text, double *number);    /* finite; decimal, with any exponent */

static inline unsigned number_gcd(unsigned x, unsigned y)
{
    while (y) {
        unsigned rest = x % y;
        x = y;
        y = rest;
    }
    return x;
}
