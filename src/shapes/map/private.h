/* private.h: what the files of the map shape share. */
#pragma once
#include "shapes/map.h"

/* The rows and columns of a map that are in view, and the size of each cell on the screen. */
struct map_window {
    int top, left, rows, columns;
    struct size cell;
};

/* plots.c */
struct plot map_plot(const struct map *map, int row, int column, enum wave least);
style_t map_style(const struct map *map, struct ripple ripple);
void map_draw_plot(const struct map *map, struct area area, const struct plot *plot);
void map_draw_plots(const struct map *map, struct area area, struct map_window window);
/* Writes what the numbers on cells of this size mean; nothing if such cells have no numbers. */
void map_explain_numbers(const struct map *map, struct map_window window, struct buf *out);

/* thumbnail.c */
struct size map_thumbnail(const void *data, struct area area, style_t style);

/* overview.c */
struct size map_overview_size(const struct map *map, struct size room);
void map_draw_overview(const struct map *map, struct area area); /* fills the area */
