/* shelf.h: the numbers 1 .. count as books of those heights, with marks under the joints. */
#pragma once
#include "shapes/picture.h"

struct book {
    int number;
    style_t style;
    char under;    /* drawn beneath it, to show that it belongs to a run; 0 for nothing */
    style_t joint; /* of the mark between it and the next book; INK_PLAIN for no mark */
};

/* Returns the `count` books, zeroed. */
struct book *picture_shelf(struct picture *picture, int count);
