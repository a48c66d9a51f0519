/* view.h: a run of the dancing-links engine, for panes to read. The engine does exact cover, and
 * repeated cover by IDA*.
 *
 * Each node of the search tree takes one row. Its steps are: ENTER; a cover of each of the row's
 * columns; BRANCH and a cover of the column to branch on; the children; the same covers undone;
 * BACK. A cover is a COVER step, which unlinks the header, and an UNLINK for each node. Undoing it
 * is a RELINK for each node and then an UNCOVER. */
#pragma once
#include "engine/run.h"
#include "model/dlx_model.h"

enum { LINKS_ROOT = 0, LINKS_END = -1 };

/* A matrix as four-way linked lists, after Knuth's "Dancing Links" (2000).
 *
 * Node 0 is the root, node c + 1 is column c's header, and the 1s follow, row by row. An unlinked
 * node keeps its own pointers, so relinking in exactly the reverse order restores the lists.
 *
 * To cover a column, its header is unlinked from the root's list. In an exact cover, each of its
 * rows is then unlinked from every other column. In a repeated cover, the column's own nodes are
 * unlinked from their rows instead. */
struct links {
    const struct matrix *matrix;
    bool repeated;
    int count, longest; /* the number of nodes, and the most in one row */
    struct vertical_links {
        int up, down;
    } * node;
    /* Each node's header, how many nodes follow it in its row, and that row's length. A cover reads
     * only `node` and `seat`, which are kept small so that they stay in the cache. */
    struct seat {
        uint16_t head, after, length;
    } * seat;
    int *left, *right, *row; /* indexed by node */
    int *size, *marked;      /* indexed by header; `marked` is scratch space */
    int *banned;             /* indexed by row: 0, or 1 + the depth that banned it */
};

/* A cover is identified by its anchor: the column's node in the row being taken, or else its
 * header. A cover unlinks the header first. links_after() returns the node that it unlinks after
 * `x`, or LINKS_END. links_before() returns the one before `x`, or for the header, the last one. */
int links_after(const struct links *links, int anchor, int x);
int links_before(const struct links *links, int anchor, int x);

static inline bool links_is_header(const struct links *links, int x)
{
    return x <= links->matrix->columns;
}

/* Returns true if the node is unlinked from its left-right list, not its up-down list. */
static inline bool links_sideways(const struct links *links, int x)
{
    return links->repeated || links_is_header(links, x);
}

/* Gives the two nodes that `x` points to, in the list from which it is unlinked. */
static inline void links_neighbours(const struct links *links, int x, int *before, int *after)
{
    *before = links_sideways(links, x) ? links->left[x] : links->node[x].up;
    *after = links_sideways(links, x) ? links->right[x] : links->node[x].down;
}

/* Returns the node of the 1 at position `index` in a row. */
static inline int links_node(const struct links *links, int row, int index)
{
    return 1 + links->matrix->columns + links->matrix->row[row].first + index;
}

enum dlx_stage {
    DLX_TAKING,  /* covering the columns of the row just taken */
    DLX_CHOSEN,  /* the column to branch on is chosen, and not yet covered */
    DLX_TRYING,  /* trying that column's rows */
    DLX_CLOSING, /* uncovering it */
    DLX_LEAVING, /* uncovering the row's columns */
    DLX_OVER,
};

struct dlx_frame {
    uint64_t start, tried;
    int taken;  /* a node of the row that led here; for a root, LINKS_ROOT */
    int column; /* the header of the column to branch on; 0 until it is chosen */
    int cursor; /* the node of that column whose row was tried last */
    int base;   /* how many covers were made before this node */
    int h;
    /* For `jump_rule`; see backjump.c. */
    int first_blamed; /* where this node's columns begin in `blamed` */
    bool unrefuted;   /* its subtree has a solution, or a part that was skipped */
    bool jumping;     /* it is known to fail, so its other rows are cut */
};

/* The links are too large to copy for each checkpoint. So a run keeps only its choices (`frames`
 * and `covers`), which decide the links completely, and all its clones share one set of links. Each
 * change to the links gives them a new version number. A run whose own version differs knows that
 * another clone has moved them. It then resets them and makes its covers again (store.c). */
struct dlx {
    struct run run;
    const struct dlx_model *model;
    uint64_t version;  /* the version of the shared links that matches this run */
    struct links *own; /* a private copy under `order_mistake`, which prevents rebuilding */
    enum dlx_stage stage;

    struct dlx_frame *frames;
    move_t *path;
    int *covers, cover_count;  /* the anchors of the covers in force, oldest first */
    int *blamed, blamed_count; /* the headers of the columns that are to blame for failures */
    size_t frame_room, path_room, cover_room, blamed_room;

    int next_node; /* the newest cover's next node to move, or LINKS_END if none is left */
    bool undoing;
    int moved;      /* the node that the last step unlinked or relinked */
    int anchor;     /* the anchor of that node's cover */
    int moves_left; /* if a cover moves more nodes than this, the links are broken */

    int h; /* the heuristic after the row that was tried last */
    int next_limit;
    bool at_limit;
};

/* Returns the links as they are at this step. They are valid until any clone of the run is used. */
const struct links *dlx_links(const struct run *run);

/* Writes a header's column name, or any other node's number. */
void dlx_name(const struct run *run, int x, struct buf *out);
/* Writes the same with the kind of node before it, as in "header D" or "node 21". */
void dlx_full_name(const struct run *run, int x, struct buf *out);
void dlx_row_name(const struct run *run, int row, struct buf *out);
/* Returns the header of the column that this step is about, or 0 if there is none. */
int dlx_column_at_hand(const struct run *run);
/* Returns the node that this step moved, or whose row it takes, cuts or leaves; else the root. */
int dlx_node_at_hand(const struct run *run);
/* Returns the row that is being taken, cut or undone. While a column is chosen and covered, that is
 * the first row that it will try, and while it is uncovered, the last. Returns -1 if there is none.
 */
int dlx_row_at_hand(const struct run *run);
/* Returns true if this step unlinked or relinked the node `moved`. */
bool dlx_danced(const struct run *run);
bool dlx_relinked(const struct run *run); /* it relinked that node */
