/* chips.h: small labelled things in rows: pieces, items, cards, numbers. */
#pragma once
#include "shapes/picture.h"

struct chip {
    char text[40];
    style_t style;
};

struct chips {
    struct chip *items;
    int count;
    int text_width; /* of the widest text that any step will show; 1 unless set */
    int focus;      /* the chip to keep in view */
    bool flush;     /* texts are aligned on the left, and not centred */
};

struct chips *picture_chips(struct picture *picture, int count, int text_width);
void chips_set(struct chips *chips, int index, style_t style, const char *text);
