/* matrix.h: a matrix of 0s and 1s, with named rows and columns, and each column's size beneath. */
#pragma once
#include "problems/shared/cover.h"
#include "shapes/picture.h"

/* Rows are named by the problem's `label`. Borrows `scene`. */
void picture_matrix(struct picture *picture, const struct scene *scene,
                    void (*name)(const struct context *ctx, int column, struct buf *out));
