/* dials.h: knobs with four positions, numbered clockwise from the top. */
#pragma once
#include "shapes/picture.h"

struct dials {
    int count;
    struct dial {
        int position; /* 0 to 3 */
        style_t style;
        char above[8], below[8]; /* at most four cells wide */
    } * items;
};

struct dials *picture_dials(struct picture *picture, int count);
