/* parts.h: the parts of the silhouette pane: the tree, and the bar beneath it. */
#pragma once
#include "ui/panes/pane.h"

/* A ghost or a preview has no silhouette of its own, so the pane goes on showing the main run. */
const struct player *shown_player(const struct view *view);

/* Which rows of a picture each depth gets. The first `single` levels get `pitch` rows each, and the
 * deeper ones share the rows that are left. */
struct level_rows {
    int top, bottom; /* depths */
    int height, pitch, single;
};
struct level_rows level_rows(const struct silhouette_map *map, int bottom, int height);
int row_of_depth(const struct level_rows *rows, int depth); /* its first row */
int last_row_of_depth(const struct level_rows *rows, int depth);
/* A node stands on its depth's first row. The deepest nodes stand at the foot of the picture. */
int row_of_node(const struct level_rows *rows, int depth);
int depth_of_row(const struct level_rows *rows, int y); /* the first depth that is drawn there */

enum { PATH_STYLE = INK_PATH | ON_NOW }; /* INK_NOW is too like the first rule's ink on white */
enum { FATE_COPY = FATES }; /* the copies of the second tree, which meet in the middle spares */

/* The ink and the pale ground of a rule, or of what has not been reached. */
style_t fate_style(const struct view *view, int fate);
void draw_fate(const struct view *view, int fate, struct area area); /* fills the area with it */
/* Without colour, a rule's mass shows its shading and not the lines that were drawn on it. */
void shade_fate(const struct view *view, int fate, struct area area);
/* "−1,234", or "≈5.8M" if it is an estimate. */
#define SPARED(nodes, exact) spared_text((char[FORMAT_SIZE]){0}, nodes, exact)
const char *spared_text(char out[static FORMAT_SIZE], double nodes, bool exact);
/* "1,234", or "≈5.8M". */
#define COUNTED(nodes, exact) counted_text((char[FORMAT_SIZE]){0}, nodes, exact)
const char *counted_text(char out[static FORMAT_SIZE], double nodes, bool exact);

/* tree.c. Draws a map in `rows->height` rows, and its solutions in the row beneath. Returns whether
 * it has used the glyphs that stand for thin shares. */
bool draw_silhouette(const struct view *view, const struct silhouette_map *map,
                     const struct level_rows *rows, struct area area);

/* Where the user has pointed: in which of the pane's two maps, how far across, and how deep. */
struct pointed {
    bool second;
    int columns, x, depth;
};
enum { ANY_DEPTH = 0xFFFF };
struct pointed pointed_by_click(uint64_t value);
void add_clicks(const struct view *view, const struct silhouette_map *map, bool second,
                const struct level_rows *rows, struct area area);

/* marks.c. Draws each of the map's marks, as a little board if they all fit, or else as a dot. */
void draw_marks(const struct silhouette_map *map, const struct level_rows *rows, struct area area);

/* halves.c. The picture of meet in the middle, and the step that a click in it asks for. */
void draw_halves(const struct view *view, struct area area);
uint64_t halves_step_at(const struct view *view, struct pointed place);

/* program.c. The same two for a user's own program. */
void draw_program(const struct view *view, struct area area);
uint64_t program_step_at(const struct view *view, struct pointed place);

/* silhouette.c. Marks, in row `y`, where the arrow keys have pointed. */
void draw_cursor(const struct view *view, const struct silhouette_map *map, int y,
                 struct area area);

/* bar.c. The first row has the bar. A second row, if there is one, names the parts that are too
 * short for their names, and has as much of the legend as fits. `thin` adds that of the curtain. */
void draw_node_bar(const struct view *view, const struct silhouette_counts *counts, bool thin,
                   struct area area);
/* "19%", or "0.008%". */
#define PERCENT(share) percent_text((char[FORMAT_SIZE]){0}, share)
const char *percent_text(char out[static FORMAT_SIZE], double share);
