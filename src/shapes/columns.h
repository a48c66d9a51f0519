/* columns.h: a row of heights, drawn solid from the ground up: a plot, or a landscape. */
#pragma once
#include "shapes/picture.h"

/* Fills column `x` of `area` to the fraction `part` of its height. Even 0 draws a thin line.
 * Returns the row of the column's top cell. */
int draw_column(struct area area, int x, double part, style_t style);

enum { MAX_FLAGS = 4 };

struct terrain {
    const int *heights; /* not copied */
    int count;
    int flag_count;
    struct flag { /* a marker on the ground; later flags are stacked on earlier ones */
        int at;
        style_t style;
        const char *glyph;
    } flags[MAX_FLAGS];
};

struct terrain *picture_terrain(struct picture *picture, const int *heights, int count);
void terrain_flag(struct terrain *terrain, int at, style_t style, const char *glyph);
