/* cover.h: queens as an exact cover. A row of the matrix is a square. It covers its rank (R)
 * and its file (F), each exactly once, and its two diagonals (A and B), each at most once. */
#pragma once
#include "model/matrix.h"
#include "shapes/cells.h"

enum { QUEENS_MOST = 32 };

/* The head of the instance. */
struct queens_cover {
    const struct matrix *matrix; /* NULL under other algorithms */
    int n;
};

void queens_cover_build(struct queens_cover *cover, int n, bool primary_diagonals,
                        struct arena *arena);
const struct matrix *queens_cover_matrix(const struct context *ctx);
void queens_cover_name(const struct context *ctx, int column, struct buf *out);
void queens_cover_meaning(const struct context *ctx, int column, struct buf *out);
/* Marks the line of squares that the column at hand stands for, and the square that is moving. */
void queens_cover_mark(const struct scene *scene, struct cells *cells);
