/* binary.h: a calculation on bit masks. Each row shows a name, the bits and their value. */
#pragma once
#include "shapes/picture.h"

enum { BINARY_ROWS = 8 };

struct binary_row {
    const char *name; /* not copied */
    uint32_t bits;
    uint32_t marked; /* the bits that this row is about */
    style_t style;   /* of the marked bits */
    bool blank;      /* not worked out yet: only its name is shown */
};

struct binary {
    int width; /* in bits */
    int count;
    struct binary_row rows[BINARY_ROWS];
};

struct binary *picture_binary(struct picture *picture, int width);
void binary_add(struct binary *binary, struct binary_row row);
