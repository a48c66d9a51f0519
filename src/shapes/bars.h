/* bars.h: containers that fill up from the left: sticks, a knapsack, a budget. */
#pragma once
#include "shapes/picture.h"

struct bars {
    int count;
    double capacity; /* of each bar; anything longer is drawn sticking out */
    double widest;   /* the length that the full width stands for; `capacity` unless set */
    int rows;        /* how many bars to ask room for; `count` unless set */
    int focus;       /* the bar to keep in view */
    bool bare;       /* no numbers are shown beside the bars */
    bool lettered;   /* the bars are named A, B, C and so on */
    struct segment *first, **last;
    struct arena *arena;
};

struct bars *picture_bars(struct picture *picture, int count, double capacity);
/* Appends a segment to bar number `bar`. The text is copied. */
void bars_add(struct bars *bars, int bar, double length, style_t style, const char *text);
