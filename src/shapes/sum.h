/* sum.h: an equation of fractions, each with its numerator above its denominator. */
#pragma once
#include "shapes/picture.h"

struct sum {
    struct term {
        char sign[4], above[24], below[24];
        style_t style; /* INK_DIM marks a term that is still to be chosen */
    } * terms;
    int count, room;
};

struct sum *picture_sum(struct picture *picture, int most_terms);
/* `sign` stands before the fraction. The strings are copied. */
void sum_add(struct sum *sum, const char *sign, const char *above, const char *below,
             style_t style);
