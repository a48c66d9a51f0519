/* picture.h: the two ways to draw a tree view, from the top down or as an outline, and the way that
 * both write a node. */
#pragma once
#include "timeline/tree_view.h"
#include "ui/panes/pane.h"

enum { VIEW_NODES = 1024, LONGEST_LABEL = 14 };

/* The texts and styles with which one node is drawn. */
struct lettering {
    char mark[32];  /* its glyph, with the size of a folded subtree */
    char ghost[24]; /* what a cut saved, if that was asked for */
    style_t style, label_style, edge_style;
    uint32_t colourless; /* if not 0, it replaces the glyph where there is no colour */
};
typedef struct lettering letterer(const struct view *view, const struct tree_view *tree,
                                  const struct tree_view_node *at, bool ghosts);

/* lettering.c */
letterer letter_node;
style_t cut_style(const struct view *view, int rule);
/* The node's own figure if it has one, and otherwise f, or else g. A node in a queue leaves out
 * whatever would answer the open question. `view` is NULL if there is no screen. */
struct figure node_figure(const struct view *view, const struct tree_node *node);
/* Draws a mark, and returns where it ends. `colourless` is as in struct lettering. */
int draw_mark(struct area area, int x, int y, style_t style, const char *mark, uint32_t colourless);
/* The depth-first tree of the view's run, not yet gathered. The pane's state holds its folds. */
struct tree_view walked_tree(const struct view *view, int siblings);
void walked_tree_subtitle(const struct view *view, struct buf *out);

/* top_down.c. draw_top_down() and draw_as_outline() gather as much of `tree` as fits, and draw it
 * with a legend. */
struct top_down {
    letterer *letter;
    bool compact; /* the glyph is joined to the front of the label */
    bool tall;    /* with `compact`, the nodes show their figures; without it they always do */
    bool ghosts;  /* each cut shows what it saved */
    /* Optional. The same tree once it is fully grown, not yet gathered. If all of that fits, each
     * node is drawn where it will end up, so that nothing moves from step to step. */
    struct tree_view *grown;
};
void draw_top_down(const struct view *view, struct tree_view *tree, struct top_down look,
                   struct area area);
/* outline.c */
void draw_as_outline(const struct view *view, struct tree_view *tree, struct area pane);
