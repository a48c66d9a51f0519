/* silhouette.h: the unpruned tree of a search, and what the search has made of it so far.
 *
 * The unpruned tree is the one that the search would walk if no rule cut anything. Its root owns
 * the interval [0, 1), and each node shares its interval equally among its moves, so a node's place
 * follows from its path alone. Orderings, mistakes and the rules that `reshape` the tree stay as
 * the user set them, and the counts say how far that makes it differ from the tree with all rules
 * off. A search with rounds has one such tree for each round. */
#pragma once
#include "timeline/silhouette/profile.h"
#include "timeline/tree.h"

struct silhouette;

bool silhouette_possible(const struct setup *setup);
struct silhouette *silhouette_new(struct timeline *timeline, struct tree *tree); /* borrows both */
void silhouette_free(struct silhouette *silhouette);

/* Sets the step to be shown. `run` is a run of the timeline. */
void silhouette_aim(struct silhouette *silhouette, const struct run *run);
/* Works towards the picture of that step, for about this long. A rough picture comes first, and
 * then exact counts if they can be had in a second or two. */
enum silhouette_progress { SILHOUETTE_PARTIAL, SILHOUETTE_ROUGH, SILHOUETTE_DONE };
enum silhouette_progress silhouette_work(struct silhouette *silhouette, double seconds);
enum silhouette_progress silhouette_progress(const struct silhouette *silhouette);

/* A node that is at least a column wide. */
struct silhouette_fork {
    double left, width; /* in columns */
    int parent;         /* an index, or -1 */
    int depth, fate;
    bool on_path;  /* the search stands in it or below it, or this step has cut it */
    bool cut_here; /* it is the top of what a rule cut away */
    bool is_leaf;
    int forks;     /* how many of its children are forks: all or none */
    uint64_t step; /* that entered or cut it, or 0 */
    double nodes;  /* in its unpruned subtree */
};

/* A node that the search has entered. A map lists them all if the whole search has only a few. */
struct silhouette_mark {
    double middle; /* in columns */
    int depth;
    bool on_path, solved;
    uint64_t step; /* that entered it */
};
enum { MOST_MARKS = 48 };

/* The nodes of a tree or a subtree, by their fates. */
struct silhouette_counts {
    bool exact;   /* they were all counted, and no mistake is on */
    bool pending; /* only the total and the searched nodes are known yet; the others are 0 */
    double total, nodes[FATES];
    double copies; /* only meet in the middle has these; see halves.h */

    /* `total` is the size of the tree that is drawn, and `whole` is that of the tree with all rules
     * off. The difference is shared among the rules that reshape the tree. A share is negative if
     * its rule makes the tree larger. `whole` is 0 for a subtree, and until it is known. */
    double whole, reshaped[MAX_RULES];
    bool whole_is_exact;
};

/* The picture of one subtree at one step, in some number of columns. */
struct silhouette_map {
    int columns;
    int top, bottom; /* the depths of its root and of its deepest level */
    struct levels levels;
    struct silhouette_fork *forks; /* a parent comes before its children */
    int fork_count;
    struct silhouette_mark marks[MOST_MARKS];
    int mark_count;
    /* The narrower nodes merge into a curtain. For each level and column, these are the shares of
     * the column that have each fate. */
    float (*curtain)[FATES];
    bool *solutions;             /* for each column */
    int path_column, path_depth; /* of the node that this step is about; the depth is -1 if none */
    double magnification;

    struct silhouette_counts counts;
    struct profile_level *level_nodes; /* only if the counts are exact */
    int round;                         /* the limit of the round on show */
    struct timeline *timeline;         /* that the forks' steps belong to, or NULL */
};

/* The size of the whole tree, roughly; 0 until that is known. */
double silhouette_size(const struct silhouette *silhouette);
/* Whether the tree ends by itself. If not, it is cut off at the depth limit of the round. */
bool silhouette_ends(const struct silhouette *silhouette);
/* What all the moves that lead to this depth are about, if that is a letter such as an item's;
 * otherwise 0. */
char silhouette_level_name(const struct silhouette *silhouette, int depth);
/* Lays out what is known so far, of the whole tree or of a subtree around the present node, in at
 * most `room` columns. The map lives in `arena`. Returns NULL if nothing is known yet. */
struct silhouette_map *silhouette_map(const struct silhouette *silhouette, bool lens, int room,
                                      struct arena *arena);
/* The step that entered or cut the node at the fraction `x` of such a map, and at `depth` or where
 * the nodes get narrower than `width`. If the search never gets there, the step of an ancestor. */
uint64_t silhouette_step_at(struct silhouette *silhouette, bool lens, double x, int depth,
                            double width);
