/* tree.h: the search tree of a timeline, read a branch at a time. Nothing is stored for a node
 * until someone asks about it. A node is known by the step that entered it or cut it. */
#pragma once
#include "timeline/timeline.h"

struct tree;

/* A node or a cut, as it stands at some step. */
struct branch {
    uint64_t step;
    int depth;
    uint64_t index; /* among its parent's children */
    move_t move;
    int rule;     /* that cut it, or NO_RULE */
    bool open;    /* on the path: not yet left */
    bool failed;  /* a leaf that failed a late test */
    uint64_t end; /* the step that left it; its own step for a cut; 0 while it is open */
    uint64_t children, nodes, solutions; /* so far; the last two only once it has been left */
    struct figures figures;
    char label[48];
};

/* A finished node's `children` may be this, until tree_count_children() has replayed its end. */
#define UNCOUNTED UINT64_MAX
void tree_count_children(struct tree *tree, struct branch *branch);

struct tree *tree_new(struct timeline *timeline); /* borrows it */
void tree_free(struct tree *tree);

/* `now` is a run of the tree's timeline: the moment at which the tree is seen. */

/* The imagined parent of the timeline's roots, which are its children from `index` on. */
struct branch tree_top(const struct tree *tree, const struct run *now);
/* `index` is below parent->children. */
struct branch tree_child(struct tree *tree, const struct run *now, const struct branch *parent,
                         uint64_t index);
/* The branch at `depth` on the way to where `run` stands, which is at or before `now`. One level
 * below its node, that is the child which it tried last. */
struct branch tree_along(struct tree *tree, const struct run *now, const struct run *run,
                         int depth);

/* The depth of the branch that the run's last step is about. */
int tree_focus_depth(const struct run *run);
