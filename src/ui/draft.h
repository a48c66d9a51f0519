/* draft.h: the text of a board while it is being edited, as lines or as a table of cells.
 *
 * It knows no format. A cell is a word, or one character of a row that is written without spaces,
 * such as a row of a maze. */
#ifndef DRAFT_H
#define DRAFT_H
#include "base/text.h"

enum { DRAFT_UNDOS = 64 };

/* A zeroed draft is empty. */
struct draft {
    struct buf text;
    size_t at;     /* the cursor, in bytes */
    bool by_cells; /* keys move between cells and overwrite them */
    bool typing;   /* the last key wrote, so the next one goes on with the same change */
    bool holding;  /* a cell has been picked up, to swap with another */
    size_t held;
    unsigned version; /* counts changes to the text */
    struct version {
        char *text;
        size_t at;
    } undos[DRAFT_UNDOS];
    int undo_count;
};

void draft_free(struct draft *draft);

/* Both take any bytes, and can be undone. */
void draft_replace(struct draft *draft, const char *bytes, size_t length);
void draft_insert(struct draft *draft, const char *bytes, size_t length);
bool draft_undo(struct draft *draft); /* false if there is nothing to undo */

void draft_key(struct draft *draft, int key);
void draft_use_cells(struct draft *draft, bool by_cells);
void draft_go(struct draft *draft, int line, int column); /* as an error counts them, from 1 */

struct span draft_line(const struct draft *draft, size_t at); /* without its newline */
int draft_line_number(const struct draft *draft, size_t at);  /* from 1 */
size_t draft_offset(const struct draft *draft, int line, int column);
struct span draft_cell(const struct draft *draft, size_t at); /* empty on a line that has none */

/* Puts the cursor on the first cell of the first table, if the text has one. */
bool draft_find_table(struct draft *draft);
/* The cursor's place, row by row, in a table of this shape: either that many lines of that many
 * cells, or all of them on one line. -1 if it is in no such table. */
int draft_square(const struct draft *draft, int rows, int columns);
/* Moves this many cells along the cursor's line. False, without moving, if the line is too short.
 */
bool draft_skip_cells(struct draft *draft, int by);
#endif
