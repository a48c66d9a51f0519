/* links_window.h: picks the rows and columns of a linked matrix that matter most at one step. A
 * large matrix is nearly empty, so a block of adjacent rows and columns would show few nodes. */
#pragma once
#include "canvas/style.h"
#include "engine/dlx/view.h"

/* The style of the two nodes that the moved node points to. */
enum { NEIGHBOUR = INK_OTHER | ON_OTHER | BOLD };

/* A selection of rows, or of column headers. */
struct picked {
    int *items, count, room; /* in ascending order */
    int *place;              /* for each row or header, its index in `items`, or -1 */
};

struct window {
    const struct links *links;
    int node;   /* the node that this step is about, from dlx_node_at_hand() */
    int header; /* the header of the column that this step is about, or 0 */
    int row;    /* the row that is being taken or undone, or -1 */
    struct picked rows, headers;
};

bool uses_dancing_links(const struct setup *setup);

struct window window_on(const struct run *run, int rows, int columns, struct arena *arena);

/* For each header, whether its column is covered. For each row, whether it is on the path. */
bool *window_covered(const struct run *run, struct arena *arena);
bool *window_taken(const struct run *run, struct arena *arena);

/* The width of the longest row name. In a large matrix, only a sample of the rows is measured. */
int window_row_name_width(const struct run *run);
