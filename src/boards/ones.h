/* ones.h: a matrix of 0s and 1s, with named rows and columns, and each column's size beneath. */
#ifndef ONES_H
#define ONES_H
#include "boards/picture.h"
#include "search/cover.h"

/* Rows are named by the problem's `label`. Borrows `scene`. */
void picture_ones(struct picture *picture, const struct scene *scene,
                  void (*name)(const struct context *ctx, int column, struct buf *out));
#endif
