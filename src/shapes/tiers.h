/* tiers.h: round things piled on a plate, seen from the side: a cake, a stack of pancakes. */
#pragma once
#include "shapes/picture.h"

struct tier {
    int radius, height;
    style_t style; /* INK_GHOST alone draws a faint tier, for one that is still to come */
    char text[32]; /* drawn beside the tier */
    style_t text_style;
};

struct tiers {
    struct tier *items; /* from the bottom up; those of height 0 are left out */
    int count;
    int widest;     /* the radius that the full width stands for, unless a tier is wider */
    int text_width; /* of the widest text that any step will show */
    int focus;      /* the tier to keep in view */
    bool iced;      /* drawn as a cake, which asks for enough room to show the heights */
    bool candle;
};

struct tiers *picture_tiers(struct picture *picture, int count, int widest, int text_width);
struct tier *tiers_set(struct tiers *tiers, int index, int radius, int height, style_t style,
                       const char *text);
