/* wires.h: posts in a row, with wires that loop over and under the row to join pairs of them. */
#pragma once
#include "shapes/chips.h"

enum { MAX_POSTS = 32, MAX_WIRES = 48 };

struct wires {
    int count;
    struct chip posts[MAX_POSTS]; /* two cells of text at most */
    int wire_count;
    struct wire {
        int left, right;
        style_t style;
    } wires[MAX_WIRES];
};

struct wires *picture_wires(struct picture *picture, int count);
void wires_post(struct wires *wires, int at, style_t style, const char *text);
/* A post has room for three wires. Later wires are drawn over earlier ones. */
void wires_join(struct wires *wires, int a, int b, style_t style);
