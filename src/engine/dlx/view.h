/* view.h: a run of the dancing-links engine, for panes to read. The engine does exact cover, and
 * repeated cover by IDA*.
 *
 * A node of the tree is a row taken. Its steps are ENTER; a cover for each of the row's columns;
 * BRANCH and a cover of the column to branch on; the children; the same covers undone; BACK.
 * A cover is COVER, which unlinks the header, and an UNLINK for each node. Undone, it is a RELINK
 * for each node and then UNCOVER. */
#pragma once
#include "engine/run.h"
#include "model/dlx_model.h"

enum { LINKS_ROOT = 0, LINKS_END = -1 };

/* A matrix as four-way linked lists, after Knuth's "Dancing Links" (2000).
 *
 * Node 0 is the root, node c + 1 heads column c, and the 1s follow, row by row. A node that is
 * unlinked keeps its own pointers, so relinking in exactly the reverse order restores everything.
 *
 * To cover a column, its header leaves the root's ring. Then, for an exact cover, each of its rows
 * leaves every other column. For a repeated cover the column just leaves each of its rows. */
struct links {
    const struct matrix *matrix;
    bool repeated;
    int count, longest; /* nodes; and the most in one row */
    struct vertical_links {
        int up, down;
    } * node;
    /* A cover reads only `node` and `seat`, which are kept small so that they stay in the cache. */
    struct seat {
        uint16_t head, after, length; /* its header; the nodes after it in its row; and in all */
    } * seat;
    int *left, *right, *row; /* by node */
    int *size, *struck;      /* by header; `struck` is scratch for links_heuristic() */
    int *banned;             /* by row: 0, or the number that it was banned under */
};

/* A cover is named by its anchor: the node, in the column, of the row that is being taken, or else
 * the header. It begins with the header; these give the node that it unlinks after or before `x`,
 * or LINKS_END. The node before the header is the last one. */
int links_after(const struct links *links, int anchor, int x);
int links_before(const struct links *links, int anchor, int x);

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
    int taken;  /* the node of the row that led here; for a root, LINKS_ROOT */
    int column; /* the header branched on; 0 until it is chosen */
    int cursor; /* the node in it that was tried last */
    int base;   /* how many covers were made before this node */
    int h;
};

/* A checkpoint holds only the choices made. The clones of a run share one set of links, which is
 * rebuilt from the choices whenever another clone has moved it. */
struct dlx {
    struct run run;
    const struct dlx_model *model;
    uint64_t stamp;    /* of the shared links, when they last stood as this run has them */
    struct links *own; /* under a mistake the links cannot be rebuilt, so each clone has its own */
    enum dlx_stage stage;

    struct dlx_frame *frames;
    move_t *path;
    int *covers, cover_count; /* the anchors of the covers in force, oldest first */
    size_t frame_room, path_room, cover_room;

    int due; /* the next node of the newest cover to move, or LINKS_END if it is whole */
    bool undoing;
    int moved;    /* the node that the last step unlinked or relinked */
    int anchor;   /* ... and the cover that it belongs to */
    int patience; /* steps that this cover may yet take, before its links count as tangled */

    int h; /* of the row tried last */
    int next_limit;
    bool at_limit;
};

/* The links as they stand at this step; valid until any clone of the run is used. */
const struct links *dlx_links(const struct run *run);

/* A header's name, or any other node's number. */
void dlx_name(const struct run *run, int x, struct buf *out);
void dlx_row_name(const struct run *run, int row, struct buf *out);
/* The header of the column that this step is about; 0 if there is none. */
int dlx_column_at_hand(const struct run *run);
/* The node that this step moved, or whose row it takes, refuses or drops; otherwise the root. */
int dlx_node_at_hand(const struct run *run);
/* Whether this step unlinked or relinked the node `moved`. */
bool dlx_danced(const struct run *run);
