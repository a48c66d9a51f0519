/* document.h: the small subset of Markdown that slides and longer texts are written in. */
#pragma once
#include "base/mem.h"

#include <stdbool.h>

enum block_kind { BLOCK_HEADING, BLOCK_PARAGRAPH, BLOCK_ITEM, BLOCK_TABLE, BLOCK_CODE };
enum alignment { ALIGN_UNSTATED, ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };
enum { MAX_TABLE_COLUMNS = 24 }; /* the last cell of a longer row holds the rest of the row */

struct block {
    enum block_kind kind;
    int level;  /* of a heading or a list's item, from 1 */
    int number; /* of an item in a numbered list; -1 for a bullet */
    /* A table's cells row by row, or the lines of code. Other blocks have one text. */
    const char **texts;
    int count;
    int columns;
    bool has_header;
    enum alignment *alignments; /* of a table's columns */
    struct block *next;
};

/* A zeroed document is empty. */
struct document {
    struct block *first;
    struct arena arena; /* it owns the blocks and their texts */
};

/* Replaces what `document` held. Any text is a document, so this cannot fail. Backquotes and
 * {values} stay in the blocks' texts as they were written. */
void document_parse(struct document *document, const char *text);
void document_free(struct document *document); /* leaves it empty */

/* A column that states no alignment goes to the right if it holds only numbers. */
enum alignment column_alignment(const struct block *table, int column);
