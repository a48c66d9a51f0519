/* sack.h: a sack seen from the side. Each item is as wide as it is heavy, and shows its name over
 * its value. What passes the end of the sack is drawn sticking out. */
#pragma once
#include "shapes/picture.h"

struct sack_item {
    const char *name, *value; /* not copied */
    int weight;
    style_t style;
    bool sliced; /* only the part that is inside the sack counts, and the rest is drawn cut off */
};

struct sack {
    int capacity, count;
    int weight; /* of the items that are really in it; any others are only imagined by a bound */
    const char *title; /* if not NULL, it is written in place of the weight */
    struct sack_item *items;
};

/* Adds an empty sack, whose `items` has room for `most`. */
struct sack *picture_sack(struct picture *picture, int capacity, int most);
