/* matrix.h: a matrix of 0s and 1s, as one would solve it on paper. Chosen rows are marked, a line
 * is drawn down each covered column, and a row that can no longer be chosen is struck out. */
#pragma once
#include "model/matrix.h"
#include "shapes/picture.h"

enum cover_fate {
    COVER_LIVE,
    COVER_TAKEN,
    COVER_STRUCK, /* it clashes with the row that was taken last */
    COVER_GONE,   /* it clashes with an earlier row, or a rule has banned it */
};

/* What is left of the matrix at one step. A row is removed as a whole, and not node by node. */
struct cover_view {
    const struct matrix *matrix;
    enum cover_fate *fate; /* of each row */
    int *clash;            /* for each row, the covered column that removed it, or -1 */
    int *size;             /* how many live rows each column has */
    bool *covered;         /* for each column */
    bool *blamed;          /* for each column: it is one of those that a backjump is due to */
    const int *original;   /* optional: for each row, the first row that is equal to it */
    int column;            /* the column that this step is about, or -1 */
    int moving;            /* the row whose node this step unlinked or relinked, or -1 */
};

/* Rows are named by the problem's `label`. Borrows `scene`. */
void picture_matrix(struct picture *picture, const struct scene *scene, struct cover_view view,
                    void (*name)(const struct context *ctx, int column, struct buf *out));

/* Draws a row without its 1s: the ground of `style`, a mark for its fate, its name, and the line
 * that strikes it out. */
void draw_matrix_row(struct area line, enum cover_fate fate, style_t style, const char *name);
style_t style_of_fate(enum cover_fate fate);
