/* parts.h: the parts of the silhouette pane: the tree, and the bar beneath it. */
#pragma once
#include "ui/panes/pane.h"

/* Which rows of a picture each depth gets. The first `single` levels get `pitch` rows each, and the
 * deeper ones share the rows that are left. */
struct level_rows {
    int top, bottom; /* depths */
    int height, pitch, single;
};
struct level_rows level_rows(const struct silhouette_map *map, int bottom, int height);
int row_of_depth(const struct level_rows *rows, int depth); /* its first row */
int depth_of_row(const struct level_rows *rows, int y); /* the first depth that is drawn there */

/* The ink and the pale ground of a rule, or of what has not been reached. */
style_t fate_style(const struct view *view, int fate);
void draw_fate(const struct view *view, int fate, struct area area); /* fills the area with it */
/* "−1,234", or "≈5.8M" if it is an estimate. */
#define SPARED(nodes, exact) spared_text((char[FORMAT_SIZE]){0}, nodes, exact)
const char *spared_text(char out[static FORMAT_SIZE], double nodes, bool exact);

/* tree.c. Draws a map in `rows->height` rows, and its solutions in the row beneath. Returns whether
 * it has used the glyphs that stand for thin shares. */
bool draw_silhouette(const struct view *view, const struct silhouette_map *map,
                     const struct level_rows *rows, struct area area);

/* bar.c. One part of the bar, whose length is in proportion to its nodes. */
struct bar_part {
    int fate;
    double nodes;
    const char *name; /* NULL for a rule's own name */
};
/* The first row has the bar. A second row, if there is one, names the parts that are too short for
 * their names. Returns how much of that row it has used. */
int draw_node_bar(const struct view *view, const struct bar_part *parts, int count, bool exact,
                  struct area area);
/* "19%", or "0.008%". */
#define PERCENT(share) percent_text((char[FORMAT_SIZE]){0}, share)
const char *percent_text(char out[static FORMAT_SIZE], double share);
