/* bars.h: containers that fill up from the left: sticks, a knapsack, a budget. */
#pragma once
#include "shapes/picture.h"

struct bars {
    int count;       /* of bars */
    double capacity; /* of each; what goes past it is drawn sticking out */
    double widest;   /* the length that the full width stands for; `capacity` unless set */
    int rows;        /* the room to ask for, in bars; `count` unless set */
    int focus;       /* the bar to keep in view */
    bool bare;       /* no figures beside the bars */
    bool hurdle;     /* `capacity` is a mark to beat, so it shows through whatever passes it */
    struct segment *first, **last;
    struct arena *arena;
};

struct bars *picture_bars(struct picture *picture, int count, double capacity);
/* Appends to bar number `bar`. The text is copied. */
void bars_add(struct bars *bars, int bar, double length, style_t style, const char *text);
