/* legend.h: the lines under a tree that explain its marks. A picture adds each node as it draws it,
 * so the legend has only the marks that are on the screen. */
#pragma once
#include "ui/panes/tree/picture.h"

enum { MAX_LEGEND = MAX_RULES + 20 };

/* A zeroed legend is empty. */
struct legend {
    struct legend_entry {
        int rank; /* entries are listed by rank, and the last are left out if room is short */
        bool lit; /* it is the rule of this step's cut, and is never left out */
        char mark[32], text[FORMAT_SIZE];
        style_t style;
        uint32_t colourless;
    } at[MAX_LEGEND];
    int count;
    bool names_shown; /* each cut has its rule's name beside it, so the rules need no entries */
};

/* The lines to keep for a legend in a pane of this size. */
int legend_lines(struct area area);
void legend_add_node(struct legend *legend, const struct view *view, const struct tree_view *tree,
                     const struct tree_view_node *at, const struct lettering *lettering);
/* `lines` is how many of the figure's lines are drawn. */
void legend_add_figure(struct legend *legend, const struct view *view, const struct figure *figure,
                       int lines);
/* Draws it at the bottom of `area`. */
void draw_legend(const struct legend *legend, struct area area);
