/* layout.h: where the cards of a tree go. Subtrees are packed as closely as their contours allow.
 */
#pragma once
#include "ui/panes/tree/card.h"

enum { MEASURED_BLOCK = 32 };

struct tree_layout {
    /* The caller sets these. */
    const struct view *view;
    struct tree_view *tree;
    struct top_down look;
    struct card_format format;
    int gap;   /* the columns between two siblings */
    int pitch; /* the rows from one level to the next */
    int top;   /* the row of the top level */

    struct size size; /* what lay_out() found that the tree needs */

    /* Each node's text and the size of its card are kept from one lay_out() to the next.
     * They are in blocks, since most trees are far smaller than a view's room. */
    struct measured {
        uint64_t identity;
        struct card_text text;
        struct card_format format;
        struct size size;
    } * measured[VIEW_NODES / MEASURED_BLOCK];
};

/* Sets each node's `place` to its column, counted from the tree's left edge. */
void lay_out(struct tree_layout *layout);
const struct card_text *layout_text(struct tree_layout *layout, int index);
int layout_row(const struct tree_layout *layout, const struct tree_view_node *at);
/* Whether this is the only root, and has no label. Only its mark is drawn, on the line that joins
 * its children. */
bool is_bare_root(const struct tree_view *tree, const struct tree_view_node *at);
