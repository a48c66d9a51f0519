/* links_window.h: the rows and columns of a linked matrix that matter most at one step.
 * A large matrix is nearly empty, so a plain window on it would show next to nothing. */
#pragma once
#include "engine/dlx/view.h"

/* Some of the rows, or of the headers. */
struct picked {
    int *items, count, room; /* ascending */
    int *place;              /* of each row or header among `items`, or -1 */
};

struct window {
    const struct links *links;
    int node;   /* that this step moved, or else the one that it takes or refuses; or LINKS_ROOT */
    int header; /* of the column at hand, or 0 */
    struct picked rows, headers;
};

bool dances(const struct setup *setup); /* under dancing links? */

struct window window_on(const struct run *run, int rows, int columns, struct arena *arena);

/* By header: whether its cover is in force. By row: whether it is on the present path. */
bool *window_covered(const struct run *run, struct arena *arena);
bool *window_taken(const struct run *run, struct arena *arena);
