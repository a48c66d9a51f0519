/* cells.h: a board of squares, such as a chessboard, a sudoku or sliding tiles. */
#pragma once
#include "shapes/picture.h"

enum { FIGURE_LINES = 3, MOST_MASKS = 5 };

/* A piece, drawn with block characters. */
struct piece_figure {
    const char *large[FIGURE_LINES]; /* drawn behind the text of a large square */
    const char *small[2];            /* drawn in place of the text of a square two lines high */
};

struct square {
    char text[12];
    style_t style;
    unsigned pencil; /* candidate digits 1 to 9, as bits 0 to 8, which are drawn in place of text */
    bool shaded;     /* hatched all over, behind its text */
    char corner[4];  /* a small remark at the bottom right of a large square */
    const struct piece_figure *figure;
};

/* A row of bits beneath a board. Bit 0 stands under the first column. */
struct mask_row {
    const char *name; /* not copied */
    uint32_t bits;
    style_t style; /* of the ones; the name has its ink */
    bool hidden;   /* each bit is drawn as a question mark */
};

struct cells {
    int rows, columns;
    struct square *squares;
    int text_width;    /* of the widest text that any step will show; 1 unless set */
    int ruled;         /* lines are drawn round each block of this many squares; 0 for none */
    bool chequered;    /* squares with no background of their own are light and dark in turn */
    bool numbered;     /* rows and columns are numbered from 1 */
    int renumbered;    /* is added to those numbers */
    bool columns_only; /* the rows have no numbers */
    bool thumbnail;    /* stays small at every scale */
    bool blocky;       /* large squares draw their numbers and pieces out of blocks */
    bool figures;   /* every piece has a figure, so a thumbnail need only show where they stand */
    bool reflected; /* a mirror line takes the place of the row numbers */
    int focus_row, focus_column; /* kept in view; if unset, the square that this step changed */
    const char *heading;         /* a line above the board, or NULL; not copied */
    style_t heading_style;
    struct mask_row masks[MOST_MASKS];
    int mask_count;
};

struct cells *picture_cells(struct picture *picture, int rows, int columns);
struct cells *cells_of(const struct picture *picture); /* its first part, if that is cells */
struct square *cells_at(const struct cells *cells, int row, int column);
/* Squares off the board are ignored. */
void cells_set(struct cells *cells, int row, int column, style_t style, const char *text);
/* Adds a mask beneath the board. */
void cells_add_mask(struct cells *cells, struct mask_row mask);
/* Adds two more rows: the OR of the masks so far, and the bits that it leaves free. */
void cells_combine_masks(struct cells *cells, bool hidden);
/* Adds an aside with the board's mirror image, left for right, and returns it. */
struct cells *picture_mirror_image(struct picture *picture, const struct cells *cells);

/* The shape's `thumbnail`, in cells/thumbnail.c. */
struct size cells_thumbnail(const void *data, struct area area, style_t style);
