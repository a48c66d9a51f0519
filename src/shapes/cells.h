/* cells.h: a board of squares, such as a chessboard, a sudoku or sliding tiles. */
#pragma once
#include "shapes/picture.h"

enum { FIGURE_LINES = 3 };

struct square {
    char text[12];
    style_t style;
    unsigned pencil; /* candidate digits 1 to 9, as bits 0 to 8; only a large square shows them */
    bool shaded;     /* hatched all over, behind its text */
    char corner[4];  /* a small remark at the bottom right of a large square */
    const char *const *figure; /* FIGURE_LINES lines, drawn behind the text of a large square */
};

struct cells {
    int rows, columns;
    struct square *squares;
    int text_width; /* of the widest text that any step will show; 1 unless set */
    int ruled;      /* lines are drawn round each block of this many squares; 0 for none */
    bool chequered; /* squares with no background of their own are light and dark in turn */
    bool numbered;  /* rows and columns are numbered from 1 */
    bool thumbnail; /* stays small at every scale */
    bool blocky;    /* large squares draw their numbers and pieces out of blocks */
    int focus_row, focus_column; /* kept in view; if unset, the square that this step changed */
};

struct cells *picture_cells(struct picture *picture, int rows, int columns);
struct cells *cells_of(const struct picture *picture); /* its first part, if that is cells */
struct square *cells_at(const struct cells *cells, int row, int column);
/* Squares off the board are ignored. */
void cells_set(struct cells *cells, int row, int column, style_t style, const char *text);
