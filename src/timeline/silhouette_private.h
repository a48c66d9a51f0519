/* silhouette_private.h: what silhouette.c has found out, for silhouette_map.c to draw. */
#pragma once
#include "timeline/silhouette.h"

/* The unpruned tree is never enumerated. Its nodes are stored down to where they are narrower than
 * 1/BLOCKS of the picture, and along the path to the present node. A stored node whose children are
 * not drawn one by one is a block, and a profile stands for its subtree. */
enum { BLOCKS = 256, NAMED_LEVELS = 26 };

struct stored_node {
    struct stored_node *parent, *children; /* the children are in the search's order */
    move_t move;
    int depth;
    int count; /* of its children; -1 until they are listed */
    int slot;  /* its place among its siblings, from the left */

    /* What the search does with it, as far as that has been looked up. These are facts about the
     * whole run, so a picture must compare them with its own step. */
    uint64_t step, end, solutions; /* as in struct tree_node */
    uint64_t index;                /* among the children that the search tries */
    uint64_t looked_up, tried;     /* of its own children; `tried` may be UNCOUNTED */
    int rule;

    struct profile *whole;    /* of its unpruned subtree alone */
    struct profile *searched; /* of that subtree once the search has left it */
};

struct silhouette {
    struct timeline *timeline;
    struct tree *tree;
    struct run *now; /* the step to be shown */
    enum silhouette_progress progress;

    /* The rest belongs to one round. */
    uint64_t round;
    int limit;
    struct tally before; /* the counts just before its root was entered */
    struct stored_node root, *lens;
    size_t bytes;
    bool strange; /* the search has tried a move that the unpruned tree lacks */
    int order;    /* 1 or -1 if the slots follow the moves' codes, up or down; otherwise 0 */
    struct walker *walker;
    struct stored_node *at; /* where the walker stands */
    struct survey survey;   /* of the subtree there, if one is under way */
    struct profile **surveyed;
    struct profile *size; /* a rough count of the whole tree */
    struct levels levels;
    char level_names[NAMED_LEVELS]; /* a capital letter for each depth from 1, or 0 */
    bool few_nodes;                 /* the search enters so few nodes that they are all stored */
    double seconds_counting;        /* spent so far on an exact count */
    bool counts_all;                /* every block is counted exactly */
};

/* The fate of each of a node's children at the silhouette's step. `fate` is the node's own. */
void fates_of_children(const struct silhouette *silhouette, const struct stored_node *node,
                       int fate, uint8_t *fates);
int fate_of_root(const struct silhouette *silhouette);
bool node_is_open(const struct silhouette *silhouette, const struct stored_node *node);

/* How a node of this width, as a share of the picture, is drawn. `exact` says that the picture must
 * count every node. */
enum node_role { NODE_NEGLIGIBLE, NODE_BLOCK, NODE_PARENT };
enum node_role node_role(const struct silhouette *silhouette, const struct stored_node *node,
                         int fate, double width, bool exact);
/* Spreads a share of the interval from `left` over the curtain's columns that it covers. */
void silhouette_add_share(struct silhouette_map *map, int level, double left, double width,
                          int fate, double share);
/* Forks are evenly spaced if their number divides the columns, which is worth a quarter of them.
 * Returns that many of the `most` columns, or else `otherwise`. */
int silhouette_even_columns(int most, int forks, int otherwise);
bool silhouette_counts_exactly(const struct silhouette *silhouette, const struct stored_node *top);
