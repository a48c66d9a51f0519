/* matrix.h: a matrix of 0s and 1s, with named rows and columns, and each column's size beneath. */
#pragma once
#include "model/matrix.h"
#include "shapes/picture.h"

/* What is left of the matrix at one step. A row is removed as a whole, and not node by node. */
struct cover_view {
    const struct matrix *matrix;
    enum cover_fate { COVER_LIVE, COVER_TAKEN, COVER_GONE } * fate; /* of each row */
    int *size;     /* how many live rows each column has */
    bool *covered; /* for each column */
    int column;    /* the column that this step is about, or -1 */
    int moving;    /* the row whose node this step unlinked or relinked, or -1 */
};

/* Rows are named by the problem's `label`. Borrows `scene`. */
void picture_matrix(struct picture *picture, const struct scene *scene, struct cover_view view,
                    void (*name)(const struct context *ctx, int column, struct buf *out));
