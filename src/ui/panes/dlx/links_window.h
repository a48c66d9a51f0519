/* links_window.h: picks the rows and columns of a linked matrix that matter most at one step. A
 * large matrix is nearly empty, so a block of adjacent rows and columns would show few nodes. */
#pragma once
#include "engine/dlx/view.h"

/* A selection of rows, or of column headers. */
struct picked {
    int *items, count, room; /* in ascending order */
    int *place;              /* for each row or header, its index in `items`, or -1 */
};

struct window {
    const struct links *links;
    int node;   /* the node that this step is about, from dlx_node_at_hand() */
    int header; /* the header of the column that this step is about, or 0 */
    struct picked rows, headers;
};

bool uses_dancing_links(const struct setup *setup);

struct window window_on(const struct run *run, int rows, int columns, struct arena *arena);

/* For each header, whether its column is covered. For each row, whether it is on the path. */
bool *window_covered(const struct run *run, struct arena *arena);
bool *window_taken(const struct run *run, struct arena *arena);
