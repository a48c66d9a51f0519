/* overlaps.h: a growing text, with words laid beneath it where they occur or have begun.
 * The end of the text stays in view. Texts are ASCII, and borrowed. */
#pragma once
#include "shapes/picture.h"

struct overlaps {
    const char *text;
    int lit;       /* its last so many letters are marked */
    style_t style; /* of its very last letter */
    int widest;    /* the room to ask for, in letters */
    int count;
    struct overlap {
        const char *word;
        const char *glyph;
        int start; /* in the text; letters past its end are dim */
        style_t style;
    } * rows;
    int focus; /* the row to keep in view */
};

struct overlaps *picture_overlaps(struct picture *picture, const char *text, int count);
