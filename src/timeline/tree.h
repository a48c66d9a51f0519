/* tree.h: the tree of a depth-first search on a timeline, read one node at a time. The nodes are
 * not stored. Each is found on demand, by replaying that part of the run. The last few thousand
 * that were found are kept, so one frame seldom has to replay what the frame before it did. */
#pragma once
#include "timeline/figure.h"
#include "timeline/timeline.h"

struct tree;

/* A node or a cut, as it stands at some step. */
struct tree_node {
    uint64_t id; /* in a depth-first tree, the step that entered it or cut it; 0 if there is none */
    int depth;
    uint64_t index; /* its position among its parent's children */
    move_t move;
    int rule;     /* the rule that cut it, or NO_RULE */
    bool open;    /* the search has entered it, and has not yet left it */
    bool failed;  /* it is a leaf that failed a late test */
    uint64_t end; /* the step that left it; its own step for a cut; 0 while it is open */
    uint64_t children, nodes, solutions; /* counts so far; the last two are 0 while it is open */
    bool has_g, has_h;
    double g, h;
    struct figure figure;
    char label[48];

    /* Only a tree source sets these. See tree_view.h. */
    bool waiting; /* it is a move still to be tried, or a node still in the queue */
    bool focused; /* this step is about it */
    bool on_path; /* it lies on the way from the root to the focus */
    bool solved;  /* it is a solution */
    bool skipped; /* a preview jumped over its subtree */
};

void tree_node_label(struct tree_node *node, const struct buf *label); /* shortens it to fit */
/* Sets the label of the move that leads from the state `from`. If `state` is given, also sets the
 * node's figures. */
void tree_node_describe(struct tree_node *node, const struct run *run, const void *from,
                        const void *state);

/* The node that the run's last step has entered or cut. */
struct tree_node tree_node_of_step(const struct run *run);

/* A finished node's `children` may be UNCOUNTED until tree_count_children() is called on it. */
#define UNCOUNTED UINT64_MAX
void tree_count_children(struct tree *tree, struct tree_node *node);

struct tree *tree_new(struct timeline *timeline); /* borrows `timeline` */
void tree_free(struct tree *tree);
void tree_forget(struct tree *tree);          /* call it after timeline_restart() */
double tree_seconds(const struct tree *tree); /* spent on replays so far */

/* Below, `now` is a run on the tree's timeline. The tree is seen as it is at that run's step. */

/* An imaginary parent of the timeline's roots. They are its children from its `index` onwards. */
struct tree_node tree_top(const struct tree *tree, const struct run *now);
/* `index` is below parent->children. */
struct tree_node tree_child(struct tree *tree, const struct run *now,
                            const struct tree_node *parent, uint64_t index);
/* Whether tree_child() can give that child without a replay. */
bool tree_knows_child(const struct tree *tree, const struct run *now,
                      const struct tree_node *parent, uint64_t index);
/* The node at `depth` on the path of `run`, whose step is at or before `now`. One level below the
 * end of that path, it is the child that was tried last. */
struct tree_node tree_along(struct tree *tree, const struct run *now, const struct run *run,
                            int depth);

/* The depth of the node that the run's last step is about. */
int tree_focus_depth(const struct run *run);
