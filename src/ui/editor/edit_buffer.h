/* edit_buffer.h: the text of a board while it is being edited, as lines or as a table of cells.
 *
 * The buffer knows no input format. A cell is a word, or one character of a row that is written
 * without spaces, such as a row of a maze. */
#pragma once
#include "base/text.h"

enum { MOST_UNDOS = 64 };

/* A zeroed buffer is empty. */
struct edit_buffer {
    struct buf text;
    size_t at;     /* the cursor, in bytes */
    bool by_cells; /* keys move between cells and overwrite them */
    bool typing;   /* the last key changed the text, so the next one joins the same undo step */
    bool holding;  /* a cell has been picked up, to swap with another */
    size_t held;
    unsigned version; /* counts changes to the text */
    struct version {
        char *text;
        size_t at;
    } undos[MOST_UNDOS];
    int undo_count;
};

void edit_buffer_free(struct edit_buffer *buffer);

/* These two accept any bytes, and can be undone. */
void edit_buffer_replace(struct edit_buffer *buffer, const char *bytes, size_t length);
void edit_buffer_insert(struct edit_buffer *buffer, const char *bytes, size_t length);
bool edit_buffer_undo(struct edit_buffer *buffer); /* false if there is nothing to undo */

void edit_buffer_key(struct edit_buffer *buffer, int key);
void edit_buffer_use_cells(struct edit_buffer *buffer, bool by_cells);
/* Moves the cursor. Lines and columns count from 1, as they do in an error message. */
void edit_buffer_go(struct edit_buffer *buffer, int line, int column);

struct span edit_buffer_line(const struct edit_buffer *buffer, size_t at); /* without its newline */
int edit_buffer_line_number(const struct edit_buffer *buffer, size_t at);  /* from 1 */
size_t edit_buffer_offset(const struct edit_buffer *buffer, int line, int column);
/* The cell at this offset. It is empty if that line has no cells. */
struct span edit_buffer_cell(const struct edit_buffer *buffer, size_t at);

/* Puts the cursor on the first cell of the first table, if the text has one. */
bool edit_buffer_find_table(struct edit_buffer *buffer);
/* The index of the cursor's cell, counted row by row, in a table of this shape. The table may also
 * be written on one line. Returns -1 if the cursor is in no such table. */
int edit_buffer_square(const struct edit_buffer *buffer, int rows, int columns);
/* Moves `by` cells along the cursor's line. If the line is too short, it only returns false. */
bool edit_buffer_skip_cells(struct edit_buffer *buffer, int by);
