/* links.h: a matrix as four-way linked lists, after Knuth's "Dancing Links" (2000).
 *
 * Node 0 is the root, node c + 1 heads column c, and the 1s follow, row by row. A node that is
 * unlinked keeps its own pointers, so relinking in exactly the reverse order restores everything.
 *
 * To cover a column, its header leaves the root's ring. Then, for an exact cover, each of its rows
 * leaves every other column. For a repeated cover the column just leaves each of its rows. */
#pragma once
#include "model/matrix.h"

enum { LINKS_ROOT = 0, LINKS_END = -1 };

struct links {
    const struct matrix *matrix;
    bool repeated;
    int count, longest; /* nodes; and the most in one row */
    struct link {
        int up, down;
    } * node;
    /* A cover reads only `node` and `seat`, which are kept small so that they stay in the cache. */
    struct seat {
        uint16_t head, after, length; /* its header; the nodes after it in its row; and in all */
    } * seat;
    int *left, *right, *row; /* by node */
    int *size, *struck;      /* by header; `struck` is scratch for links_estimate() */
    int *banned;             /* by row: 0, or the number that it was banned under */
};

size_t links_bytes(const struct matrix *matrix);
struct links *links_new(const struct matrix *matrix, bool repeated); /* one block, for free() */
struct links *links_copy(const struct links *links);
void links_reset(struct links *links);

/* A cover is named by its anchor: the node, in the column, of the row that is being taken, or else
 * the header. These two do all of one, and return how many nodes that moved. */
int links_cover(struct links *links, int anchor);
int links_uncover(struct links *links, int anchor);

/* The same, a node at a time. A cover begins with the header; these give the node that it unlinks
 * after or before `x`, or LINKS_END. The node before the header is the last one. */
int links_after(const struct links *links, int anchor, int x);
int links_before(const struct links *links, int anchor, int x);
void links_unlink(struct links *links, int x);
void links_relink(struct links *links, int x);

static inline bool links_is_header(const struct links *links, int x)
{
    return x <= links->matrix->columns;
}

/* Whether this node leaves its row, not its column. */
static inline bool links_sideways(const struct links *links, int x)
{
    return links->repeated || links_is_header(links, x);
}

/* Where a node's own pointers lead, in the list that it leaves. */
static inline void links_neighbours(const struct links *links, int x, int *before, int *after)
{
    *before = links_sideways(links, x) ? links->left[x] : links->node[x].up;
    *after = links_sideways(links, x) ? links->right[x] : links->node[x].down;
}

/* The node for a row's 1 number `index`. */
static inline int links_node(const struct links *links, int row, int index)
{
    return 1 + links->matrix->columns + links->matrix->row[row].first + index;
}

/* The first header with the least size. */
int links_fewest(const struct links *links);

/* For a repeated cover. A banned row stays linked, but no longer counts in any column's size. */
void links_ban(struct links *links, int row, int number); /* number 0 lifts the ban */
/* The rows still needed once the row of node `taken` is in (the root: none). It picks columns of
 * which no row covers two; `picked`, if not NULL, gets their headers. */
int links_estimate(struct links *links, int taken, int *picked);
