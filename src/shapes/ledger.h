/* ledger.h: a calculation in columns, with a heading at the start of each row. */
#pragma once
#include "shapes/chips.h"

enum { LEDGER_ROWS = 5 };

struct ledger {
    int rows, columns;
    const char *heads[LEDGER_ROWS]; /* not copied */
    struct chip *figures;
    int text_width; /* of the widest text that any step will show */
    int focus;      /* the column to keep in view */
};

struct ledger *picture_ledger(struct picture *picture, int rows, int columns);
void ledger_set(struct ledger *ledger, int row, int column, style_t style, const char *text);
