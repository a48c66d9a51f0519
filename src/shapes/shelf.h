/* shelf.h: the numbers 1 .. count as books of those heights, with marks between neighbours. */
#pragma once
#include "shapes/picture.h"

struct book {
    int number;
    style_t style;
    char under;    /* drawn beneath the book, to show that it is part of a block; 0 for nothing */
    style_t joint; /* the style of the mark after this book; INK_PLAIN for no mark */
};

/* Returns the `count` books, zeroed. */
struct book *picture_shelf(struct picture *picture, int count);
