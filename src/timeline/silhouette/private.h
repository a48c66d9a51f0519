/* private.h: what silhouette.c has found out, for map.c to draw. */
#pragma once
#include "timeline/silhouette/size.h"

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
    bool whole_is_known; /* while the progress is partial, only the lens is still missing */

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
    struct estimate estimate;
    const struct profile *size; /* that rough count of the whole tree, once it is done */
    struct baseline *baseline;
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
/* The node whose profile stands for this block. Very narrow siblings share one, unless `exact`. */
struct stored_node *block_model(const struct silhouette *silhouette, const struct stored_node *node,
                                int fate, double width, bool exact);
/* Spreads a share of the interval from `left` over the curtain's columns that it covers. */
void silhouette_add_share(struct silhouette_map *map, int level, double left, double width,
                          int fate, double share);
/* Forks are evenly spaced if their number divides the columns, which is worth a quarter of them.
 * Returns that many of the `most` columns, or else `otherwise`. */
int silhouette_even_columns(int most, int forks, int otherwise);
bool silhouette_counts_exactly(const struct silhouette *silhouette, const struct stored_node *top);

/* stored.c */
void stored_forget_profile(struct silhouette *silhouette, struct profile **profile);
/* Forgets the children of the nodes that are no wider than `widest`. */
void stored_forget_below(struct silhouette *silhouette, struct stored_node *node, double width,
                         double widest);
void stored_note_facts(struct stored_node *node, const struct tree_node *facts);
void stored_walk_to(struct silhouette *silhouette, struct stored_node *node);
void stored_list_children(struct silhouette *silhouette, struct stored_node *node);
/* NULL if the node has no such child. The search usually takes them in order, so `hint` is tried
 * first. */
struct stored_node *stored_child(const struct stored_node *node, move_t move, uint64_t hint);
struct tree_node stored_facts(const struct stored_node *node);
/* Looks up the children that the search has tried by the step of `run`, which has entered the node.
 * Returns false if the time ran out first. */
bool stored_look_up_children(struct silhouette *silhouette, struct stored_node *node,
                             const struct run *run, double deadline);
int stored_fate(const struct silhouette *silhouette, const struct stored_node *node);

/* slots.c */
/* With an ordering on, the slots keep the order that the moves have without it. That is nearly
 * always the order of their codes, so it is enough to see which way they go at the root. */
int silhouette_order_of_slots(const struct run *run, int limit);
/* Levels get names if the leftmost and the rightmost path agree on them, as with "+A" and "-A". */
void silhouette_name_levels(struct silhouette *silhouette, const struct run *run);
