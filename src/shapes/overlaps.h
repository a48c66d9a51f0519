/* overlaps.h: a growing text, with each word drawn under the place where it occurs or begins. The
 * end of the text stays in view. The strings must be ASCII, and are not copied. */
#pragma once
#include "shapes/picture.h"

struct overlaps {
    const char *text;
    int lit;       /* how many letters at the end of the text are underlined */
    style_t style; /* the style of the text's last letter */
    int widest;    /* the room to ask for, in letters */
    int count;
    struct overlap {
        const char *word;
        const char *glyph;
        int start; /* the word's position in the text; letters past the text's end are dim */
        style_t style;
    } * rows;
    int focus; /* the row to keep in view */
};

struct overlaps *picture_overlaps(struct picture *picture, const char *text, int count);
