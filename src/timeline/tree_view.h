/* tree_view.h: the part of a search tree that is in view. A search tree can have billions of nodes,
 * so a view holds only the path to the present node, a window of children under each node of that
 * path, and as many other subtrees as its user has room for. Every picture of a tree, and the DOT
 * export, is drawn from a view. A source supplies the nodes of one kind of run.
 *
 * In a long run, to find one node can take a replay of some milliseconds. A view for the screen
 * therefore has a budget of time for replays. Once that is spent, it leaves out the nodes that
 * would need another, and reports that it is unfinished. The nodes that were found are kept, so
 * each new view of the same step gets further, and the finished view depends on the step alone. */
#pragma once
#include "base/messages.h"
#include "timeline/changes.h"

/* The children of one node that a source can list. They are numbered from `first` up to `end`. */
struct tree_children {
    uint64_t first, end;
    uint64_t latest; /* one past the child on the path, or past the child that was tried last */
    bool has_more;   /* there are others after `end`, but their number is not known */
    int most_shown;  /* the most that should be in view at once; 0 leaves that to the view */
};

/* The head of each source's own struct. */
struct tree_source {
    int top;         /* the depth of the imagined parent of the roots */
    int bottom;      /* the deepest level that must be in view */
    uint64_t marked; /* the id of the node that this step refers back to, or 0 */
    bool is_large;   /* the tree on show is not worth trying to gather in full */
    bool browsing;   /* the focus is the user's cursor, so its subtree is not opened for it */
    /* The node at this depth on the path to the focus. */
    struct tree_node (*along)(struct tree_source *source, int depth);
    /* Also brings `parent->children` up to date. */
    struct tree_children (*children)(struct tree_source *source, struct tree_node *parent);
    /* `parent` is the node that was last given to children(). */
    struct tree_node (*child)(struct tree_source *source, const struct tree_node *parent,
                              uint64_t index);
    /* These two are NULL if the source never replays. */
    const struct tree *replayed; /* the tree whose replays find the nodes */
    bool (*knows_child)(struct tree_source *source, const struct tree_node *parent, uint64_t index);
};

/* tree_source_*.c. Each source lives in `arena`. */

/* A depth-first search's tree at the player's step. The focus is where `run` stands, which may be
 * an earlier step. With `untried`, the open nodes also list the moves that they have still to try.
 */
struct tree_source *tree_source_walked(const struct player *player, const struct run *run,
                                       bool untried, struct arena *arena);
/* One side of a frontier search; NULL if that side has no node yet. A node is labelled with its
 * state's name, or with its move if the name is wider than `widest_name`.
 *
 * The engine does not keep the children that it refuses. If `origin` is NULL, the tree has only the
 * one refused at this step. Otherwise the run is replayed from `origin` for its first `most` pushes
 * and cuts, and the tree lists just those. */
struct tree_source *tree_source_frontier(const struct run *run, int side, int widest_name,
                                         const struct run *origin, int most, struct arena *arena);
/* The tree of a recorded queue, around the node that was popped last. NULL before the first pop. */
struct tree_source *tree_source_trace(const struct run *run, struct arena *arena);
/* The tree of a user's queue, around this step's node. NULL if the step has none. */
struct tree_source *tree_source_program(const struct run *run, struct arena *arena);

enum { MAX_FOLDS = 64, MAX_LEVELS = 64 };
/* A tree that took more steps than this is never gathered in full. */
enum { SMALL_TREE_STEPS = 3000 };

/* The subtrees that the user has opened or shut. */
struct folds {
    struct fold {
        uint64_t id;
        bool open;
    } at[MAX_FOLDS];
    int count;
};
const struct fold *folds_find(const struct folds *folds, uint64_t id); /* or else NULL */
void folds_set(struct folds *folds, uint64_t id, bool open);

struct tree_view_node {
    struct tree_node node;
    bool is_stub; /* it stands for children that are left out, and has only a depth and a label */
    bool tried;   /* tree_view_fill() has tried to unfold it */
    int parent, first, count;       /* indices into the view; `count` is 0 while it is folded */
    struct counterpart counterpart; /* the same node in the run `before` */
    uint64_t serial;                /* no other node that this view has held has the same */
    int place;                      /* free for a layout to use, as a column or a row */
};

/* Set the first group of fields, and call tree_view_start() or tree_view_gather(). */
struct tree_view {
    struct tree_source *source;
    int room;                    /* the most nodes */
    int levels, siblings;        /* the most rows, and the most children in a window */
    const struct folds *folds;   /* optional */
    const struct player *before; /* optional: the run to compare with */
    bool *unfinished; /* set to true if the budget runs out; NULL if there is to be no budget */

    /* Node 0 is the parent of the top row, and is not drawn. Adding a node may move them all. */
    struct tree_view_node *at;
    int count, allocated;
    struct arena *arena;
    uint64_t serials;
    double replay_limit; /* the budget is spent once the trees' replays have taken this long */
    bool lacks_nodes;    /* the budget has made it leave some out */
};

/* Holds only node 0, which is the node at `depth` on the path. */
void tree_view_start(struct tree_view *view, int depth, struct arena *arena);
/* Adds the children from `first` up to `end` of the node that was last given to the source's
 * children(). The caller makes sure that they have room. */
void tree_view_add_children(struct tree_view *view, int parent, uint64_t first, uint64_t end);

/* Holds the last `levels` nodes of the path, their children, the way to the marked node, and
 * whatever the user has opened. */
void tree_view_gather(struct tree_view *view, struct arena *arena);
/* Holds every node, apart from the earlier iterations' and those that the user has folded away.
 * Returns false if they are too many, or as soon as one level has more than `widest`. */
bool tree_view_gather_all(struct tree_view *view, int widest, struct arena *arena);
/* Unfolds other subtrees, for as long as `fits` agrees. It starts with the marked node's. Next is
 * the one that the search left last, or the highest if the search is over or leaves no subtrees. */
void tree_view_fill(struct tree_view *view, bool (*fits)(void *data), void *data);
