/* picture.h: the two ways to draw a tree view, from the top down or as an outline, and the way that
 * both write a node. */
#pragma once
#include "timeline/tree_view.h"
#include "ui/panes/pane.h"

enum { VIEW_NODES = 1024, LONGEST_LABEL = 14 };

/* The texts and styles with which one node is drawn. */
struct lettering {
    char mark[32];   /* its glyph, with a rule's number or the size of a folded subtree */
    char figure[32]; /* g, or g+h */
    char ghost[24];  /* what a cut saved, if that was asked for */
    style_t style, label_style, edge_style;
};
typedef struct lettering letterer(const struct view *view, const struct tree_view *tree,
                                  const struct tree_view_node *at, bool ghosts);

/* lettering.c */
letterer letter_node;
/* The depth-first tree of the view's run, not yet gathered. The pane's state holds its folds. */
struct tree_view walked_tree(const struct view *view, int siblings);
void walked_tree_subtitle(const struct view *view, struct buf *out);

/* tree.c. draw_top_down() and draw_as_outline() gather as many levels of `tree` as fit. */
struct top_down {
    letterer *letter;
    bool compact; /* the glyph is joined to the label, and only the figure has a line of its own */
    bool tall;    /* a node's label has a line of its own */
    bool ghosts;  /* what a cut saved has a line of its own */
    bool bare_root; /* the root has no label, so it needs no line for one */
};
void draw_top_down(const struct view *view, struct tree_view *tree, struct top_down look,
                   struct area area);
/* outline.c */
void draw_as_outline(const struct view *view, struct tree_view *tree, struct area area);
